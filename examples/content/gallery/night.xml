<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- Lamps: stopped by walls, casting shadow maps, flickering and pulsing; and post effects. -->
  <EnvironmentNode Name="mood" Ambient="0.13 0.14 0.22" ShadowFilter="grid" ShadowSize="512" Exposure="1.1" ToneMapping="soft" Bloom="0.8" Flare="0.5" Occlusion="0.8"/>
  <PostPassNode Name="vignette" Shader="vignette.glsl" Parameter0="0.7 0 0 0"/>
  <CameraNode Name="camera" Position="0 11 7.5" Rotation="-56 0 0" FieldOfView="45"/>
  <PolygonNode Name="floor" Texture="paving.png" TextureSize="2">
    <Point Position="-20 -20"/>
    <Point Position="20 -20"/>
    <Point Position="20 20"/>
    <Point Position="-20 20"/>
  </PolygonNode>
  <PolygonWallNode Name="north" Height="2" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="-9 -5.4"/>
    <Point Position="9 -5.4"/>
    <Point Position="9 -5"/>
    <Point Position="-9 -5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="west_far" Height="2" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="-3.2 -5"/>
    <Point Position="-2.8 -5"/>
    <Point Position="-2.8 -0.8"/>
    <Point Position="-3.2 -0.8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="west_near" Height="2" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="-3.2 0.8"/>
    <Point Position="-2.8 0.8"/>
    <Point Position="-2.8 6"/>
    <Point Position="-3.2 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="east_far" Height="2" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="2.8 -5"/>
    <Point Position="3.2 -5"/>
    <Point Position="3.2 -2.4"/>
    <Point Position="2.8 -2.4"/>
  </PolygonWallNode>
  <PolygonWallNode Name="east_near" Height="2" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="2.8 -1.2"/>
    <Point Position="3.2 -1.2"/>
    <Point Position="3.2 6"/>
    <Point Position="2.8 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="low_wall" Height="0.6" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="4.6 1"/>
    <Point Position="7 1"/>
    <Point Position="7 1.3"/>
    <Point Position="4.6 1.3"/>
  </PolygonWallNode>
  <PointLightNode Name="through the door" Position="-5.5 1.4 -0.6" Color="1 0.2 0.5" Radius="11" Intensity="3" Pulse="0.4" PulseRate="0.5"/>
  <PointLightNode Name="over the low wall" Position="5.6 1.4 -0.6" Color="0.2 0.8 1" Radius="9" Intensity="2.5" Flicker="0.3"/>
  <PointLightNode Name="lantern" Position="0 1.3 -2.8" Color="1 0.75 0.4" Radius="6" Intensity="2.5" CastsShadows="true">
    <ModelNode Name="bulb" Position="0 -0.15 0" Scale="0.3 0.3 0.3" Model="bulb.obj" CastsShadows="false" Glow="30"/>
  </PointLightNode>
  <ModelNode Name="red" Position="-1.2 0 -3.5" Scale="0.7 0.7 0.7" Model="ball.obj" Tint="0.9 0.2 0.15" Flash="1 0.9 0.8 0.15"/>
  <ModelNode Name="blue" Position="1.1 0 -2.2" Scale="0.6 0.6 0.6" Model="ball.obj" Tint="0.3 0.5 1" Reflection="0.5" ReflectionMap="sky.png"/>
  <SpotLightNode Name="torch" Position="-2.2 3 4.2" Rotation="-40 -55 0" Color="0.7 1 0.7" Radius="10" Angle="24" Intensity="3" CastsShadows="true"/>
  <ModelNode Name="robot" Position="-0.3 0 2.8" Rotation="0 150 0" Model="../robot.gltf" Clip="walk"/>
</Scene>
