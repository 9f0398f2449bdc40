<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/campfire.glb"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-0.4 -0.4"/>
    <Point Position="0.4 -0.4"/>
    <Point Position="0.4 0.4"/>
    <Point Position="-0.4 0.4"/>
  </PhysicsPolygonNode>
  <ParticleNode Name="fire" Position="0 0.15 0" Size="0.8"/>
</Scene>
