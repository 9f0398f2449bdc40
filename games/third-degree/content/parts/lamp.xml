<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PropNode Name="post" Model="models/lamp.glb" Future="models/lamp_future.glb" Size="medium">
    <PointLightNode Name="light" Position="0 3.5 0.3" Color="1 0.74 0.44" Radius="7.5" Intensity="2.3" Flicker="0.08"/>
    <BillboardNode Name="halo" Position="0 3.55 0.4" Stamp="glow" Blend="add" Color="1 0.68 0.34" Brightness="0.45" Size="4 4"/>
  </PropNode>
</Scene>
