<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.3 0.3 0.38"/>
  <PolygonWallNode Name="floor" Position="0 -0.2 0" Height="0.2" Color="0.7 0.7 0.7" Mask="0">
    <Point Position="-16 -9"/>
    <Point Position="16 -9"/>
    <Point Position="16 9"/>
    <Point Position="-16 9"/>
  </PolygonWallNode>
  <PolygonWallNode Name="north_and_west" Height="1.5" Color="0.6 0.65 0.75">
    <Point Position="-16 -9"/>
    <Point Position="16 -9"/>
    <Point Position="16 -8.5"/>
    <Point Position="-15.5 -8.5"/>
    <Point Position="-15.5 9"/>
    <Point Position="-16 9"/>
  </PolygonWallNode>
  <PolygonWallNode Name="south_and_east" Height="1.5" Color="0.6 0.65 0.75">
    <Point Position="-15.5 8.5"/>
    <Point Position="15.5 8.5"/>
    <Point Position="15.5 -8.5"/>
    <Point Position="16 -8.5"/>
    <Point Position="16 9"/>
    <Point Position="-15.5 9"/>
  </PolygonWallNode>
  <PolygonWallNode Name="screen" Height="1.5" Color="0.6 0.65 0.75">
    <Point Position="-9 -3"/>
    <Point Position="-8.5 -3"/>
    <Point Position="-8.5 8.5"/>
    <Point Position="-9 8.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="hook" Height="1.5" Color="0.6 0.65 0.75">
    <Point Position="2 -8.5"/>
    <Point Position="2.5 -8.5"/>
    <Point Position="2.5 3"/>
    <Point Position="-4 3"/>
    <Point Position="-4 2.5"/>
    <Point Position="2 2.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="island" Height="1.5" Color="0.6 0.65 0.75">
    <Point Position="7 0"/>
    <Point Position="10 -3"/>
    <Point Position="13 0"/>
    <Point Position="10 4"/>
  </PolygonWallNode>
</Scene>
