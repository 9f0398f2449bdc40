<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/brain_jar.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.4 -0.5" Color="0.42 0.86 1" Radius="6" Intensity="1.5" Pulse="0.4"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="0.88 0.36"/>
    <Point Position="0.36 0.88"/>
    <Point Position="-0.36 0.88"/>
    <Point Position="-0.88 0.36"/>
    <Point Position="-0.88 -0.36"/>
    <Point Position="-0.36 -0.88"/>
    <Point Position="0.36 -0.88"/>
    <Point Position="0.88 -0.36"/>
  </PhysicsPolygonNode>
</Scene>
