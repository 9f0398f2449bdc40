<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- The origin is the pivot. The wall swings across the lane, and wounds what it overlaps. -->
  <ModelNode Name="gantry" Scale="1 1 1.1" Model="models/gantry.glb"/>
  <RigidBodyNode Name="wall" Position="0 -5.2 0" Size="1.9 2 0.9" Mass="300" Plane="yz" Layer="16" Mask="0">
    <ModelNode Name="look" Model="models/spiked_wall.glb"/>
    <ModelNode Name="chain" Position="0 5.2 0" Scale="1 0.72 1" Model="models/arm.glb"/>
    <PointLightNode Name="light" Position="-0.8 1 1.4" Color="1 0.8 0.7" Radius="3.5" Intensity="1.6"/>
    <HingeJointNode Name="pivot" Position="0 5.2 0" Axis="1 0 0" MotorForce="200000">
      <ScriptNode Name="script" Script="scripts/swing.lua">
        <Field Name="degrees" Value="36"/>
        <Field Name="period" Value="3.6"/>
      </ScriptNode>
    </HingeJointNode>
  </RigidBodyNode>
</Scene>
