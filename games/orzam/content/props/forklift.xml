<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/forklift.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0.4 2.45 0.9" Color="1 0.68 0.34" Intensity="1.6" Pulse="0.8"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-0.75 -1.55"/>
    <Point Position="0.75 -1.55"/>
    <Point Position="0.75 1.55"/>
    <Point Position="-0.75 1.55"/>
  </PhysicsPolygonNode>
</Scene>
