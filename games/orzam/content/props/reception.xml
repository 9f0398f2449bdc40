<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/reception.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="1.62 0.53"/>
    <Point Position="1 1.38"/>
    <Point Position="0 1.7"/>
    <Point Position="-1 1.38"/>
    <Point Position="-1.62 0.53"/>
    <Point Position="-1.62 -0.53"/>
    <Point Position="-1 -1.38"/>
    <Point Position="0 -1.7"/>
    <Point Position="1 -1.38"/>
    <Point Position="1.62 -0.53"/>
  </PhysicsPolygonNode>
</Scene>
