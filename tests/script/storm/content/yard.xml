<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <RigidBodyNode Name="mesh" Scale="4 4 4" Motion="static" Shape="mesh" Model="slivers.obj"/>
  <RigidBodyNode Name="lift" Position="0 1 0" Motion="moved">
    <CharacterNode Name="hero" Position="0 0.5 0"/>
  </RigidBodyNode>
  <RigidBodyNode Name="a" Position="1 1 0">
    <HingeJointNode Name="hinge" Other="lift"/>
    <RigidBodyNode Name="b" Position="1 0 0" Shape="capsule">
      <BallJointNode Name="ball" Other="a"/>
      <RigidTriggerNode Name="trigger"/>
    </RigidBodyNode>
  </RigidBodyNode>
  <RigidBodyNode Name="c" Position="0 2 1" Shape="sphere">
    <SliderJointNode Name="slider"/>
    <FixedJointNode Name="weld" Other="a/b"/>
  </RigidBodyNode>
  <SpringJointNode Name="spring" Body="a" Other="c"/>
</Scene>
