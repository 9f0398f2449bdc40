<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/crate.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-0.62 -0.62"/>
    <Point Position="0.62 -0.62"/>
    <Point Position="0.62 0.62"/>
    <Point Position="-0.62 0.62"/>
  </PhysicsPolygonNode>
  <PhysicsPolygonNode Name="shadow" ShadowHeight="1.1">
    <Point Position="-0.45 -0.45"/>
    <Point Position="0.45 -0.45"/>
    <Point Position="0.45 0.45"/>
    <Point Position="-0.45 0.45"/>
  </PhysicsPolygonNode>
</Scene>
