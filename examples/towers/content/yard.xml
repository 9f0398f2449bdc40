<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.4 0.42 0.52" Background="0.05 0.06 0.1" ToneMapping="soft" Bloom="0.4"/>
  <CameraNode Name="camera" Position="0 25.5 14" Rotation="-61 0 0" FieldOfView="42"/>
  <DirectionalLightNode Name="moon" Rotation="-55 30 0" Color="0.8 0.85 1" Intensity="0.5" CastsShadows="true"/>
  <PolygonWallNode Name="floor" Position="0 -0.2 0" Height="0.2" Color="0.36 0.45 0.42" Layer="0">
    <Point Position="-15 -7"/>
    <Point Position="15 -7"/>
    <Point Position="15 7"/>
    <Point Position="-15 7"/>
  </PolygonWallNode>
  <PolygonWallNode Name="north" Height="0.8" Color="0.55 0.6 0.72">
    <Point Position="-15 0"/>
    <Point Position="-16 0"/>
    <Point Position="-16 -8"/>
    <Point Position="16 -8"/>
    <Point Position="16 0"/>
    <Point Position="15 0"/>
    <Point Position="15 -7"/>
    <Point Position="-15 -7"/>
  </PolygonWallNode>
  <PolygonWallNode Name="south" Height="0.8" Color="0.55 0.6 0.72">
    <Point Position="-15 0"/>
    <Point Position="-16 0"/>
    <Point Position="-16 8"/>
    <Point Position="16 8"/>
    <Point Position="16 0"/>
    <Point Position="15 0"/>
    <Point Position="15 7"/>
    <Point Position="-15 7"/>
  </PolygonWallNode>
  <SpawnPointNode Name="gate" Position="-14 0 0">
    <BillboardNode Name="ring" Stamp="ring" Blend="add" Color="1 0.3 0.2" Size="2.4 2.4" Facing="ground"/>
    <PointLightNode Name="glow" Position="0 1.5 0" Color="1 0.3 0.2" Intensity="2"/>
  </SpawnPointNode>
  <ObjectNode Name="home" Position="14 0 0">
    <BillboardNode Name="ring" Stamp="ring" Blend="add" Color="0.3 1 0.5" Size="2.4 2.4" Facing="ground"/>
    <PointLightNode Name="glow" Position="0 1.5 0" Color="0.3 1 0.5" Intensity="2"/>
  </ObjectNode>
</Scene>
