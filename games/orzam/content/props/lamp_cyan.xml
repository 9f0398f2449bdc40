<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lamp_cyan.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.35 -1.3" Color="0.42 0.86 1" Radius="8.5" Intensity="2"/>
</Scene>
