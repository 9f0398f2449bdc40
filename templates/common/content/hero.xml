<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <DynamicCircleNode Name="hero" Mass="20" Layer="2">
    <ModelNode Name="body" Model="models/chick.glb" Clip="idle"/>
    <PointLightNode Name="lamp" Position="0 3 1" Color="1 0.95 0.85" Radius="6" Intensity="0.9"/>
  </DynamicCircleNode>
</Scene>
