<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="meadow.glb" Rim="0.25 0.53 0.62" RimPower="3.5" Shader="shaders/starlit.glsl"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="0.4 0.85 1" Brightness="0.45" Size="17 17" Softness="2"/>
  <PatchNode Name="patch" Tags="site" Position="0 3.98 -2.98" Rotation="-0.3162 0.0000 -0.0000 0.9487" Item="flower">
    <ModelNode Name="bed" Model="models/bed.glb" Shader="shaders/starlit.glsl"/>
  </PatchNode>
  <ModelNode Name="cherry_tree_2" Position="0.3 -4.44 2.4" Rotation="-0.7215 0.1408 0.6468 -0.2029" Scale="0.86 0.86 0.86" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="cherry_tree_3" Position="3.05 2.44 3.66" Rotation="-0.1997 0.3959 0.4818 -0.7558" Scale="1.13 1.13 1.13" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="cherry_tree_4" Position="-4.9 0.27 1.42" Rotation="-0.1109 0.3113 0.6794 0.6551" Scale="1.11 1.11 1.11" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="cherry_tree_5" Position="4.4 -2.15 -0.42" Rotation="0.4432 0.2332 0.7228 -0.4763" Scale="0.93 0.93 0.93" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="cherry_tree_6" Position="-3.01 0.3 -3.82" Rotation="-0.6115 0.6604 -0.3087 0.3077" Scale="1.04 1.04 1.04" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="cherry_tree_7" Position="-2.14 2.62 3.83" Rotation="-0.4141 0.7692 0.2689 -0.4056" Scale="1.12 1.12 1.12" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="cherry_tree_8" Position="-0.25 -4.7 -1.47" Rotation="0.3994 0.1281 -0.9039 -0.0842" Scale="0.9 0.9 0.9" Tags="solid" Model="models/cherry_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_9" Position="3.91 2.59 -1.49" Rotation="0.2595 0.6992 -0.4116 0.5238" Scale="0.79 0.79 0.79" Tint="0.75 0.78 0.85" Tags="solid" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_10" Position="0.96 4.96 0.77" Rotation="0.1019 0.9876 0.0665 0.0993" Scale="0.72 0.72 0.72" Tint="0.75 0.78 0.85" Tags="solid" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_11" Position="-4.33 -3.05 -1.37" Rotation="-0.3102 0.2907 -0.8263 -0.3694" Scale="0.63 0.63 0.63" Tint="0.75 0.78 0.85" Tags="solid" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_12" Position="0.64 -1.23 4.93" Rotation="-0.5573 0.3753 0.5565 -0.4888" Scale="0.93 0.93 0.93" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_13" Position="3.4 -3.16 2.49" Rotation="0.8660 0.4153 0.2242 0.1652" Scale="1.07 1.07 1.07" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_14" Position="-3.86 2.79 -1.55" Rotation="-0.2906 0.2472 0.3701 0.8470" Scale="0.92 0.92 0.92" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_15" Position="0.16 1.47 -4.74" Rotation="0.2904 0.7147 -0.5177 -0.3699" Scale="1.15 1.15 1.15" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_16" Position="-2.59 -1.82 3.9" Rotation="0.0756 0.4399 0.8219 0.3539" Scale="0.87 0.87 0.87" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_17" Position="4.34 2.22 1.3" Rotation="0.1636 0.0204 -0.5033 0.8482" Scale="0.99 0.99 0.99" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_18" Position="-2.85 -3.85 1.73" Rotation="-0.9251 0.3236 0.1489 -0.1315" Scale="1.07 1.07 1.07" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_19" Position="2.02 -4.77 0.06" Rotation="0.6816 0.1424 0.7041 -0.1391" Scale="1.09 1.09 1.09" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_20" Position="-0.47 3.65 3.33" Rotation="-0.3435 0.4279 0.1205 -0.8273" Scale="1.08 1.08 1.08" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_21" Position="-5.35 -0.23 -1.34" Rotation="-0.5801 0.6397 -0.4294 -0.2644" Scale="1.02 1.02 1.02" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_22" Position="3.45 -0.16 4.01" Rotation="0.1247 0.5986 0.7066 -0.3561" Scale="1 1 1" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_23" Position="2.91 -2.62 -2.86" Rotation="0.7729 0.1418 0.4158 -0.4579" Scale="1.11 1.11 1.11" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_24" Position="-1.97 4.6 -0.39" Rotation="0.0338 0.0292 -0.2018 -0.9784" Scale="0.94 0.94 0.94" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_25" Position="4.95 0.54 -0.41" Rotation="0.4489 0.4534 0.4940 -0.5907" Scale="1.02 1.02 1.02" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_26" Position="-2.36 2.33 -4.4" Rotation="-0.4451 0.7467 -0.3005 0.3925" Scale="0.89 0.89 0.89" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_27" Position="2.9 4.4 -0.58" Rotation="-0.0357 0.0727 -0.2892 0.9539" Scale="1.1 1.1 1.1" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
</Scene>
