<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/crag.glb"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-0.75 -0.65"/>
    <Point Position="0.75 -0.65"/>
    <Point Position="0.75 0.65"/>
    <Point Position="-0.75 0.65"/>
  </PhysicsPolygonNode>
</Scene>
