<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <RigidTriggerNode Name="trigger" Position="0 1.5 0" Size="4.4 3 2" Mask="4">
    <ScriptNode Name="script" Script="scripts/zone.lua">
      <Field Name="limit" Value="0.6"/>
      <Field Name="rate" Value="0.2"/>
    </ScriptNode>
  </RigidTriggerNode>
  <ModelNode Name="shard" Position="0 0 -1.2" Model="models/shard.glb">
    <PointLightNode Name="light" Position="0 1.2 0.9" Color="0.65 0.4 1" Radius="5.5" Intensity="3" Pulse="0.4"/>
  </ModelNode>
  <ParticleNode Name="motes" Effect="effects/motes.effect.xml"/>
</Scene>
