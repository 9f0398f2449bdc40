<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.4 0.42 0.5" Background="0.3 0.36 0.46" ToneMapping="soft" Bloom="0.4"/>
  <CameraNode Name="camera" Position="0 8 8.5" Rotation="-45 0 0" FieldOfView="50"/>
  <DirectionalLightNode Name="sun" Rotation="-55 30 0" Color="1 0.95 0.85" Intensity="0.7"/>
  <PolygonWallNode Name="floor" Position="0 -0.2 0" Height="0.2" Color="0.45 0.47 0.5" Mask="0">
    <Point Position="-30 -30"/>
    <Point Position="30 -30"/>
    <Point Position="30 30"/>
    <Point Position="-30 30"/>
  </PolygonWallNode>
  <PolygonWallNode Name="crate" Position="2.5 0 -3" Rotation="0 20 0" Height="0.8" Color="0.7 0.55 0.35">
    <Point Position="-0.5 -0.5"/>
    <Point Position="0.5 -0.5"/>
    <Point Position="0.5 0.5"/>
    <Point Position="-0.5 0.5"/>
  </PolygonWallNode>
</Scene>
