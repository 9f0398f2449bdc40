<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/incinerator.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 1.2 -1.9" Color="1 0.68 0.34" Radius="8" Intensity="2.6" Flicker="0.4"/>
  <ParticleNode Name="embers" Position="-0.5 1.55 0" Effect="effects/embers.effect.xml"/>
  <ParticleNode Name="steam" Position="0.9 2.7 0.4" Effect="effects/steam.effect.xml"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.5 -1"/>
    <Point Position="1.5 -1"/>
    <Point Position="1.5 1"/>
    <Point Position="-1.5 1"/>
  </PhysicsPolygonNode>
</Scene>
