<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/dumpster.glb" Fades="true"/>
  <ParticleNode Name="flies" Position="0.6 2 0" Effect="effects/flies.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.25 -0.7"/>
    <Point Position="1.25 -0.7"/>
    <Point Position="1.25 0.7"/>
    <Point Position="-1.25 0.7"/>
  </PhysicsPolygonNode>
</Scene>
