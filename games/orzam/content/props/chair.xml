<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <DynamicCircleNode Name="body" Radius="0.36" Mass="12">
    <ModelNode Name="model" Model="models/chair.glb"/>
  </DynamicCircleNode>
</Scene>
