<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.52 0.59 0.72" Background="0.7 0.8 0.9" Sky="textures/sky.jpg" FogColor="0.72 0.82 0.92" FogDensity="0.004" FogStart="16" ShadowSize="2048" ShadowSoftness="1.5" ShadowDistance="42" ToneMapping="soft" Bloom="0.35" BloomThreshold="1.2" Occlusion="0.7" OcclusionRadius="0.9" OcclusionSamples="10"/>
  <DirectionalLightNode Name="sun" Rotation="-44 -62 0" Color="1 0.93 0.8" Intensity="1.35" CastsShadows="true"/>
  <!-- A signal brings the weather of its name. -->
  <WeatherNode Name="fair" Wind="2.2 0.6" SnowCover="0.5" SnowLine="10.5"/>
  <WeatherNode Name="lake 3" Active="false" Rain="0.7" Wind="4.5 1.5" SnowCover="0.5" SnowLine="10.5" SunTint="0.85 0.92 1" Sunlight="0.45" AmbientTint="0.9 0.95 0.98" FogColor="0.45 0.52 0.6" FogDensity="0.012"/>
  <WeatherNode Name="lake lit" Active="false" Wind="1.5 0.5" SnowCover="0.5" SnowLine="10.5" SunTint="1 0.86 0.68" Sunlight="1.3" SunTurn="0 -25 0" AmbientTint="1 0.92 0.95" Bloom="0.2"/>
  <WeatherNode Name="snow" Active="false" Snow="0.55" Wind="2.5 1" SnowCover="0.75" SnowLine="3.5" SunTint="1 0.97 1" Sunlight="0.62" FogColor="0.75 0.8 0.9" FogDensity="0.008"/>
  <WeatherNode Name="blizzard" Active="false" Snow="1" Wind="6 2" SnowCover="0.9" SnowLine="3.5" SunTint="0.8 0.88 1" Sunlight="0.36" AmbientTint="0.78 0.82 0.94" FogColor="0.5 0.58 0.74" FogDensity="0.014" Bloom="0.2"/>
  <WeatherNode Name="height lit" Active="false" Snow="0.1" SnowCover="0.6" SnowLine="5" SunTint="1 0.86 0.72" Sunlight="0.9" Bloom="0.2"/>
</Scene>
