<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/cherry.glb" Fades="true"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-0.3 -0.3"/>
    <Point Position="0.3 -0.3"/>
    <Point Position="0.3 0.3"/>
    <Point Position="-0.3 0.3"/>
  </PhysicsPolygonNode>
</Scene>
