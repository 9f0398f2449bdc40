<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- The sky, fog, the sun's shadows, and what a model can be made to look like. -->
  <EnvironmentNode Name="mood" Ambient="0.42 0.45 0.58" Sky="sky.png" FogColor="0.8 0.66 0.6" FogDensity="0.025" FogStart="9" FogFalloff="0.15" ShadowVolume="14 4 9" ToneMapping="soft" Bloom="0.5" Occlusion="0.7" OcclusionRadius="0.5"/>
  <CameraNode Name="camera" Position="0 2.3 6.2" Rotation="-11 0 0" FieldOfView="45"/>
  <DirectionalLightNode Name="sun" Rotation="-30 -71 0" Color="1 0.88 0.72" Intensity="1.7" CastsShadows="true"/>
  <PolygonNode Name="floor" Texture="paving.png" TextureSize="2">
    <Point Position="-200 -200"/>
    <Point Position="200 -200"/>
    <Point Position="200 200"/>
    <Point Position="-200 200"/>
  </PolygonNode>
  <ModelNode Name="plastic" Position="-2.8 0 0.6" Model="ball.obj" Tint="0.85 0.15 0.12"/>
  <ModelNode Name="mirror" Position="-1.4 0 0.6" Model="ball.obj" Reflection="0.9"/>
  <ModelNode Name="rim" Position="0 0 0.6" Model="ball.obj" Tint="0.1 0.1 0.3" Rim="0.4 0.8 1"/>
  <ModelNode Name="lava" Position="1.4 0 0.6" Model="ball.obj" Shader="lava.glsl" Parameter0="5 1 0.1 0"/>
  <HazeNode Name="heat" Position="1.4 1.4 0.6" Radius="0.8"/>
  <ModelNode Name="glass" Position="2.8 0 0.6" Model="ball.obj" Tint="0.4 1 0.7 0.5" Reflection="0.4"/>
  <ModelNode Name="lattice" Position="-3.6 0 -2.4" Rotation="0 40 0" Scale="2.2 2.2 2.2" Model="lattice.obj"/>
  <ModelNode Name="robot" Position="-0.6 0 -1.8" Rotation="0 200 0" Model="../robot.gltf" Clip="wave">
    <Part Name="head" Rotation="0 -25 0" Scale="1.3 1.3 1.3"/>
  </ModelNode>
  <PolygonWallNode Name="wall" Height="2.2" SideTexture="paving.png" TextureSize="1.6">
    <Point Position="1 -3"/>
    <Point Position="4.6 -3"/>
    <Point Position="4.6 -2.6"/>
    <Point Position="1 -2.6"/>
  </PolygonWallNode>
  <ModelNode Name="radar" Position="3.4 0.7 -2.58" Scale="1.2 1.2 1.2" Model="screen.obj" Glow="1.5" SheetColumns="4" SheetRows="2" SheetRate="8" SheetMode="ping-pong"/>
</Scene>
