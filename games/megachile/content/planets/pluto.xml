<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="pluto.glb" Rim="0.62 0.34 0.46" RimPower="3.5" Shader="shaders/starlit.glsl"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="1 0.55 0.75" Brightness="0.45" Size="17 17" Softness="2"/>
  <HeartNode Name="heart" Tags="site" Position="0 3.98 -2.98" Rotation="-0.3162 0.0000 -0.0000 0.9487">
    <ModelNode Name="tree" Tags="solid" Scale="1.3 1.3 1.3" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
      <ModelNode Name="crown" Tags="bloom" Position="0 1.45 0" Scale="1.2 1.2 1.2" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
    </ModelNode>
    <ModelNode Name="bee" Position="2 1.6 0" Model="models/bee.glb" Shader="shaders/starlit.glsl"/>
  </HeartNode>
  <ModelNode Name="bare_tree_2" Position="0.4 -3.37 3.49" Rotation="-0.7802 0.1684 0.4872 -0.3543" Scale="0.76 0.76 0.76" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="bare_tree_3" Position="-4.61 -1.47 -1.61" Rotation="-0.8018 0.5723 -0.0424 0.1666" Scale="0.87 0.87 0.87" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="bare_tree_4" Position="1.87 -3.47 -3.23" Rotation="0.0472 0.3552 -0.9156 0.1824" Scale="0.81 0.81 0.81" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="bare_tree_5" Position="-0.91 2.95 3.74" Rotation="0.0069 0.8679 0.4424 0.2256" Scale="0.84 0.84 0.84" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="bare_tree_6" Position="5.04 -0.64 -0.15" Rotation="0.1522 0.1146 0.7348 -0.6510" Scale="0.73 0.73 0.73" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="bare_tree_7" Position="3.67 3.45 0.41" Rotation="0.3693 0.8083 -0.1485 0.4338" Scale="0.69 0.69 0.69" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="bare_tree_8" Position="-0.83 -5.01 -0.32" Rotation="0.0998 0.0237 -0.9912 -0.0842" Scale="0.84 0.84 0.84" Tags="solid" Model="models/bare_tree.glb" Shader="shaders/starlit.glsl">
    <ModelNode Name="crown" Tags="bloom" Position="0 1.4 0" Model="models/blossom.glb" Shader="shaders/starlit.glsl"/>
  </ModelNode>
  <ModelNode Name="rock_9" Position="2.92 0.64 4.04" Rotation="0.3018 0.7422 0.5877 -0.1125" Scale="0.53 0.53 0.53" Tint="0.7 0.58 0.62" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_10" Position="-3.82 -0.68 3.38" Rotation="-0.5886 0.6581 0.4683 -0.0343" Scale="0.47 0.47 0.47" Tint="0.7 0.58 0.62" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_11" Position="-2.66 4.03 0.53" Rotation="-0.2085 0.8004 0.2040 0.5237" Scale="0.54 0.54 0.54" Tint="0.7 0.58 0.62" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_12" Position="3.75 0.71 -3.45" Rotation="0.6560 0.5347 0.0262 -0.5320" Scale="0.48 0.48 0.48" Tint="0.7 0.58 0.62" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_13" Position="0.53 0.59 -4.84" Rotation="-0.6440 0.0996 -0.1598 0.7415" Scale="1.41 1.41 1.41" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_14" Position="-4.46 2.18 -1.21" Rotation="-0.2223 0.1370 0.4868 0.8336" Scale="1.56 1.56 1.56" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_15" Position="-3.92 -3.09 0.96" Rotation="-0.8922 0.4175 -0.0884 -0.1475" Scale="1.2 1.2 1.2" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_16" Position="-2.13 -3.6 -2.94" Rotation="-0.7739 0.3588 -0.5033 0.1382" Scale="1.19 1.19 1.19" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_17" Position="-1.82 -3.85 2.34" Rotation="-0.9468 0.1989 0.0039 -0.2530" Scale="1.28 1.28 1.28" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_18" Position="-4.52 0.84 1.68" Rotation="-0.5784 0.7617 0.2821 0.0758" Scale="1.23 1.23 1.23" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_19" Position="-0.65 -1.21 4.94" Rotation="0.3784 0.4985 0.6890 0.3656" Scale="1.43 1.43 1.43" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_20" Position="4.53 0.98 1.8" Rotation="-0.1304 0.1312 0.6202 -0.7623" Scale="1.51 1.51 1.51" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_21" Position="-0.36 5.06 0.28" Rotation="0.0242 0.0795 0.0372 0.9958" Scale="1.5 1.5 1.5" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_22" Position="-0.13 -2.19 -4.35" Rotation="-0.6569 0.3455 -0.5415 0.3948" Scale="1.54 1.54 1.54" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_23" Position="0.8 1.8 5.1" Rotation="-0.4675 0.3738 0.3420 -0.7244" Scale="1.39 1.39 1.39" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_24" Position="4.01 -2.69 -1.52" Rotation="-0.2481 0.0356 -0.8392 0.4827" Scale="1.3 1.3 1.3" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_25" Position="-3.2 1.57 3.43" Rotation="-0.1437 0.7114 0.5665 0.3902" Scale="1.22 1.22 1.22" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_26" Position="4.91 1.84 -1.37" Rotation="0.1418 0.4074 -0.5570 0.7097" Scale="1.39 1.39 1.39" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_27" Position="2.96 3.75 -1.94" Rotation="-0.1487 0.1530 -0.3381 0.9166" Scale="1.59 1.59 1.59" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_28" Position="-4.85 -1.11 0.74" Rotation="-0.4418 0.4266 0.6442 0.4558" Scale="1.58 1.58 1.58" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_29" Position="2.88 2.85 2.71" Rotation="0.2713 0.8764 0.3657 -0.1570" Scale="1.46 1.46 1.46" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="posy_30" Position="3.67 -1.94 -3.61" Rotation="-0.2388 0.2642 -0.7867 0.5043" Scale="1.29 1.29 1.29" Tags="bloom" Model="models/posy.glb" Shader="shaders/starlit.glsl"/>
</Scene>
