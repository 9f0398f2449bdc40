<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/computer.glb"/>
  <PointLightNode Name="light" Position="0.1 1.5 -0.7" Color="0.3 0.45 1" Radius="3.5" Intensity="2" Flicker="0.15"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-0.95 -0.47"/>
    <Point Position="0.95 -0.47"/>
    <Point Position="0.95 0.47"/>
    <Point Position="-0.95 0.47"/>
  </PhysicsPolygonNode>
</Scene>
