<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/broken_lift.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.4 -0.4" Color="1 0.24 0.18" Radius="8" Intensity="2" Flicker="0.6"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.95 1.9"/>
    <Point Position="1.95 1.9"/>
    <Point Position="1.95 2.4"/>
    <Point Position="-1.95 2.4"/>
  </PhysicsPolygonNode>
</Scene>
