<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <RigidTriggerNode Name="trigger" Position="0.6 1.5 0" Size="1 3 2" Mask="4">
    <ScriptNode Name="script" Script="scripts/exit.lua"/>
  </RigidTriggerNode>
  <ModelNode Name="ring" Position="0.2 0 -0.7" Rotation="0 -25 0" Model="models/portal.glb">
    <BillboardNode Name="glow" Position="0 1.6 0" Stamp="glow" Blend="add" Color="0.25 0.8 1" Brightness="2" Size="4.5 4.5" Facing="fixed"/>
    <PointLightNode Name="light" Position="0 1.6 1.5" Color="0.3 0.85 1" Radius="8" Intensity="3" Pulse="0.3"/>
    <ParticleNode Name="motes" Position="0 1.6 0" Effect="effects/gather.effect.xml" Amount="0.4"/>
  </ModelNode>
</Scene>
