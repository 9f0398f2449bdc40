<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- A scene as version 1 stores it. Every later release must open it whole. -->
  <EnvironmentNode Name="mood" Ambient="0.02 0.02 0.03"/>
  <CameraNode Name="above" Position="0 20 0" Rotation="-90 0 0" Projection="orthographic" Height="16"/>
  <ObjectNode Name="café" Id="table" Tags="prop loud" Position="1.5 0 2" Rotation="0 45 0" Scale="2 2 2">
    <PointLightNode Name="lamp" Position="0 2 0" Color="1 0.2 0.2" Radius="6" Intensity="2"/>
    <DynamicCircleNode Name="stool" Position="1 0 0" Radius="0.25" Mass="4"/>
  </ObjectNode>
  <PolygonWallNode Name="pillar" Rotation="0 0.6 0 0.8" Height="3">
    <Point Position="0 0"/>
    <Point Position="1 0"/>
    <Point Position="1 1"/>
  </PolygonWallNode>
  <SpawnPointNode Name="start" Position="-4 0 0" Kind="Player" Likelihood="0.5"/>
  <SceneNode Name="desk" Position="5 0 0" Scene="prop-1.xml">
    <Override Node="bulb" Property="Color" Value="0 1 0"/>
  </SceneNode>
</Scene>
