<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/slime.glb"/>
  <PointLightNode Name="light" Position="0 0.9 0" Color="0.56 1 0.46" Radius="4" Intensity="1.6" Pulse="0.25"/>
  <ParticleNode Name="bubbles" Position="0 0.05 0" Effect="effects/bubbles.effect.xml"/>
</Scene>
