<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/counter.glb"/>
  <PointLightNode Name="light" Position="-0.5 2.1 -0.4" Color="1 0.68 0.34" Intensity="1.5"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-2 -0.57"/>
    <Point Position="2 -0.57"/>
    <Point Position="2 0.57"/>
    <Point Position="-2 0.57"/>
  </PhysicsPolygonNode>
</Scene>
