<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/generator_small.glb"/>
  <ParticleNode Name="short_circuit" Position="0.6 0.8 -0.5" Effect="effects/short_circuit.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-0.85 -0.55"/>
    <Point Position="0.85 -0.55"/>
    <Point Position="0.85 0.55"/>
    <Point Position="-0.85 0.55"/>
  </PhysicsPolygonNode>
</Scene>
