<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <DynamicCircleNode Name="body" Radius="0.26" Mass="4">
    <ModelNode Name="model" Model="models/traffic_cone.glb"/>
  </DynamicCircleNode>
</Scene>
