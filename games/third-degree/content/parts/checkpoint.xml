<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <RigidTriggerNode Name="trigger" Position="0 10 0" Size="1 24 2" Mask="4">
    <ScriptNode Name="script" Script="scripts/checkpoint.lua"/>
  </RigidTriggerNode>
  <ModelNode Name="brazier" Position="0 0 -1.1" Model="models/brazier.glb">
    <ParticleNode Name="flame" Position="0 1.05 0" Effect="effects/brazier.effect.xml" Playing="false"/>
    <PointLightNode Name="light" Position="0 1.6 0.3" Color="1 0.55 0.22" Radius="5.5" Intensity="0" Flicker="0.3"/>
  </ModelNode>
</Scene>
