<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/tesla_coil.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 3.4 0" Color="0.72 0.52 1" Radius="9" Intensity="2.8" Flicker="0.7"/>
  <ParticleNode Name="energy" Position="0 2.6 0" Effect="effects/energy.effect.xml"/>
  <ParticleNode Name="short_circuit" Position="1.35 0.9 0" Effect="effects/short_circuit.effect.xml"/>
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
</Scene>
