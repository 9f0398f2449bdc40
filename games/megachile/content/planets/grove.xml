<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="grove.glb" Rim="0.43 0.28 0.62" RimPower="3.5" Shader="shaders/starlit.glsl"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="0.7 0.45 1" Brightness="0.45" Size="15.64 15.64" Softness="2"/>
  <PatchNode Name="patch" Tags="site" Position="0 3.66 -2.74" Rotation="-0.3162 0.0000 -0.0000 0.9487" Item="mushroom">
    <ModelNode Name="bed" Model="models/bed.glb" Shader="shaders/starlit.glsl"/>
  </PatchNode>
  <ModelNode Name="blue_toadstool_2" Position="-2.29 -3.25 3.1" Rotation="-0.8901 0.1810 -0.1731 -0.3807" Scale="1.71 1.71 1.71" Tags="solid" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_3" Position="4.55 -1.66 -0.97" Rotation="0.7198 0.5535 -0.3868 0.1611" Scale="1.96 1.96 1.96" Tags="solid" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_4" Position="-3.61 -1.08 -2.91" Rotation="-0.7669 0.5530 -0.1592 0.2840" Scale="1.81 1.81 1.81" Tags="solid" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_5" Position="-1.17 3.82 2.66" Rotation="-0.0510 0.9171 0.3155 0.2383" Scale="1.9 1.9 1.9" Tags="solid" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_6" Position="2.38 3.77 0.11" Rotation="0.0351 0.1665 0.2754 -0.9462" Scale="1.65 1.65 1.65" Tags="solid" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_7" Position="0.87 0.48 4.77" Rotation="0.4185 0.6533 0.5245 0.3506" Scale="1.54 1.54 1.54" Tags="solid" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pink_toadstool_8" Position="-0.76 -4.6 -0.3" Rotation="0.0998 0.0237 -0.9912 -0.0842" Scale="1.46 1.46 1.46" Tags="solid" Model="models/pink_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pink_toadstool_9" Position="3.76 1.52 -2.97" Rotation="0.5132 0.7977 -0.2927 -0.1210" Scale="1.5 1.5 1.5" Tags="solid" Model="models/pink_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pink_toadstool_10" Position="-4.29 -1.11 0.8" Rotation="-0.7825 0.6131 0.1041 -0.0320" Scale="1.3 1.3 1.3" Tags="solid" Model="models/pink_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pink_toadstool_11" Position="4.53 1.69 0.16" Rotation="0.4882 0.6872 -0.2955 0.4496" Scale="1.52 1.52 1.52" Tags="solid" Model="models/pink_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="pink_toadstool_12" Position="3.32 -0.59 3.17" Rotation="0.0199 0.4681 0.7506 -0.4658" Scale="1.36 1.36 1.36" Tags="solid" Model="models/pink_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_13" Position="-2.84 3.83 0.3" Rotation="-0.0093 0.1264 0.3146 0.9407" Scale="0.45 0.45 0.45" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_14" Position="1.05 1.07 -4.3" Rotation="-0.5694 0.1274 -0.2422 0.7751" Scale="0.5 0.5 0.5" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_15" Position="-3.86 1.59 1.64" Rotation="-0.5671 0.7759 0.0354 -0.2742" Scale="0.38 0.38 0.38" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_16" Position="-1.85 -3.14 -2.56" Rotation="-0.7739 0.3588 -0.5033 0.1382" Scale="0.38 0.38 0.38" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_17" Position="-3.3 -1.55 2.77" Rotation="-0.8008 0.3552 -0.1681 -0.4520" Scale="0.41 0.41 0.41" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_18" Position="2.85 1.81 3.12" Rotation="0.4091 0.8310 0.3677 0.0827" Scale="0.39 0.39 0.39" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_19" Position="-2.69 -3.85 -0.12" Rotation="-0.7940 0.2420 0.5287 0.1775" Scale="0.46 0.46 0.46" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_20" Position="3.1 -1.15 -3.17" Rotation="0.6511 0.1038 0.4490 -0.6031" Scale="0.49 0.49 0.49" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="blue_toadstool_21" Position="-0.35 4.89 0.27" Rotation="0.0242 0.0795 0.0372 0.9958" Scale="0.48 0.48 0.48" Model="models/blue_toadstool.glb" Shader="shaders/starlit.glsl"/>
</Scene>
