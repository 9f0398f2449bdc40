<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/doomsday_device.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 4.4 -1" Color="0.56 1 0.46" Radius="11" Intensity="2" Pulse="0.5"/>
  <ParticleNode Name="energy" Position="0 2.2 0" Effect="effects/energy.effect.xml" Color="0.56 1 0.46"/>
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
