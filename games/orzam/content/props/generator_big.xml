<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/generator_big.glb" Fades="true"/>
  <PointLightNode Name="light" Position="-0.45 2.8 0" Color="1 0.68 0.34" Radius="7" Intensity="2.2" Flicker="0.25"/>
  <ParticleNode Name="short_circuit" Position="1.45 2.2 0" Effect="effects/short_circuit.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-2.15 -1.35"/>
    <Point Position="2.15 -1.35"/>
    <Point Position="2.15 1.35"/>
    <Point Position="-2.15 1.35"/>
  </PhysicsPolygonNode>
</Scene>
