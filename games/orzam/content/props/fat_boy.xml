<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/fat_boy.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.4 -2.6" Color="1 0.24 0.18" Radius="8" Intensity="2.4" Pulse="0.8"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.35 -2.3"/>
    <Point Position="1.35 -2.3"/>
    <Point Position="1.35 2.3"/>
    <Point Position="-1.35 2.3"/>
  </PhysicsPolygonNode>
</Scene>
