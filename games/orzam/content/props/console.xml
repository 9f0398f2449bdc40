<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/console.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.2 -0.6"/>
    <Point Position="1.2 -0.6"/>
    <Point Position="1.2 0.6"/>
    <Point Position="-1.2 0.6"/>
  </PhysicsPolygonNode>
</Scene>
