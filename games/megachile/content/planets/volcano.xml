<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="ground" Tags="ground" Model="volcano.glb" Rim="0.62 0.28 0.15" RimPower="3.5" Shader="shaders/starlit.glsl" Glow="2.4"/>
  <BillboardNode Name="air" Texture="images/halo.png" Blend="add" Color="1 0.45 0.25" Brightness="0.45" Size="16.32 16.32" Softness="2"/>
  <PatchNode Name="patch" Tags="site" Position="0 3.82 -2.86" Rotation="-0.3162 0.0000 -0.0000 0.9487" Item="pepper">
    <ModelNode Name="bed" Model="models/bed.glb" Shader="shaders/starlit.glsl"/>
  </PatchNode>
  <ParticleNode Name="smoke_0" Position="4.63 2.89 2.02" Rotation="0.2010 0.0000 -0.4595 0.8651" Effect="effects/volcano.effect.xml"/>
  <ParticleNode Name="smoke_1" Position="-5.36 1.26 1.89" Rotation="0.2083 0.0000 0.5902 0.7799" Effect="effects/volcano.effect.xml"/>
  <ParticleNode Name="smoke_2" Position="0.6 -4.77 -3.28" Rotation="-0.9385 0.0000 -0.1706 0.3002" Effect="effects/volcano.effect.xml"/>
  <ModelNode Name="lava_spires_5" Position="-1.4 4.35 1.66" Rotation="-0.2044 0.8952 0.1032 -0.3823" Scale="0.87 0.87 0.87" Tags="solid" Model="models/lava_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="lava_spires_6" Position="-2.56 -3.78 1.83" Rotation="-0.5122 0.3167 0.7886 0.1247" Scale="0.71 0.71 0.71" Tags="solid" Model="models/lava_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="lava_spires_7" Position="3.34 -2.91 2.18" Rotation="0.7165 0.1577 -0.5304 0.4247" Scale="0.92 0.92 0.92" Tags="solid" Model="models/lava_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="lava_spires_8" Position="-3.32 0.34 -3.32" Rotation="-0.5790 0.1670 0.3593 0.7126" Scale="0.89 0.89 0.89" Tags="solid" Model="models/lava_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="lava_spires_9" Position="1.73 0.48 4.36" Rotation="-0.3571 0.4374 0.5668 -0.5999" Scale="0.84 0.84 0.84" Tags="solid" Model="models/lava_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="lava_spires_10" Position="2.07 4.47 -0.36" Rotation="0.0415 0.3488 -0.2140 0.9115" Scale="0.87 0.87 0.87" Tags="solid" Model="models/lava_spires.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_11" Position="2.46 -0.35 -3.93" Rotation="0.4817 0.6717 -0.5527 -0.1065" Scale="0.44 0.44 0.44" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_12" Position="-2.19 2.08 3.66" Rotation="0.3513 0.2560 0.3964 0.8086" Scale="0.53 0.53 0.53" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_13" Position="4.68 0.08 -0.42" Rotation="0.5465 0.5141 0.4391 -0.4942" Scale="0.55 0.55 0.55" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_14" Position="0.55 -2.46 3.92" Rotation="0.1097 0.4855 0.8673 -0.0066" Scale="0.54 0.54 0.54" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_15" Position="0.72 3.04 3.48" Rotation="0.4069 0.3876 0.0985 0.8213" Scale="0.51 0.51 0.51" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_16" Position="-2.96 -1.28 3.46" Rotation="-0.1027 0.5054 0.7904 0.3305" Scale="0.48 0.48 0.48" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
  <ModelNode Name="rock_17" Position="3.85 2.42 -1.19" Rotation="0.1552 0.5062 -0.4676 0.7079" Scale="0.54 0.54 0.54" Tint="0.4 0.32 0.38" Model="models/rock.glb" Shader="shaders/starlit.glsl"/>
</Scene>
