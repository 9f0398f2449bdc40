<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- Of the nodes tagged cold, kindled or lit, the game wakes those that name the shrine's state. -->
  <ModelNode Name="dark" Tags="cold" Model="models/shrine.glb" Glow="0"/>
  <ModelNode Name="glowing" Tags="kindled lit" Model="models/shrine.glb" Glow="2"/>
  <ParticleNode Name="wisps" Tags="cold" Position="0 1.6 0" Ready="magic" Size="0.6" Color="0.3 0.6 1"/>
  <ParticleNode Name="flame" Tags="kindled" Position="0 1.45 0" Size="1.3"/>
  <ParticleNode Name="blaze" Tags="lit" Position="0 1.35 0" Size="1.9"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="0 -0.9"/>
    <Point Position="0.65 -0.65"/>
    <Point Position="0.9 0"/>
    <Point Position="0.65 0.65"/>
    <Point Position="0 0.9"/>
    <Point Position="-0.65 0.65"/>
    <Point Position="-0.9 0"/>
    <Point Position="-0.65 -0.65"/>
  </PhysicsPolygonNode>
</Scene>
