<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <DynamicCircleNode Name="body" Radius="0.42" Mass="45">
    <ModelNode Name="model" Model="models/barrel.glb"/>
  </DynamicCircleNode>
</Scene>
