<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/tank.glb" Fades="true"/>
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
  <PhysicsPolygonNode Name="shadow" ShadowHeight="1.5">
    <Point Position="0.7 0.29"/>
    <Point Position="0.29 0.7"/>
    <Point Position="-0.29 0.7"/>
    <Point Position="-0.7 0.29"/>
    <Point Position="-0.7 -0.29"/>
    <Point Position="-0.29 -0.7"/>
    <Point Position="0.29 -0.7"/>
    <Point Position="0.7 -0.29"/>
  </PhysicsPolygonNode>
</Scene>
