<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/tree.glb"/>
  <PhysicsPolygonNode Name="trunk">
    <Point Position="-0.4 -0.4"/>
    <Point Position="0.4 -0.4"/>
    <Point Position="0.4 0.4"/>
    <Point Position="-0.4 0.4"/>
  </PhysicsPolygonNode>
</Scene>
