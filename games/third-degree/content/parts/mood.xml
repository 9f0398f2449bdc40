<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="night" Ambient="0.2 0.24 0.33" Sky="textures/sky.jpg" FogColor="0.22 0.29 0.36" FogDensity="0.026" FogStart="15" FogFalloff="0.06" ShadowDistance="32" ToneMapping="filmic" Bloom="0.5" Occlusion="0.6"/>
  <DirectionalLightNode Name="moon" Rotation="-42 48 0" Color="0.55 0.7 1" Intensity="0.42" CastsShadows="true"/>
</Scene>
