<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/tent.glb"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-1.1 -1.3"/>
    <Point Position="1.1 -1.3"/>
    <Point Position="1.1 1.3"/>
    <Point Position="-1.1 1.3"/>
  </PhysicsPolygonNode>
</Scene>
