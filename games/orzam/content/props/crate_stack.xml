<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/crate_stack.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.27 -0.65"/>
    <Point Position="1.27 -0.65"/>
    <Point Position="1.27 0.65"/>
    <Point Position="-1.27 0.65"/>
  </PhysicsPolygonNode>
  <PhysicsPolygonNode Name="shadow" ShadowHeight="1.1">
    <Point Position="-0.92 -0.47"/>
    <Point Position="0.92 -0.47"/>
    <Point Position="0.92 0.47"/>
    <Point Position="-0.92 0.47"/>
  </PhysicsPolygonNode>
</Scene>
