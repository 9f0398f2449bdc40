<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lift.glb"/>
  <PointLightNode Name="light" Position="0 2.4 -0.4" Color="0.42 1 0.34" Radius="9" Intensity="2.2"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.95 1.9"/>
    <Point Position="1.95 1.9"/>
    <Point Position="1.95 2.4"/>
    <Point Position="-1.95 2.4"/>
  </PhysicsPolygonNode>
</Scene>
