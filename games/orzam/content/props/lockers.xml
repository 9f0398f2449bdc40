<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lockers.glb" Fades="true"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.22 -0.35"/>
    <Point Position="1.22 -0.35"/>
    <Point Position="1.22 0.35"/>
    <Point Position="-1.22 0.35"/>
  </PhysicsPolygonNode>
</Scene>
