<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ball" Model="models/sun.glb" CastsShadows="false" Shader="shaders/sun.glsl"/>
  <BillboardNode Name="corona" Texture="images/halo.png" Blend="add" Color="1 0.6 0.1" Brightness="0.75" Size="30 30"/>
  <ParticleNode Name="fire" Effect="effects/sun.effect.xml"/>
  <HazeNode Name="haze" Radius="15" Strength="0.8"/>
</Scene>
