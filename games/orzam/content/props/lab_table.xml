<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lab_table.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.3 -0.53"/>
    <Point Position="1.3 -0.53"/>
    <Point Position="1.3 0.53"/>
    <Point Position="-1.3 0.53"/>
  </PhysicsPolygonNode>
  <PhysicsPolygonNode Name="shadow" ShadowHeight="0.8">
    <Point Position="-0.94 -0.38"/>
    <Point Position="0.94 -0.38"/>
    <Point Position="0.94 0.38"/>
    <Point Position="-0.94 0.38"/>
  </PhysicsPolygonNode>
</Scene>
