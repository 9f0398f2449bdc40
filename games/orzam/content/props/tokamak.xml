<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/tokamak.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 3.4 0" Color="1 0.46 0.8" Radius="10" Intensity="2.6" Pulse="0.35"/>
  <ParticleNode Name="energy" Position="0 2.3 0" Effect="effects/energy.effect.xml" Color="1 0.46 0.8"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="2.7 0.72"/>
    <Point Position="1.98 1.98"/>
    <Point Position="0.72 2.7"/>
    <Point Position="-0.72 2.7"/>
    <Point Position="-1.98 1.98"/>
    <Point Position="-2.7 0.72"/>
    <Point Position="-2.7 -0.72"/>
    <Point Position="-1.98 -1.98"/>
    <Point Position="-0.72 -2.7"/>
    <Point Position="0.72 -2.7"/>
    <Point Position="1.98 -1.98"/>
    <Point Position="2.7 -0.72"/>
  </PhysicsPolygonNode>
</Scene>
