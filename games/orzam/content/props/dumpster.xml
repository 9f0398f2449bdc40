<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/dumpster.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.25 -0.7"/>
    <Point Position="1.25 -0.7"/>
    <Point Position="1.25 0.7"/>
    <Point Position="-1.25 0.7"/>
  </PhysicsPolygonNode>
</Scene>
