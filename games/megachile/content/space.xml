<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.36 0.36 0.5" Sky="images/sky.webp" ShadowSize="1536" ShadowSoftness="1.3" Bloom="0.6" BloomThreshold="1.1" Flare="0.7"/>
  <PointLightNode Name="sunlight" Color="1 0.95 0.84" Radius="400" Intensity="1.15" CastsShadows="true"/>
  <PostPassNode Name="heat" Tags="heat" Shader="shaders/heat.glsl"/>
</Scene>
