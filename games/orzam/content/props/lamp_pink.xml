<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/lamp_pink.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.35 -1.3" Color="1 0.46 0.8" Radius="8.5" Intensity="2"/>
</Scene>
