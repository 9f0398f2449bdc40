<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/cage.glb" Fades="true"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.18 -1.18"/>
    <Point Position="1.18 -1.18"/>
    <Point Position="1.18 1.18"/>
    <Point Position="-1.18 1.18"/>
  </PhysicsPolygonNode>
</Scene>
