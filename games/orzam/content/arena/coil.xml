<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PointLightNode Name="overhead" Position="0 5 0" Color="0.6 0.45 1" Radius="13" Intensity="1.6"/>
  <SceneNode Name="tesla_coil" Scene="props/tesla_coil.xml"/>
  <SceneNode Name="hazard_ring" Scene="props/hazard_ring.xml"/>
</Scene>
