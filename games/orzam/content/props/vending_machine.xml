<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/vending_machine.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 1.5 -1.2" Color="1 0.46 0.8" Intensity="1.8" Flicker="0.2"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-0.65 -0.45"/>
    <Point Position="0.65 -0.45"/>
    <Point Position="0.65 0.45"/>
    <Point Position="-0.65 0.45"/>
  </PhysicsPolygonNode>
</Scene>
