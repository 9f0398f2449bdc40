<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="garden.glb" Rim="0.28 0.46 0.62" RimPower="3.5" Shader="shaders/starlit.glsl"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="0.45 0.75 1" Brightness="0.45" Size="18.7 18.7" Softness="2"/>
  <PlotNode Name="plot" Tags="site" Position="4.69 0.55 2.76" Rotation="0.3400 0.0000 -0.5779 0.7419">
    <ModelNode Name="soil" Model="models/plot.glb" Shader="shaders/starlit.glsl"/>
    <ParticleNode Name="stars" Effect="effects/stars.effect.xml"/>
  </PlotNode>
  <PatchNode Name="patch" Tags="site" Position="0 4.38 -3.28" Rotation="-0.3162 0.0000 -0.0000 0.9487" Item="carrot">
    <ModelNode Name="bed" Model="models/bed.glb" Shader="shaders/starlit.glsl"/>
  </PatchNode>
  <ModelNode Name="cottage_3" Position="-3.68 -3.98 0.82" Rotation="-0.6826 0.2109 -0.6302 -0.3039" Scale="0.95 0.95 0.95" Tags="solid wide" Model="models/cottage.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="apple_tree_4" Position="-3.03 3.17 3.15" Rotation="-0.4360 0.4133 -0.1272 -0.7892" Scale="1.07 1.07 1.07" Tags="solid" Model="models/apple_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="apple_tree_5" Position="2.66 -4.51 -1.01" Rotation="0.0788 0.1191 -0.9575 0.2507" Scale="1.06 1.06 1.06" Tags="solid" Model="models/apple_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="apple_tree_6" Position="-5.18 0.82 -1.32" Rotation="-0.1328 0.3337 -0.6375 -0.6816" Scale="0.88 0.88 0.88" Tags="solid" Model="models/apple_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="apple_tree_7" Position="-0.92 -2.42 -4.96" Rotation="-0.4920 0.4828 -0.6886 0.2250" Scale="0.99 0.99 0.99" Tags="solid" Model="models/apple_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="apple_tree_8" Position="1.16 -2.38 4.79" Rotation="-0.2080 0.4704 0.8209 -0.2481" Scale="1.06 1.06 1.06" Tags="solid" Model="models/apple_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="apple_tree_9" Position="3.71 0.75 -3.77" Rotation="0.6411 0.6309 -0.1382 -0.4146" Scale="0.86 0.86 0.86" Tags="solid" Model="models/apple_tree.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="haystack_10" Position="-2.98 -0.41 4.43" Rotation="0.0376 0.5441 0.7324 0.4076" Scale="1.02 1.02 1.02" Tags="solid" Model="models/haystack.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="haystack_11" Position="3.39 4.42 -0.57" Rotation="0.3129 0.9412 -0.0856 0.0946" Scale="0.93 0.93 0.93" Tags="solid" Model="models/haystack.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="haystack_12" Position="-3.17 4.19 -1.19" Rotation="-0.1007 0.5830 -0.3177 -0.7409" Scale="0.82 0.82 0.82" Tags="solid" Model="models/haystack.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="fence_13" Position="-2.56 1.08 -4.56" Rotation="0.2486 0.4723 -0.5802 -0.6152" Scale="0.93 0.93 0.93" Model="models/fence.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="fence_14" Position="1.95 2.28 4.73" Rotation="0.3790 0.7793 0.3911 0.3101" Scale="1.07 1.07 1.07" Model="models/fence.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="fence_15" Position="-0.22 5.33 0.73" Rotation="0.0596 0.2795 0.0388 0.9575" Scale="0.92 0.92 0.92" Model="models/fence.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="fence_16" Position="-1.62 -4.96 -2.09" Rotation="-0.1756 0.2150 -0.9542 -0.1113" Scale="1.15 1.15 1.15" Model="models/fence.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_17" Position="-0.8 -4.68 2.52" Rotation="0.3489 0.1979 0.9021 0.1592" Scale="0.87 0.87 0.87" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_18" Position="-5.23 -1.38 0.92" Rotation="0.1187 0.0147 0.7821 0.6115" Scale="0.99 0.99 0.99" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_19" Position="5.08 -2.08 -0.08" Rotation="0.7741 0.5162 0.3005 -0.2097" Scale="1.07 1.07 1.07" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_20" Position="3.35 -3.73 1.92" Rotation="0.2525 0.2796 0.8852 -0.2730" Scale="1.09 1.09 1.09" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_21" Position="-3.36 -2.73 -3.43" Rotation="0.2706 0.2310 -0.8210 -0.4466" Scale="1.08 1.08 1.08" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_22" Position="5.42 1.47 -0.78" Rotation="0.5898 0.7334 0.1495 -0.3031" Scale="1.02 1.02 1.02" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_23" Position="-4.75 1.33 2.43" Rotation="-0.6147 0.6771 -0.0389 -0.4028" Scale="1 1 1" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="daisies_24" Position="-0.88 1.93 5.01" Rotation="-0.5632 0.2436 0.0712 -0.7864" Scale="1.11 1.11 1.11" Model="models/daisies.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_25" Position="0.7 -4.51 -2.87" Rotation="0.9374 0.0085 0.1987 -0.2859" Scale="0.94 0.94 0.94" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_26" Position="-2.85 -2.89 3.91" Rotation="-0.8696 0.3004 0.0220 -0.3914" Scale="1.02 1.02 1.02" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_27" Position="0.02 -0.17 5.51" Rotation="0.3369 0.6160 0.6342 0.3238" Scale="0.89 0.89 0.89" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_28" Position="0.41 3.93 3.61" Rotation="0.3639 0.0707 -0.0137 0.9286" Scale="1.1 1.1 1.1" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_29" Position="5.08 -0.44 -2.18" Rotation="0.7343 0.6160 0.0206 -0.2845" Scale="0.88 0.88 0.88" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_30" Position="-3.47 4.19 1.09" Rotation="0.0657 0.1074 0.3436 0.9306" Scale="0.95 0.95 0.95" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_31" Position="-5.01 -1.32 -1.35" Rotation="-0.3529 0.4077 -0.7063 -0.4586" Scale="0.89 0.89 0.89" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="tuft_32" Position="3.22 3.31 2.87" Rotation="0.3627 0.8907 0.2528 0.1062" Scale="1.06 1.06 1.06" Model="models/tuft.glb" Shader="shaders/starlit.glsl"/>
</Scene>
