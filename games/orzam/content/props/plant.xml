<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <DynamicCircleNode Name="body" Radius="0.38" Mass="30">
    <ModelNode Name="model" Model="models/plant.glb"/>
  </DynamicCircleNode>
</Scene>
