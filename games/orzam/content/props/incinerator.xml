<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/incinerator.glb"/>
  <PointLightNode Name="light" Position="0 1.2 -1.9" Color="1 0.68 0.34" Radius="8" Intensity="2.6" Flicker="0.4"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.5 -1"/>
    <Point Position="1.5 -1"/>
    <Point Position="1.5 1"/>
    <Point Position="-1.5 1"/>
  </PhysicsPolygonNode>
</Scene>
