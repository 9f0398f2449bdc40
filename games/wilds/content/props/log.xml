<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/log.glb"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-1.1 -0.15"/>
    <Point Position="1.1 -0.15"/>
    <Point Position="1.1 0.15"/>
    <Point Position="-1.1 0.15"/>
  </PhysicsPolygonNode>
</Scene>
