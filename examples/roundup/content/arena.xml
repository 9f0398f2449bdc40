<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.35 0.37 0.48" Background="0.05 0.06 0.1" ToneMapping="soft" Bloom="0.4"/>
  <CameraNode Name="camera" Position="0 18 15" Rotation="-52 0 0"/>
  <DirectionalLightNode Name="moon" Rotation="-55 30 0" Color="0.8 0.85 1" Intensity="0.5"/>
  <PolygonWallNode Name="floor" Position="0 -0.2 0" Height="0.2" Color="0.4 0.43 0.5" Mask="0">
    <Point Position="-15 -11"/>
    <Point Position="15 -11"/>
    <Point Position="15 11"/>
    <Point Position="-15 11"/>
  </PolygonWallNode>
  <PolygonWallNode Name="north" Position="0 0 -11" Height="1.2" Color="0.55 0.6 0.72">
    <Point Position="-15 -0.5"/>
    <Point Position="15 -0.5"/>
    <Point Position="15 0.5"/>
    <Point Position="-15 0.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="south" Position="0 0 11" Height="1.2" Color="0.55 0.6 0.72">
    <Point Position="-15 -0.5"/>
    <Point Position="15 -0.5"/>
    <Point Position="15 0.5"/>
    <Point Position="-15 0.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="west" Position="-15 0 0" Height="1.2" Color="0.55 0.6 0.72">
    <Point Position="-0.5 -11.5"/>
    <Point Position="0.5 -11.5"/>
    <Point Position="0.5 11.5"/>
    <Point Position="-0.5 11.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="east" Position="15 0 0" Height="1.2" Color="0.55 0.6 0.72">
    <Point Position="-0.5 -11.5"/>
    <Point Position="0.5 -11.5"/>
    <Point Position="0.5 11.5"/>
    <Point Position="-0.5 11.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="west_block" Position="-6 0 0" Height="1.2" Color="0.55 0.6 0.72">
    <Point Position="-1 -4"/>
    <Point Position="1 -4"/>
    <Point Position="1 4"/>
    <Point Position="-1 4"/>
  </PolygonWallNode>
  <PolygonWallNode Name="east_block" Position="6 0 0" Height="1.2" Color="0.55 0.6 0.72">
    <Point Position="-1 -4"/>
    <Point Position="1 -4"/>
    <Point Position="1 4"/>
    <Point Position="-1 4"/>
  </PolygonWallNode>
  <DynamicCircleNode Name="hero" Tags="hero" Position="0 0 3" Mass="20">
    <ModelNode Name="body" Model="robot.gltf"/>
    <PointLightNode Name="lamp" Position="0 3 0" Color="0.6 0.8 1" Radius="7"/>
  </DynamicCircleNode>
  <TriggerNode Name="pad" Position="0 0 -3" Radius="1.5">
    <PolygonWallNode Name="plate" Position="0 0 0" Height="0.05" Color="0.9 0.9 0.9" Mask="0">
      <Point Position="-1.2 -1.2"/>
      <Point Position="1.2 -1.2"/>
      <Point Position="1.2 1.2"/>
      <Point Position="-1.2 1.2"/>
    </PolygonWallNode>
    <PointLightNode Name="lamp" Position="0 1 0" Color="1 0.2 0.2" Intensity="2"/>
    <ScriptNode Name="script" Script="pad.lua"/>
  </TriggerNode>
  <SparkNode Name="spark1" Position="-11 0 7"/>
  <SparkNode Name="spark2" Position="11 0 -7"/>
  <SparkNode Name="spark3" Position="-11 0 -7"/>
  <SparkNode Name="spark4" Position="11 0 7"/>
  <SparkNode Name="spark5" Position="-11 0 0"/>
  <SparkNode Name="spark6" Position="11 0 0"/>
</Scene>
