<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lamp_failing.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.35 -1.3" Color="0.72 0.86 1" Radius="8.5" Intensity="2" Flicker="0.8"/>
</Scene>
