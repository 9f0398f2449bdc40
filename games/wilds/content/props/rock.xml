<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/rock.glb"/>
  <PhysicsPolygonNode Name="footprint">
    <Point Position="-0.7 -0.6"/>
    <Point Position="0.7 -0.6"/>
    <Point Position="0.7 0.6"/>
    <Point Position="-0.7 0.6"/>
  </PhysicsPolygonNode>
</Scene>
