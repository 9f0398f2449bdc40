<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.5 0.53 0.62" Background="0.55 0.7 0.88"/>
  <DirectionalLightNode Name="sun" Rotation="-50 25 0" Intensity="0.8" CastsShadows="true"/>
  <RigidBodyNode Name="ground" Position="12 -1 0" Motion="static" Size="44 2 8">
    <ModelNode Name="look" Scale="44 2 8" Model="cube.obj" Tint="0.55 0.6 0.68"/>
  </RigidBodyNode>
  <RigidBodyNode Name="low_step" Position="3.5 0.15 0" Motion="static" Size="3 0.3 3">
    <ModelNode Name="look" Scale="3 0.3 3" Model="cube.obj" Tint="0.55 0.6 0.68"/>
  </RigidBodyNode>
  <RigidBodyNode Name="high_step" Position="3.5 0.45 0" Motion="static" Size="1.5 0.3 3">
    <ModelNode Name="look" Scale="1.5 0.3 3" Model="cube.obj" Tint="0.55 0.6 0.68"/>
  </RigidBodyNode>
  <RigidBodyNode Name="crate" Position="7 0.4 0" Mass="10" Plane="xy" Size="0.8 0.8 0.8">
    <ModelNode Name="look" Scale="0.8 0.8 0.8" Model="cube.obj" Tint="0.9 0.62 0.3"/>
  </RigidBodyNode>
  <RigidBodyNode Name="seesaw" Position="13 0.5 0" Mass="30" Size="5 0.12 2">
    <ModelNode Name="look" Scale="5 0.12 2" Model="cube.obj" Tint="0.9 0.62 0.3"/>
    <HingeJointNode Name="pivot" Limited="true" Low="-12" High="12"/>
  </RigidBodyNode>
  <RigidBodyNode Name="pivot" Position="13 0.2 0" Motion="static" Mask="0" Size="0.3 0.4 2">
    <ModelNode Name="look" Scale="0.3 0.4 2" Model="cube.obj" Tint="0.55 0.6 0.68"/>
  </RigidBodyNode>
  <RigidBodyNode Name="windmill" Position="8 3.5 -3" Size="4 0.3 0.2">
    <ModelNode Name="look" Scale="4 0.3 0.2" Model="cube.obj" Tint="0.9 0.35 0.3"/>
    <HingeJointNode Name="axle" MotorSpeed="60" MotorForce="100"/>
  </RigidBodyNode>
  <RigidBodyNode Name="weight" Position="1 3 -3" Mass="5" Size="0.7 0.7 0.7">
    <ModelNode Name="look" Scale="0.7 0.7 0.7" Model="cube.obj" Tint="0.9 0.35 0.3"/>
  </RigidBodyNode>
  <SpringJointNode Name="spring" Position="1 5 -3" Body="weight" Stiffness="60" Damping="0"/>
  <RigidBodyNode Name="lantern" Position="18 4 -3" Size="0.5 0.5 0.5">
    <ModelNode Name="look" Scale="0.5 0.5 0.5" Model="cube.obj" Tint="0.9 0.35 0.3"/>
    <BallJointNode Name="chain" Position="-1.5 1.5 0" Limited="true" High="100" Axis="1 -1 0"/>
  </RigidBodyNode>
  <RigidBodyNode Name="lift" Position="21 0.1 0" Motion="moved" Size="3 0.2 3">
    <ModelNode Name="look" Scale="3 0.2 3" Model="cube.obj" Tint="0.4 0.8 0.5"/>
    <ScriptNode Name="script" Script="lift.lua"/>
  </RigidBodyNode>
  <RigidBodyNode Name="tower" Position="25.5 1.5 0" Motion="static" Size="6 3 4">
    <ModelNode Name="look" Scale="6 3 4" Model="cube.obj" Tint="0.55 0.6 0.68"/>
  </RigidBodyNode>
  <RigidTriggerNode Name="goal" Position="26 4 0" Mask="2">
    <PointLightNode Name="lamp" Color="1 0.9 0.3" Intensity="3"/>
    <ScriptNode Name="script" Script="goal.lua"/>
  </RigidTriggerNode>
  <CharacterNode Name="hero" Plane="xy" Layer="2">
    <ModelNode Name="look" Position="0 0.9 0" Scale="0.6 1.8 0.6" Model="cube.obj" Tint="0.25 0.45 0.95"/>
  </CharacterNode>
</Scene>
