<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/star_tracer.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 3.6 -1.4" Color="0.42 0.86 1" Radius="10" Intensity="2.4" Pulse="0.3"/>
  <ParticleNode Name="energy" Position="0 2.9 -2.43" Effect="effects/energy.effect.xml" Color="0.42 0.86 1"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="2.22 0.6"/>
    <Point Position="1.63 1.63"/>
    <Point Position="0.6 2.22"/>
    <Point Position="-0.6 2.22"/>
    <Point Position="-1.63 1.63"/>
    <Point Position="-2.22 0.6"/>
    <Point Position="-2.22 -0.6"/>
    <Point Position="-1.63 -1.63"/>
    <Point Position="-0.6 -2.22"/>
    <Point Position="0.6 -2.22"/>
    <Point Position="1.63 -1.63"/>
    <Point Position="2.22 -0.6"/>
  </PhysicsPolygonNode>
</Scene>
