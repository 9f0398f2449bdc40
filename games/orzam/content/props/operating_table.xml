<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/operating_table.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0.2 2.4 -0.2" Color="0.72 0.86 1" Radius="7" Intensity="1.5"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.35 -1.15"/>
    <Point Position="1.15 -1.15"/>
    <Point Position="1.15 1.15"/>
    <Point Position="-1.35 1.15"/>
  </PhysicsPolygonNode>
</Scene>
