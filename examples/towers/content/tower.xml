<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PolygonWallNode Name="base" Height="0.5" Color="0.5 0.55 0.7">
    <Point Position="-0.9 -0.9"/>
    <Point Position="0.9 -0.9"/>
    <Point Position="0.9 0.9"/>
    <Point Position="-0.9 0.9"/>
  </PolygonWallNode>
  <PolygonWallNode Name="shaft" Height="1.6" Color="0.7 0.75 0.9" BlocksLight="false" Layer="0">
    <Point Position="0 -0.5"/>
    <Point Position="0.5 0"/>
    <Point Position="0 0.5"/>
    <Point Position="-0.5 0"/>
  </PolygonWallNode>
  <BillboardNode Name="orb" Position="0 2 0" Stamp="glow" Blend="add" Color="0.3 0.7 1" Brightness="3"/>
  <PointLightNode Name="light" Position="0 2.4 0" Color="0.3 0.7 1" Radius="4"/>
</Scene>
