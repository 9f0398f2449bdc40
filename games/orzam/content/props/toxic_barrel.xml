<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <DynamicCircleNode Name="body" Radius="0.42" Mass="60">
    <ModelNode Name="model" Model="models/toxic_barrel.glb"/>
    <PointLightNode Name="light" Position="0 1.6 0" Color="0.56 1 0.46" Radius="4" Intensity="1.6" Pulse="0.3"/>
  </DynamicCircleNode>
</Scene>
