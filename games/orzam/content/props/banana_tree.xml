<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/banana_tree.glb" Fades="true"/>
  <PhysicsPolygonNode Name="outline">
    <Point Position="0.97 0.4"/>
    <Point Position="0.4 0.97"/>
    <Point Position="-0.4 0.97"/>
    <Point Position="-0.97 0.4"/>
    <Point Position="-0.97 -0.4"/>
    <Point Position="-0.4 -0.97"/>
    <Point Position="0.4 -0.97"/>
    <Point Position="0.97 -0.4"/>
  </PhysicsPolygonNode>
</Scene>
