<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="dunes.glb" Rim="0.62 0.43 0.25" RimPower="3.5" Shader="shaders/starlit.glsl"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="1 0.7 0.4" Brightness="0.45" Size="14.96 14.96" Softness="2"/>
  <PatchNode Name="patch" Tags="site" Position="0 3.5 -2.62" Rotation="-0.3162 0.0000 -0.0000 0.9487" Item="cactus">
    <ModelNode Name="bed" Model="models/bed.glb" Shader="shaders/starlit.glsl"/>
  </PatchNode>
  <ModelNode Name="rings" Rotation="20 0 8" Model="models/rings.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="saguaro_2" Position="0.37 -3.08 3.19" Rotation="-0.7802 0.1684 0.4872 -0.3543" Scale="1.81 1.81 1.81" Tags="solid" Model="models/saguaro.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="saguaro_3" Position="-3.86 -1.23 -1.35" Rotation="-0.8018 0.5723 -0.0424 0.1666" Scale="2.07 2.07 2.07" Tags="solid" Model="models/saguaro.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="saguaro_4" Position="1.68 -3.11 -2.89" Rotation="0.0472 0.3552 -0.9156 0.1824" Scale="1.91 1.91 1.91" Tags="solid" Model="models/saguaro.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="saguaro_5" Position="-0.8 2.6 3.29" Rotation="0.0069 0.8679 0.4424 0.2256" Scale="2 2 2" Tags="solid" Model="models/saguaro.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="saguaro_6" Position="4.05 -1.45 0.69" Rotation="0.0045 0.1000 0.8166 -0.5684" Scale="1.74 1.74 1.74" Tags="solid" Model="models/saguaro.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="saguaro_7" Position="3.76 3.53 0.42" Rotation="0.3693 0.8083 -0.1485 0.4338" Scale="1.63 1.63 1.63" Tags="solid" Model="models/saguaro.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_8" Position="-3.87 1.97 1.28" Rotation="-0.2966 0.2295 -0.4405 -0.8157" Scale="0.58 0.58 0.58" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_9" Position="2.46 0.54 3.42" Rotation="0.3018 0.7422 0.5877 -0.1125" Scale="0.59 0.59 0.59" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_10" Position="-1.35 0.58 -4.02" Rotation="-0.1761 0.7525 -0.6335 -0.0392" Scale="0.51 0.51 0.51" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_11" Position="-1.22 -4.23 -0.21" Rotation="-0.9090 0.1189 0.3918 0.0778" Scale="0.6 0.6 0.6" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_12" Position="-0.15 4.44 1.64" Rotation="-0.1359 0.6976 0.1136 -0.6942" Scale="0.53 0.53 0.53" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_13" Position="2.74 1.71 -2.91" Rotation="-0.3472 0.1112 -0.4269 0.8276" Scale="0.56 0.56 0.56" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_14" Position="-2.99 -2.9 2.96" Rotation="0.5129 0.0754 0.7217 0.4587" Scale="0.61 0.61 0.61" Tint="0.85 0.48 0.35" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
</Scene>
