<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/trash_bags.glb"/>
  <ParticleNode Name="flies" Position="0 1.3 0" Effect="effects/flies.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="0.74 0.42"/>
    <Point Position="0 0.85"/>
    <Point Position="-0.74 0.42"/>
    <Point Position="-0.74 -0.42"/>
    <Point Position="0 -0.85"/>
    <Point Position="0.74 -0.43"/>
  </PhysicsPolygonNode>
</Scene>
