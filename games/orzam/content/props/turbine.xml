<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/turbine.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.7 -1.1" Color="0.42 0.86 1" Radius="6.5" Intensity="1.8" Pulse="0.2"/>
  <ParticleNode Name="steam" Position="0.45 2.3 0.8" Effect="effects/steam.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.2 -2.2"/>
    <Point Position="1.2 -2.2"/>
    <Point Position="1.2 2.2"/>
    <Point Position="-1.2 2.2"/>
  </PhysicsPolygonNode>
</Scene>
