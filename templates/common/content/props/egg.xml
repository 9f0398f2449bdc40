<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EggNode Name="egg">
    <ModelNode Name="model" Model="models/egg.glb" Clip="idle"/>
    <PointLightNode Name="glow" Position="0 1.6 0.5" Radius="3" Intensity="1.5" Pulse="0.4"/>
  </EggNode>
</Scene>
