<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lift.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.4 -0.4" Color="0.56 1 0.46" Radius="9" Intensity="2.2" Pulse="0.3"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.95 1.9"/>
    <Point Position="1.95 1.9"/>
    <Point Position="1.95 2.4"/>
    <Point Position="-1.95 2.4"/>
  </PhysicsPolygonNode>
</Scene>
