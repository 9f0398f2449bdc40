<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- The origin is the pivot. The deck stays level, 6 m below. -->
  <ModelNode Name="gantry" Position="0 0 -0.8" Model="models/gantry.glb"/>
  <RigidBodyNode Name="arm" Position="0 -3 0" Size="0.2 6 0.2" Mass="400" Plane="xy" Layer="0" Mask="0">
    <ModelNode Name="chain" Position="0 3 -0.8" Model="models/arm.glb"/>
    <HingeJointNode Name="pivot" Position="0 3 0" MotorForce="200000">
      <ScriptNode Name="script" Script="scripts/swing.lua">
        <Field Name="degrees" Value="28"/>
        <Field Name="period" Value="4.8"/>
      </ScriptNode>
    </HingeJointNode>
  </RigidBodyNode>
  <RigidBodyNode Name="deck" Position="0 -6 0" Size="2.8 0.3 1.8" Mass="400" Plane="xy" Upright="true" Layer="64">
    <ModelNode Name="look" Model="models/deck.glb"/>
    <PointLightNode Name="light" Position="0 1 1.2" Color="1 0.74 0.44" Radius="4.5" Intensity="2"/>
    <HingeJointNode Name="hook" Other="arm"/>
  </RigidBodyNode>
</Scene>
