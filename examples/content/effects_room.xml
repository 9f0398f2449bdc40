<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.3 0.3 0.37" ToneMapping="soft" Bloom="0.5"/>
  <CameraNode Name="camera" Position="0 7 8.5" Rotation="-40 0 0" FieldOfView="50"/>
  <PolygonWallNode Name="floor" Position="0 -0.2 0" Height="0.2" Color="0.45 0.47 0.5" Mask="0">
    <Point Position="-14 -5"/>
    <Point Position="14 -5"/>
    <Point Position="14 7"/>
    <Point Position="-14 7"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall" Height="3.5" Color="0.5 0.53 0.53">
    <Point Position="-14 -5"/>
    <Point Position="14 -5"/>
    <Point Position="14 -4"/>
    <Point Position="-14 -4"/>
  </PolygonWallNode>
  <PointLightNode Name="lamp" Position="1 4 0" Color="0.85 0.9 1" Radius="13" Intensity="0.9"/>
  <ParticleNode Name="fire" Position="-5 0 0"/>
  <ParticleNode Name="cold fire" Position="-4.2 0 3" Size="0.6" Color="0.2 0.6 1"/>
  <ParticleNode Name="smoke" Position="-2.2 0 -1" Ready="smoke"/>
  <ParticleNode Name="magic" Position="4.6 0 1.5" Ready="magic"/>
  <ParticleNode Name="sparks" Position="6.5 1.6 -4" Rotation="80 0 0" Ready="sparks"/>
  <SplatterNode Name="puddle" Position="-1.2 0 2.8" Seed="3"/>
  <SplatterNode Name="slime" Position="2.2 2 -4" Rotation="90 0 0" Color="0.35 0.75 0.1" Seed="8" Slope="90"/>
  <DecalNode Name="scorch" Position="-5 0 0" Stamp="smoke" Blend="multiply" Color="0.1 0.1 0.1" Size="2.6 2.6"/>
  <BillboardNode Name="marker" Position="1.8 0 3.2" Stamp="ring" Blend="add" Color="0.3 1 0.5" Size="1.3 1.3" Facing="ground"/>
  <BillboardNode Name="star" Position="1.8 0.7 3.2" Stamp="star" Blend="add" Color="0.5 1 0.6" Brightness="4"/>
  <RibbonNode Name="beam" Position="0 0 -3.6" Stamp="beam" Blend="add" Color="1 0.3 0.6" Brightness="3" Width="0.3" EndScale="0.2">
    <Knot Position="-9 1 0"/>
    <Knot Position="-7.5 2.6 0"/>
    <Knot Position="-6 1.8 0"/>
    <Knot Position="-4.5 3 0"/>
  </RibbonNode>
  <TrailNode Name="comet" Position="4 1 0" Color="1 0.8 0.3" Brightness="3" Seconds="0.6">
    <BillboardNode Name="head" Stamp="glow" Blend="add" Color="1 0.85 0.4" Brightness="8" Size="0.8 0.8"/>
  </TrailNode>
</Scene>
