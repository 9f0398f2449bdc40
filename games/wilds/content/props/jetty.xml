<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/jetty.glb"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-0.7 -2.8"/>
    <Point Position="0.7 -2.8"/>
    <Point Position="0.7 2.8"/>
    <Point Position="-0.7 2.8"/>
  </PhysicsPolygonNode>
</Scene>
