<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/shelf.glb" Fades="true"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.5 -0.53"/>
    <Point Position="1.5 -0.53"/>
    <Point Position="1.5 0.53"/>
    <Point Position="-1.5 0.53"/>
  </PhysicsPolygonNode>
</Scene>
