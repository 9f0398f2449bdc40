<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="ice.glb" Rim="0.34 0.5 0.62" RimPower="3.5" Shader="shaders/starlit.glsl"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="0.55 0.8 1" Brightness="0.45" Size="14.96 14.96" Softness="2"/>
  <PatchNode Name="patch" Tags="site" Position="0 3.5 -2.62" Rotation="-0.3162 0.0000 -0.0000 0.9487" Item="crystal">
    <ModelNode Name="bed" Model="models/bed.glb" Shader="shaders/starlit.glsl"/>
  </PatchNode>
  <ModelNode Name="snowman_2" Position="-0.72 -3.32 3.25" Rotation="-0.8614 0.2123 0.3333 -0.3191" Scale="1.1 1.1 1.1" Tags="solid" Model="models/snowman.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_3" Position="0.76 -2.44 -3.42" Rotation="-0.2134 0.4146 -0.8602 0.2062" Scale="1.05 1.05 1.05" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_4" Position="4.25 0.34 -0.24" Rotation="0.2209 0.2772 -0.6418 0.6801" Scale="0.91 0.91 0.91" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_5" Position="-4.27 0.4 -0.01" Rotation="-0.1223 0.1364 -0.6625 -0.7263" Scale="0.97 0.97 0.97" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_6" Position="0.72 3.32 2.58" Rotation="0.3242 0.0415 -0.0754 0.9421" Scale="0.91 0.91 0.91" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_7" Position="2.48 0.87 -3.37" Rotation="0.6121 0.2931 0.1540 -0.7182" Scale="1.08 1.08 1.08" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_8" Position="-2.2 -3.55 -0.94" Rotation="-0.0673 0.1330 -0.9541 -0.2596" Scale="0.92 0.92 0.92" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_9" Position="3.82 -3 2.32" Rotation="0.0024 0.2453 0.8826 -0.4011" Scale="1.01 1.01 1.01" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pine_10" Position="-2.13 0.84 3.97" Rotation="-0.6145 0.5357 0.1752 -0.5520" Scale="0.89 0.89 0.89" Tags="solid" Model="models/pine.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="ice_spires_11" Position="3.14 0.79 2.93" Rotation="0.4809 0.0769 -0.4221 0.7646" Scale="0.6 0.6 0.6" Tags="solid" Model="models/ice_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="ice_spires_12" Position="-2.26 3.68 0.01" Rotation="-0.1800 0.6420 0.2034 0.7170" Scale="0.63 0.63 0.63" Tags="solid" Model="models/ice_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="ice_spires_13" Position="0.94 -4.35 -0.35" Rotation="-0.2777 0.0085 -0.9540 0.1125" Scale="0.69 0.69 0.69" Tags="solid" Model="models/ice_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="ice_spires_14" Position="-3.53 -0.86 -2.77" Rotation="0.0314 0.3722 -0.7705 -0.5165" Scale="0.78 0.78 0.78" Tags="solid" Model="models/ice_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="ice_spires_15" Position="2.94 3.22 -0.64" Rotation="0.0726 0.3734 -0.3593 0.8522" Scale="0.6 0.6 0.6" Tags="solid" Model="models/ice_spires.glb" Shader="shaders/starlit.glsl"/>
</Scene>
