<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lantern.glb"/>
  <PointLightNode Name="light" Position="0 2.5 0" Color="1 0.75 0.45" Radius="8" Intensity="1.6" Flicker="0.1"/>
  <PhysicsPolygonNode Name="post">
    <Point Position="-0.2 -0.2"/>
    <Point Position="0.2 -0.2"/>
    <Point Position="0.2 0.2"/>
    <Point Position="-0.2 0.2"/>
  </PhysicsPolygonNode>
</Scene>
