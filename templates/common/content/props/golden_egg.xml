<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EggNode Name="egg" Reach="1.4" Wins="true">
    <ModelNode Name="model" Scale="1.6 1.6 1.6" Model="models/egg.glb" Tint="1 0.78 0.2" Clip="idle"/>
    <PointLightNode Name="glow" Position="0 2.5 1" Color="1 0.85 0.4" Radius="8" Intensity="2.5" Pulse="0.3"/>
    <ParticleNode Name="sparkle" Position="0 1 0" Ready="magic" Color="1 0.8 0.2"/>
  </EggNode>
</Scene>
