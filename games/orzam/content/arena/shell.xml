<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.26 0.28 0.4" Background="0.07 0.07 0.11" ToneMapping="soft" Bloom="0.6" BloomThreshold="0.9" Occlusion="0.8"/>
  <PolygonNode Name="floor" Texture="textures/floor_plates.png">
    <Point Position="-10 -10"/>
    <Point Position="10 -10"/>
    <Point Position="10 10"/>
    <Point Position="-10 10"/>
  </PolygonNode>
  <DirectionalLightNode Name="floodlight" Rotation="-20 -40 0" Color="1 0.9 0.76" Intensity="0.8"/>
  <PolygonWallNode Name="north" Height="3" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-12 -12"/>
    <Point Position="12 -12"/>
    <Point Position="12 -10"/>
    <Point Position="-12 -10"/>
  </PolygonWallNode>
  <PolygonWallNode Name="south" Height="3" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-12 10"/>
    <Point Position="12 10"/>
    <Point Position="12 12"/>
    <Point Position="-12 12"/>
  </PolygonWallNode>
  <PolygonWallNode Name="west" Height="3" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-12 -10"/>
    <Point Position="-10 -10"/>
    <Point Position="-10 10"/>
    <Point Position="-12 10"/>
  </PolygonWallNode>
  <PolygonWallNode Name="east" Height="3" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="10 -10"/>
    <Point Position="12 -10"/>
    <Point Position="12 10"/>
    <Point Position="10 10"/>
  </PolygonWallNode>
</Scene>
