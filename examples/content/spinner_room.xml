<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.2 0.2 0.28"/>
  <CameraNode Name="camera" Position="0 12 8" Rotation="-58 0 0"/>
  <PolygonWallNode Name="floor" Position="0 -0.2 0" Height="0.2" Color="0.7 0.7 0.7" Mask="0">
    <Point Position="-9 -6"/>
    <Point Position="9 -6"/>
    <Point Position="9 6"/>
    <Point Position="-9 6"/>
  </PolygonWallNode>
  <SpinnerNode Name="turntable" Rate="30">
    <PolygonWallNode Name="paddle" Height="1.5" Color="0.9 0.8 0.6">
      <Point Position="-3 -0.3"/>
      <Point Position="3 -0.3"/>
      <Point Position="3 0.3"/>
      <Point Position="-3 0.3"/>
    </PolygonWallNode>
  </SpinnerNode>
  <PointLightNode Name="lamp" Position="-4.5 1.2 2" Color="1 0.5 0.3" Radius="10" Intensity="3"/>
  <PointLightNode Name="other" Position="4.5 1.2 -2" Color="0.3 0.6 1" Radius="10" Intensity="3"/>
</Scene>
