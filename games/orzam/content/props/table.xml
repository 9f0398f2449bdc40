<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/table.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.3 -0.95"/>
    <Point Position="1.3 -0.95"/>
    <Point Position="1.3 0.95"/>
    <Point Position="-1.3 0.95"/>
  </PhysicsPolygonNode>
</Scene>
