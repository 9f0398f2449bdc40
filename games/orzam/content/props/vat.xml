<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/vat.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.3 -0.8" Color="0.56 1 0.46" Radius="5.5" Intensity="1.7" Pulse="0.25"/>
  <ParticleNode Name="bubbles" Position="0 1.1 0" Effect="effects/bubbles.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="0.92 0.38"/>
    <Point Position="0.38 0.92"/>
    <Point Position="-0.38 0.92"/>
    <Point Position="-0.92 0.38"/>
    <Point Position="-0.92 -0.38"/>
    <Point Position="-0.38 -0.92"/>
    <Point Position="0.38 -0.92"/>
    <Point Position="0.92 -0.38"/>
  </PhysicsPolygonNode>
</Scene>
