<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PointLightNode Name="overhead" Position="0 5 0" Color="1 0.8 0.55" Radius="13" Intensity="1.6"/>
  <SceneNode Name="crate_stack" Position="0 0 -0.7" Scene="props/crate_stack.xml"/>
  <SceneNode Name="generator_small" Position="0.2 0 0.8" Scene="props/generator_small.xml"/>
  <SceneNode Name="papers" Position="-2.5 0 2.5" Scene="props/papers.xml"/>
</Scene>
