<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/crate_stack.glb"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="-1.27 -0.65"/>
    <Point Position="1.27 -0.65"/>
    <Point Position="1.27 0.65"/>
    <Point Position="-1.27 0.65"/>
  </PhysicsPolygonNode>
</Scene>
