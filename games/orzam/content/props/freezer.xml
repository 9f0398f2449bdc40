<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/freezer.glb"/>
  <PointLightNode Name="light" Position="0 1.8 -0.4" Color="0.42 0.86 1" Radius="4.5" Intensity="1.2"/>
  <ParticleNode Name="frost" Position="0 1 0" Effect="effects/frost.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-0.65 -1.2"/>
    <Point Position="0.65 -1.2"/>
    <Point Position="0.65 1.2"/>
    <Point Position="-0.65 1.2"/>
  </PhysicsPolygonNode>
</Scene>
