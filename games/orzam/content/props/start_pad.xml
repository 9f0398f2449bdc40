<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/start_pad.glb"/>
  <PointLightNode Name="light" Position="0 1.9 0" Color="0.42 0.86 1" Radius="3.2" Intensity="0.7"/>
</Scene>
