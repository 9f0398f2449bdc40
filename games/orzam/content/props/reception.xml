<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/reception.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 3.4 0" Color="1 0.86 0.66" Radius="7" Intensity="1.8"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="1.62 0.53"/>
    <Point Position="1 1.38"/>
    <Point Position="0 1.7"/>
    <Point Position="-1 1.38"/>
    <Point Position="-1.62 0.53"/>
    <Point Position="-1.62 -0.53"/>
    <Point Position="-1 -1.38"/>
    <Point Position="0 -1.7"/>
    <Point Position="1 -1.38"/>
    <Point Position="1.62 -0.53"/>
  </PhysicsPolygonNode>
  <PhysicsPolygonNode Name="shadow" ShadowHeight="0.85">
    <Point Position="1.16 0.38"/>
    <Point Position="0.72 0.99"/>
    <Point Position="0 1.22"/>
    <Point Position="-0.72 0.99"/>
    <Point Position="-1.16 0.38"/>
    <Point Position="-1.16 -0.38"/>
    <Point Position="-0.72 -0.99"/>
    <Point Position="0 -1.22"/>
    <Point Position="0.72 -0.99"/>
    <Point Position="1.16 -0.38"/>
  </PhysicsPolygonNode>
</Scene>
