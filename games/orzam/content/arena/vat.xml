<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PointLightNode Name="overhead" Position="0 5 0" Color="0.4 0.85 1" Radius="13" Intensity="1.6"/>
  <SceneNode Name="vat" Scene="props/vat.xml"/>
  <SceneNode Name="slime" Position="1.2 0 1.8" Scene="props/slime.xml"/>
</Scene>
