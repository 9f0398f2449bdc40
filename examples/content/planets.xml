<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.35 0.35 0.45" Background="0.03 0.03 0.09"/>
  <DirectionalLightNode Name="sun" Rotation="-50 30 0" CastsShadows="true"/>
  <PlanetNode Name="home" Scale="4 4 4" Spin="5">
    <ModelNode Name="looks" Position="0 -1 0" Scale="2 2 2" Model="gallery/ball.obj" Tint="0.4 0.8 0.4"/>
    <PlanetNode Name="moon" Position="0 0.5 -4" Scale="0.6 0.6 0.6" Motion="circle" Period="80">
      <ModelNode Name="looks" Position="0 -1 0" Scale="2 2 2" Model="gallery/ball.obj" Tint="0.9 0.6 0.4"/>
    </PlanetNode>
  </PlanetNode>
  <PlanetNode Name="comet" Position="6 0 -4" Scale="0.4 0.4 0.4" Gravity="0" Motion="free" Velocity="0 4.6 0">
    <ModelNode Name="looks" Position="0 -1 0" Scale="2 2 2" Model="gallery/ball.obj" Tint="0.6 0.8 1"/>
  </PlanetNode>
  <WalkerNode Name="hero" Position="0 4 0">
    <ModelNode Name="looks" Model="robot.gltf"/>
  </WalkerNode>
</Scene>
