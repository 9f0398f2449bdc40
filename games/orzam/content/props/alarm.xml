<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/alarm.glb" Fades="true"/>
  <PointLightNode Name="light" Position="0 2.3 -1.1" Color="1 0.24 0.18" Radius="8" Intensity="2.6" Pulse="0.8"/>
</Scene>
