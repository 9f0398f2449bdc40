<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SceneNode Name="sky" Scene="sky.xml"/>
  <TerrainNode Name="ground" Terrain="wilds.terrain" GrassColor="0.56 0.71 0.29" GrassDensity="12" GrassHeight="0.42">
    <Layer Name="grass" Texture="textures/grass.png" NormalMap="textures/grass_normal.png" SpecularMap="textures/grass_specular.png" Size="6" Specular="0.4"/>
    <Layer Name="dirt" Texture="textures/dirt.png" NormalMap="textures/dirt_normal.png" SpecularMap="textures/dirt_specular.png" Size="5" Specular="0.4"/>
    <Layer Name="sand" Texture="textures/sand.png" NormalMap="textures/sand_normal.png" SpecularMap="textures/sand_specular.png" Size="6" Specular="0.4"/>
    <Layer Name="rock" Texture="textures/rock.png" NormalMap="textures/rock_normal.png" SpecularMap="textures/rock_specular.png" Size="7" Specular="0.4"/>
    <Layer Name="snow" Texture="textures/snow.png" NormalMap="textures/snow_normal.png" SpecularMap="textures/snow_specular.png" Size="9" Specular="0.4"/>
  </TerrainNode>
  <WaterNode Name="water" Position="18 0 22" Size="104 92" FoamDepth="0.13"/>
  <CameraNode Name="title" Position="-9 9.05 57" Rotation="-31 -14 0" FieldOfView="42" Near="1" Far="120"/>
  <ObjectNode Name="start" Tags="start" Position="-3.2 1.05 45.6"/>
  <SceneNode Name="meadow" Tags="shrine" Position="-46 3.16 16" Scene="shrine.xml"/>
  <SceneNode Name="lake" Tags="shrine" Position="36 0.6 14" Scene="shrine.xml"/>
  <SceneNode Name="height" Tags="shrine" Position="8 12.12 -60" Scene="shrine.xml"/>
  <ObjectNode Name="encounters">
    <SpawnAreaNode Name="patrol: boar 1" Position="-36 1.53 50" Kind="boar" Count="2" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: boar 2" Position="-28 1.47 18" Kind="boar" Count="2" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: wolf 3" Position="-52 1.67 -6" Kind="wolf" Count="2" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: boar 4" Position="-18 0.74 -4" Kind="boar" Count="2" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: wolf 5" Position="14 0.93 -12" Kind="wolf" Count="3" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: troll 6" Position="54 1.27 2" Kind="troll" Count="1" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: frost_wolf 7" Position="20 6.34 -38" Kind="frost_wolf" Count="2" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: yeti 8" Position="-42 6.28 -36" Kind="yeti" Count="1" Radius="8" Signal=""/>
    <SpawnAreaNode Name="patrol: frost_wolf 9" Position="-12 11.66 -56" Kind="frost_wolf" Count="2" Radius="8" Signal=""/>
    <TriggerNode Name="copse" Position="-30 2.11 35" Radius="10" Mask="2" Once="true" Signal="copse"/>
    <SpawnAreaNode Name="copse: wolf 1" Position="-36 2.52 30" Kind="wolf" Count="2" Radius="2.5" Signal="copse"/>
    <SpawnAreaNode Name="copse: wolf 2" Position="-24 1.98 26" Kind="wolf" Count="1" Radius="2.5" Signal="copse"/>
    <TriggerNode Name="ford" Position="3 -0.02 5" Radius="10" Mask="2" Once="true" Signal="ford"/>
    <SpawnAreaNode Name="ford: wolf 1" Position="6 0.64 -4" Kind="wolf" Count="3" Radius="2.5" Signal="ford"/>
    <SpawnAreaNode Name="ford: boar 2" Position="7 0.3 4" Kind="boar" Count="1" Radius="2.5" Signal="ford"/>
    <TriggerNode Name="pass" Position="0 6.38 -35" Radius="10" Mask="2" Once="true" Signal="pass"/>
    <SpawnAreaNode Name="pass: frost_wolf 1" Position="-8 7.13 -38" Kind="frost_wolf" Count="3" Radius="2.5" Signal="pass"/>
    <SpawnAreaNode Name="pass: frost_wolf 2" Position="16 5.83 -33" Kind="frost_wolf" Count="2" Radius="2.5" Signal="pass"/>
    <SpawnAreaNode Name="meadow 1: boar 1" Position="-37 2.91 25" Kind="boar" Count="2" Radius="2.5" Signal="meadow 1"/>
    <SpawnAreaNode Name="meadow 2: wolf 1" Position="-58 2.59 19" Kind="wolf" Count="3" Radius="2.5" Signal="meadow 2"/>
    <SpawnAreaNode Name="meadow 3: boar 1" Position="-38 3.2 6" Kind="boar" Count="2" Radius="2.5" Signal="meadow 3"/>
    <SpawnAreaNode Name="meadow 3: wolf 2" Position="-52 1.94 27" Kind="wolf" Count="1" Radius="2.5" Signal="meadow 3"/>
    <SpawnAreaNode Name="meadow 4: wolf 1" Position="-33 2.68 20" Kind="wolf" Count="2" Radius="2.5" Signal="meadow 4"/>
    <SpawnAreaNode Name="meadow 4: boar 2" Position="-57 2.46 23" Kind="boar" Count="2" Radius="2.5" Signal="meadow 4"/>
    <SpawnAreaNode Name="lake 1: wolf 1" Position="34 0.98 0" Kind="wolf" Count="3" Radius="2.5" Signal="lake 1"/>
    <SpawnAreaNode Name="lake 2: troll 1" Position="38 1.2 1" Kind="troll" Count="1" Radius="2.5" Signal="lake 2"/>
    <SpawnAreaNode Name="lake 3: boar 1" Position="30 0.73 1" Kind="boar" Count="2" Radius="2.5" Signal="lake 3"/>
    <SpawnAreaNode Name="lake 3: wolf 2" Position="41 1.77 0" Kind="wolf" Count="2" Radius="2.5" Signal="lake 3"/>
    <SpawnAreaNode Name="lake 4: troll 1" Position="36 1.02 1" Kind="troll" Count="1" Radius="2.5" Signal="lake 4"/>
    <SpawnAreaNode Name="lake 4: wolf 2" Position="32 1.01 -1" Kind="wolf" Count="3" Radius="2.5" Signal="lake 4"/>
    <SpawnAreaNode Name="height 1: frost_wolf 1" Position="-5 11.94 -62" Kind="frost_wolf" Count="3" Radius="2.5" Signal="height 1"/>
    <SpawnAreaNode Name="height 2: yeti 1" Position="21 12.56 -60" Kind="yeti" Count="1" Radius="2.5" Signal="height 2"/>
    <SpawnAreaNode Name="height 2: frost_wolf 2" Position="8 12.52 -70" Kind="frost_wolf" Count="1" Radius="2.5" Signal="height 2"/>
    <SpawnAreaNode Name="height 3: frost_wolf 1" Position="19 13.13 -66" Kind="frost_wolf" Count="2" Radius="2.5" Signal="height 3"/>
    <SpawnAreaNode Name="height 3: frost_wolf 2" Position="-4 12.03 -57" Kind="frost_wolf" Count="2" Radius="2.5" Signal="height 3"/>
    <SpawnAreaNode Name="height 4: yeti 1" Position="-4 11.98 -63" Kind="yeti" Count="1" Radius="2.5" Signal="height 4"/>
    <SpawnAreaNode Name="height 4: frost_wolf 2" Position="20 12.28 -57" Kind="frost_wolf" Count="3" Radius="2.5" Signal="height 4"/>
    <TriggerNode Name="to snow" Position="40 4.42 -23" Shape="box" Size="36 3" Mask="2" Once="false" Signal="snow"/>
    <TriggerNode Name="to fair" Position="44 1.91 -14" Shape="box" Size="30 3" Mask="2" Once="false" Signal="fair"/>
    <TriggerNode Name="to blizzard" Position="-18 11.51 -58" Shape="box" Size="3 26" Mask="2" Once="true" Signal="blizzard"/>
  </ObjectNode>
  <ObjectNode Name="scenery">
    <ObjectNode Name="tent">
      <SceneNode Name="tent_0" Position="-8.6 1.24 39.4" Rotation="0 205 0" Scale="1 1 1" Scene="props/tent.xml"/>
    </ObjectNode>
    <ObjectNode Name="campfire">
      <SceneNode Name="campfire_1" Position="-5 1.05 44" Rotation="0 0 0" Scale="1 1 1" Scene="props/campfire.xml"/>
    </ObjectNode>
    <ObjectNode Name="log">
      <SceneNode Name="log_2" Position="-4.4 1.05 41.4" Rotation="0 -15 0" Scale="0.9 0.9 0.9" Scene="props/log.xml"/>
      <SceneNode Name="log_874" Position="51.78 1.12 6" Rotation="0 277 0" Scale="0.93 0.93 0.93" Scene="props/log.xml"/>
      <SceneNode Name="log_875" Position="-59.64 2.04 3.79" Rotation="0 47 0" Scale="1.07 1.07 1.07" Scene="props/log.xml"/>
    </ObjectNode>
    <ObjectNode Name="birch">
      <SceneNode Name="birch_3" Position="-14.5 1.61 47.5" Rotation="0 40 0" Scale="1 1 1" Scene="props/birch.xml"/>
      <SceneNode Name="birch_10" Position="44 0.85 5.5" Rotation="0 20 0" Scale="1 1 1" Scene="props/birch.xml"/>
      <SceneNode Name="birch_304" Position="-30.84 3.08 80.14" Rotation="0 41 0" Scale="0.83 0.83 0.83" Scene="props/birch.xml"/>
      <SceneNode Name="birch_305" Position="76.94 3.34 43.88" Rotation="0 80 0" Scale="0.8 0.8 0.8" Scene="props/birch.xml"/>
      <SceneNode Name="birch_306" Position="48.67 1.38 -13.71" Rotation="0 21 0" Scale="1.08 1.08 1.08" Scene="props/birch.xml"/>
      <SceneNode Name="birch_307" Position="45.17 2.86 73.04" Rotation="0 201 0" Scale="1.03 1.03 1.03" Scene="props/birch.xml"/>
      <SceneNode Name="birch_308" Position="-77.87 2.93 2.81" Rotation="0 83 0" Scale="1.05 1.05 1.05" Scene="props/birch.xml"/>
      <SceneNode Name="birch_309" Position="33.31 3.84 78.44" Rotation="0 156 0" Scale="1.01 1.01 1.01" Scene="props/birch.xml"/>
      <SceneNode Name="birch_310" Position="-58.59 1.92 39.05" Rotation="0 168 0" Scale="1.03 1.03 1.03" Scene="props/birch.xml"/>
      <SceneNode Name="birch_311" Position="-25.79 1.34 2.97" Rotation="0 342 0" Scale="0.81 0.81 0.81" Scene="props/birch.xml"/>
      <SceneNode Name="birch_312" Position="66.42 0.79 37.3" Rotation="0 149 0" Scale="0.84 0.84 0.84" Scene="props/birch.xml"/>
      <SceneNode Name="birch_313" Position="67.82 2 23.84" Rotation="0 95 0" Scale="0.96 0.96 0.96" Scene="props/birch.xml"/>
      <SceneNode Name="birch_314" Position="55.22 1.21 -4.33" Rotation="0 226 0" Scale="0.98 0.98 0.98" Scene="props/birch.xml"/>
      <SceneNode Name="birch_315" Position="-55.23 3.92 74.08" Rotation="0 220 0" Scale="0.93 0.93 0.93" Scene="props/birch.xml"/>
      <SceneNode Name="birch_316" Position="72 3.05 63.4" Rotation="0 220 0" Scale="1.05 1.05 1.05" Scene="props/birch.xml"/>
      <SceneNode Name="birch_317" Position="-66.9 1.55 -9.79" Rotation="0 208 0" Scale="1.01 1.01 1.01" Scene="props/birch.xml"/>
      <SceneNode Name="birch_318" Position="-72.97 4.43 32" Rotation="0 38 0" Scale="1.05 1.05 1.05" Scene="props/birch.xml"/>
      <SceneNode Name="birch_319" Position="-23.6 0.97 13.1" Rotation="0 151 0" Scale="0.99 0.99 0.99" Scene="props/birch.xml"/>
      <SceneNode Name="birch_320" Position="-71 4.31 40.19" Rotation="0 108 0" Scale="0.91 0.91 0.91" Scene="props/birch.xml"/>
      <SceneNode Name="birch_321" Position="66.6 3.28 54.44" Rotation="0 113 0" Scale="0.91 0.91 0.91" Scene="props/birch.xml"/>
      <SceneNode Name="birch_322" Position="64.37 3.11 64.22" Rotation="0 82 0" Scale="1 1 1" Scene="props/birch.xml"/>
      <SceneNode Name="birch_323" Position="15.66 4 71.36" Rotation="0 230 0" Scale="0.92 0.92 0.92" Scene="props/birch.xml"/>
      <SceneNode Name="birch_324" Position="-75.51 4.13 42.57" Rotation="0 360 0" Scale="0.96 0.96 0.96" Scene="props/birch.xml"/>
      <SceneNode Name="birch_325" Position="70.04 3.38 49.42" Rotation="0 81 0" Scale="0.86 0.86 0.86" Scene="props/birch.xml"/>
      <SceneNode Name="birch_326" Position="-67.5 3.48 33.98" Rotation="0 230 0" Scale="0.89 0.89 0.89" Scene="props/birch.xml"/>
      <SceneNode Name="birch_327" Position="-80.76 2.98 -1.1" Rotation="0 336 0" Scale="0.97 0.97 0.97" Scene="props/birch.xml"/>
      <SceneNode Name="birch_328" Position="21.65 4.15 73.18" Rotation="0 244 0" Scale="0.97 0.97 0.97" Scene="props/birch.xml"/>
      <SceneNode Name="birch_329" Position="52.52 1.33 -7.85" Rotation="0 232 0" Scale="0.83 0.83 0.83" Scene="props/birch.xml"/>
      <SceneNode Name="birch_330" Position="28.8 4.22 76.46" Rotation="0 58 0" Scale="1.03 1.03 1.03" Scene="props/birch.xml"/>
      <SceneNode Name="birch_331" Position="53.51 0.31 57.27" Rotation="0 324 0" Scale="0.94 0.94 0.94" Scene="props/birch.xml"/>
      <SceneNode Name="birch_332" Position="-38.5 3.76 69.87" Rotation="0 71 0" Scale="0.89 0.89 0.89" Scene="props/birch.xml"/>
      <SceneNode Name="birch_333" Position="66.95 1.49 -11.05" Rotation="0 206 0" Scale="0.87 0.87 0.87" Scene="props/birch.xml"/>
      <SceneNode Name="birch_334" Position="-83.33 3.49 31.53" Rotation="0 43 0" Scale="0.98 0.98 0.98" Scene="props/birch.xml"/>
      <SceneNode Name="birch_335" Position="-67.17 1.6 -3.96" Rotation="0 74 0" Scale="1.01 1.01 1.01" Scene="props/birch.xml"/>
      <SceneNode Name="birch_336" Position="59.03 1.32 -1.06" Rotation="0 33 0" Scale="1.02 1.02 1.02" Scene="props/birch.xml"/>
      <SceneNode Name="birch_337" Position="64.93 0.48 27.64" Rotation="0 295 0" Scale="0.85 0.85 0.85" Scene="props/birch.xml"/>
      <SceneNode Name="birch_338" Position="-66 1.43 1.87" Rotation="0 110 0" Scale="0.96 0.96 0.96" Scene="props/birch.xml"/>
      <SceneNode Name="birch_339" Position="38.59 1.73 -10.67" Rotation="0 175 0" Scale="0.81 0.81 0.81" Scene="props/birch.xml"/>
      <SceneNode Name="birch_340" Position="-26.98 0.2 -20.2" Rotation="0 24 0" Scale="0.88 0.88 0.88" Scene="props/birch.xml"/>
      <SceneNode Name="birch_341" Position="-65.25 2.36 26.49" Rotation="0 100 0" Scale="1.1 1.1 1.1" Scene="props/birch.xml"/>
      <SceneNode Name="birch_342" Position="-23.83 3.14 73.85" Rotation="0 319 0" Scale="0.84 0.84 0.84" Scene="props/birch.xml"/>
      <SceneNode Name="birch_343" Position="-82.49 3.09 -5.28" Rotation="0 354 0" Scale="1.03 1.03 1.03" Scene="props/birch.xml"/>
      <SceneNode Name="birch_344" Position="-53.92 3.77 65.83" Rotation="0 149 0" Scale="1.07 1.07 1.07" Scene="props/birch.xml"/>
      <SceneNode Name="birch_345" Position="-66.39 1.69 8.5" Rotation="0 266 0" Scale="0.92 0.92 0.92" Scene="props/birch.xml"/>
      <SceneNode Name="birch_346" Position="6.77 2.32 69.65" Rotation="0 342 0" Scale="1.07 1.07 1.07" Scene="props/birch.xml"/>
      <SceneNode Name="birch_347" Position="63.17 0.37 45.19" Rotation="0 133 0" Scale="1.06 1.06 1.06" Scene="props/birch.xml"/>
      <SceneNode Name="birch_348" Position="28.71 1.58 -14.84" Rotation="0 338 0" Scale="0.99 0.99 0.99" Scene="props/birch.xml"/>
      <SceneNode Name="birch_349" Position="70.57 3.7 57.29" Rotation="0 230 0" Scale="0.91 0.91 0.91" Scene="props/birch.xml"/>
      <SceneNode Name="birch_350" Position="-62.67 2.1 34.27" Rotation="0 162 0" Scale="0.8 0.8 0.8" Scene="props/birch.xml"/>
      <SceneNode Name="birch_351" Position="-61.88 3.15 44.86" Rotation="0 322 0" Scale="0.84 0.84 0.84" Scene="props/birch.xml"/>
      <SceneNode Name="birch_352" Position="68.89 1.71 -0.59" Rotation="0 47 0" Scale="1.02 1.02 1.02" Scene="props/birch.xml"/>
      <SceneNode Name="birch_353" Position="-26.59 3.06 77.79" Rotation="0 354 0" Scale="1.08 1.08 1.08" Scene="props/birch.xml"/>
      <SceneNode Name="birch_354" Position="73.97 3.08 37.54" Rotation="0 99 0" Scale="0.96 0.96 0.96" Scene="props/birch.xml"/>
      <SceneNode Name="birch_355" Position="-86.04 3.28 16.97" Rotation="0 232 0" Scale="1.02 1.02 1.02" Scene="props/birch.xml"/>
    </ObjectNode>
    <ObjectNode Name="cherry">
      <SceneNode Name="cherry_4" Position="-2.5 0.45 35.5" Rotation="0 0 0" Scale="0.95 0.95 0.95" Scene="props/cherry.xml"/>
      <SceneNode Name="cherry_6" Position="-55.5 2.97 10.5" Rotation="0 0 0" Scale="1.15 1.15 1.15" Scene="props/cherry.xml"/>
      <SceneNode Name="cherry_7" Position="-45.5 3.11 5.5" Rotation="0 70 0" Scale="1 1 1" Scene="props/cherry.xml"/>
      <SceneNode Name="cherry_8" Position="-34.5 2.45 14" Rotation="0 160 0" Scale="1.05 1.05 1.05" Scene="props/cherry.xml"/>
      <SceneNode Name="cherry_9" Position="28.5 0.25 6.5" Rotation="0 20 0" Scale="1 1 1" Scene="props/cherry.xml"/>
    </ObjectNode>
    <ObjectNode Name="jetty">
      <SceneNode Name="jetty_5" Position="7 0.26 45.3" Rotation="0 -82 0" Scale="1 1 1" Scene="props/jetty.xml"/>
    </ObjectNode>
    <ObjectNode Name="pillar_broken">
      <SceneNode Name="pillar_broken_11" Position="-40.74 3.15 18.45" Rotation="0 -25 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_12" Position="-43.55 3.23 21.26" Rotation="0 -65 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_13" Position="-48.9 3.02 21.02" Rotation="0 -120 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_15" Position="-48.9 3.2 10.98" Rotation="0 -240 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_17" Position="41.26 0.41 16.45" Rotation="0 -25 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_18" Position="38.45 0.39 19.26" Rotation="0 -65 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_19" Position="33.1 0.35 19.02" Rotation="0 -120 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_21" Position="33.1 0.57 8.98" Rotation="0 -240 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_23" Position="13.26 12.23 -57.55" Rotation="0 -25 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_24" Position="10.45 12.17 -54.74" Rotation="0 -65 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_25" Position="5.1 11.99 -54.98" Rotation="0 -120 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
      <SceneNode Name="pillar_broken_27" Position="5.1 12.16 -65.02" Rotation="0 -240 0" Scale="0.9 0.9 0.9" Scene="props/pillar_broken.xml"/>
    </ObjectNode>
    <ObjectNode Name="pillar">
      <SceneNode Name="pillar_14" Position="-51.26 3.18 13.55" Rotation="0 -205 0" Scale="0.9 0.9 0.9" Scene="props/pillar.xml"/>
      <SceneNode Name="pillar_16" Position="-41.56 3 12.27" Rotation="0 -320 0" Scale="0.9 0.9 0.9" Scene="props/pillar.xml"/>
      <SceneNode Name="pillar_20" Position="30.74 0.43 11.55" Rotation="0 -205 0" Scale="0.9 0.9 0.9" Scene="props/pillar.xml"/>
      <SceneNode Name="pillar_22" Position="40.44 0.49 10.27" Rotation="0 -320 0" Scale="0.9 0.9 0.9" Scene="props/pillar.xml"/>
      <SceneNode Name="pillar_26" Position="2.74 12.04 -62.45" Rotation="0 -205 0" Scale="0.9 0.9 0.9" Scene="props/pillar.xml"/>
      <SceneNode Name="pillar_28" Position="12.44 12.35 -63.73" Rotation="0 -320 0" Scale="0.9 0.9 0.9" Scene="props/pillar.xml"/>
    </ObjectNode>
    <ObjectNode Name="pine">
      <SceneNode Name="pine_29" Position="-62.79 13.16 -66.51" Rotation="0 98 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_30" Position="-63.77 13.43 -74.12" Rotation="0 113 0" Scale="1.05 1.05 1.05" Scene="props/pine.xml"/>
      <SceneNode Name="pine_31" Position="-2.85 6.17 -45.4" Rotation="0 227 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_32" Position="83.64 3.47 -15.02" Rotation="0 225 0" Scale="1.03 1.03 1.03" Scene="props/pine.xml"/>
      <SceneNode Name="pine_33" Position="-29.54 20.29 -86.95" Rotation="0 183 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_34" Position="-26.31 20.26 -85.47" Rotation="0 55 0" Scale="0.9 0.9 0.9" Scene="props/pine.xml"/>
      <SceneNode Name="pine_35" Position="-79.15 8.16 -24.08" Rotation="0 298 0" Scale="1 1 1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_36" Position="44.57 20.05 -85.36" Rotation="0 96 0" Scale="1.1 1.1 1.1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_37" Position="-51.13 13.09 -73.29" Rotation="0 48 0" Scale="1.08 1.08 1.08" Scene="props/pine.xml"/>
      <SceneNode Name="pine_38" Position="-28.06 19.55 -79.11" Rotation="0 270 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_39" Position="-37.84 20.21 -88.62" Rotation="0 105 0" Scale="1.08 1.08 1.08" Scene="props/pine.xml"/>
      <SceneNode Name="pine_40" Position="-58.57 6.1 -27.4" Rotation="0 321 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_41" Position="49.03 6.78 -34.7" Rotation="0 199 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_42" Position="61.31 12.28 -56.06" Rotation="0 270 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_43" Position="-62.61 12.63 -62.64" Rotation="0 347 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_44" Position="37.01 19.2 -80.25" Rotation="0 36 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_45" Position="64.83 12.93 -54.8" Rotation="0 81 0" Scale="1 1 1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_46" Position="61.03 2.92 66.56" Rotation="0 167 0" Scale="1.12 1.12 1.12" Scene="props/pine.xml"/>
      <SceneNode Name="pine_47" Position="9.71 19.68 -87.26" Rotation="0 156 0" Scale="0.93 0.93 0.93" Scene="props/pine.xml"/>
      <SceneNode Name="pine_48" Position="18.04 12.98 -68.6" Rotation="0 8 0" Scale="1.12 1.12 1.12" Scene="props/pine.xml"/>
      <SceneNode Name="pine_49" Position="41.41 19.56 -82.41" Rotation="0 56 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_50" Position="42.9 18.84 -79.21" Rotation="0 23 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_51" Position="48.75 12.38 -73.22" Rotation="0 74 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_52" Position="-73.93 14.29 -51.96" Rotation="0 82 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_53" Position="73.38 8.11 -33.13" Rotation="0 323 0" Scale="0.96 0.96 0.96" Scene="props/pine.xml"/>
      <SceneNode Name="pine_54" Position="-66.32 3.82 43.65" Rotation="0 29 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_55" Position="-47.5 11.65 -61.57" Rotation="0 25 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_56" Position="56.92 13.05 -66.49" Rotation="0 103 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_57" Position="-58.34 20.12 -83.8" Rotation="0 194 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_58" Position="69.51 13.97 -50.39" Rotation="0 140 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_59" Position="-42.81 11.55 -65.99" Rotation="0 306 0" Scale="1.09 1.09 1.09" Scene="props/pine.xml"/>
      <SceneNode Name="pine_60" Position="-22.4 19.64 -80.33" Rotation="0 132 0" Scale="1.21 1.21 1.21" Scene="props/pine.xml"/>
      <SceneNode Name="pine_61" Position="70.66 14.41 -66.72" Rotation="0 119 0" Scale="0.98 0.98 0.98" Scene="props/pine.xml"/>
      <SceneNode Name="pine_62" Position="51.85 6.88 -28.87" Rotation="0 234 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_63" Position="53.43 19.71 -84.99" Rotation="0 7 0" Scale="0.77 0.77 0.77" Scene="props/pine.xml"/>
      <SceneNode Name="pine_64" Position="-47.57 20.21 -84.96" Rotation="0 351 0" Scale="0.85 0.85 0.85" Scene="props/pine.xml"/>
      <SceneNode Name="pine_65" Position="-32.98 20.2 -87.31" Rotation="0 250 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_66" Position="19.86 19.52 -86.32" Rotation="0 112 0" Scale="0.92 0.92 0.92" Scene="props/pine.xml"/>
      <SceneNode Name="pine_67" Position="59.21 7.13 -34.71" Rotation="0 150 0" Scale="0.81 0.81 0.81" Scene="props/pine.xml"/>
      <SceneNode Name="pine_68" Position="76.49 13.73 -48.13" Rotation="0 203 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_69" Position="-75.03 13.59 -65.4" Rotation="0 22 0" Scale="0.78 0.78 0.78" Scene="props/pine.xml"/>
      <SceneNode Name="pine_70" Position="71.36 14.23 -59.78" Rotation="0 195 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_71" Position="28.19 19.34 -79.66" Rotation="0 251 0" Scale="1.08 1.08 1.08" Scene="props/pine.xml"/>
      <SceneNode Name="pine_72" Position="-71.68 13.43 -64.85" Rotation="0 176 0" Scale="1.14 1.14 1.14" Scene="props/pine.xml"/>
      <SceneNode Name="pine_73" Position="-20.4 8.13 -44.11" Rotation="0 312 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_74" Position="30.17 19.43 -83.98" Rotation="0 109 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_75" Position="-45.4 12.34 -72.38" Rotation="0 244 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_76" Position="73.31 8.3 -43.01" Rotation="0 296 0" Scale="1.04 1.04 1.04" Scene="props/pine.xml"/>
      <SceneNode Name="pine_77" Position="28.28 6.61 -42.71" Rotation="0 181 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_78" Position="-72.94 8.16 -39.97" Rotation="0 52 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_79" Position="73.09 8.87 -38.48" Rotation="0 102 0" Scale="0.94 0.94 0.94" Scene="props/pine.xml"/>
      <SceneNode Name="pine_80" Position="6.9 6.27 -25.38" Rotation="0 117 0" Scale="0.91 0.91 0.91" Scene="props/pine.xml"/>
      <SceneNode Name="pine_81" Position="9.7 19.91 -78.97" Rotation="0 24 0" Scale="1.19 1.19 1.19" Scene="props/pine.xml"/>
      <SceneNode Name="pine_82" Position="83.29 14.44 -51.44" Rotation="0 20 0" Scale="1.01 1.01 1.01" Scene="props/pine.xml"/>
      <SceneNode Name="pine_83" Position="-67.51 13.43 -68.29" Rotation="0 153 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_84" Position="67.98 6.79 -25.48" Rotation="0 338 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_85" Position="14.49 19.9 -86.08" Rotation="0 50 0" Scale="1.16 1.16 1.16" Scene="props/pine.xml"/>
      <SceneNode Name="pine_86" Position="-42.64 11.82 -61.73" Rotation="0 35 0" Scale="1.14 1.14 1.14" Scene="props/pine.xml"/>
      <SceneNode Name="pine_87" Position="83.21 3 -1.1" Rotation="0 16 0" Scale="1.12 1.12 1.12" Scene="props/pine.xml"/>
      <SceneNode Name="pine_88" Position="79.8 9.01 -24.48" Rotation="0 224 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_89" Position="-55.22 20.12 -81.12" Rotation="0 10 0" Scale="0.96 0.96 0.96" Scene="props/pine.xml"/>
      <SceneNode Name="pine_90" Position="35.62 2.87 71.82" Rotation="0 324 0" Scale="1.12 1.12 1.12" Scene="props/pine.xml"/>
      <SceneNode Name="pine_91" Position="-55.76 12.96 -69.26" Rotation="0 280 0" Scale="1.11 1.11 1.11" Scene="props/pine.xml"/>
      <SceneNode Name="pine_92" Position="65.16 7.27 -45.83" Rotation="0 123 0" Scale="1.19 1.19 1.19" Scene="props/pine.xml"/>
      <SceneNode Name="pine_93" Position="9.74 13.02 -74.02" Rotation="0 246 0" Scale="1.22 1.22 1.22" Scene="props/pine.xml"/>
      <SceneNode Name="pine_94" Position="73.76 3.4 53.2" Rotation="0 18 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_95" Position="62.35 6.99 -26.83" Rotation="0 71 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_96" Position="-70.16 13.43 -71.22" Rotation="0 295 0" Scale="1.16 1.16 1.16" Scene="props/pine.xml"/>
      <SceneNode Name="pine_97" Position="73.83 14.52 -71.51" Rotation="0 327 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_98" Position="-58.55 13.67 -71.8" Rotation="0 145 0" Scale="1.01 1.01 1.01" Scene="props/pine.xml"/>
      <SceneNode Name="pine_99" Position="72.06 14.04 -55.05" Rotation="0 227 0" Scale="1.16 1.16 1.16" Scene="props/pine.xml"/>
      <SceneNode Name="pine_100" Position="46.52 12.46 -47.9" Rotation="0 350 0" Scale="1.18 1.18 1.18" Scene="props/pine.xml"/>
      <SceneNode Name="pine_101" Position="-3.31 20.15 -80.13" Rotation="0 230 0" Scale="1.22 1.22 1.22" Scene="props/pine.xml"/>
      <SceneNode Name="pine_102" Position="-77.41 13.87 -62.63" Rotation="0 207 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_103" Position="-19.87 11.83 -68" Rotation="0 92 0" Scale="1.01 1.01 1.01" Scene="props/pine.xml"/>
      <SceneNode Name="pine_104" Position="-70.17 13.54 -58.52" Rotation="0 312 0" Scale="1.18 1.18 1.18" Scene="props/pine.xml"/>
      <SceneNode Name="pine_105" Position="-14.4 2.36 65.44" Rotation="0 138 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_106" Position="-52.85 20.18 -88.69" Rotation="0 60 0" Scale="0.77 0.77 0.77" Scene="props/pine.xml"/>
      <SceneNode Name="pine_107" Position="-66.43 6.53 -40.72" Rotation="0 219 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_108" Position="-17.21 19.57 -81.74" Rotation="0 41 0" Scale="0.94 0.94 0.94" Scene="props/pine.xml"/>
      <SceneNode Name="pine_109" Position="26.6 12.47 -65.67" Rotation="0 68 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_110" Position="-2.64 12.12 -67.65" Rotation="0 349 0" Scale="0.86 0.86 0.86" Scene="props/pine.xml"/>
      <SceneNode Name="pine_111" Position="-34.6 12.08 -46.99" Rotation="0 303 0" Scale="1.18 1.18 1.18" Scene="props/pine.xml"/>
      <SceneNode Name="pine_112" Position="-21.7 20.07 -85.34" Rotation="0 295 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_113" Position="63.19 6.99 -30.13" Rotation="0 349 0" Scale="0.92 0.92 0.92" Scene="props/pine.xml"/>
      <SceneNode Name="pine_114" Position="39.62 3.09 73.15" Rotation="0 134 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_115" Position="-75.77 3.61 -18.95" Rotation="0 186 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_116" Position="-2.71 12.51 -73.17" Rotation="0 123 0" Scale="0.9 0.9 0.9" Scene="props/pine.xml"/>
      <SceneNode Name="pine_117" Position="9.96 6.22 -39.97" Rotation="0 179 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_118" Position="-12.76 7.07 -39.17" Rotation="0 187 0" Scale="1.21 1.21 1.21" Scene="props/pine.xml"/>
      <SceneNode Name="pine_119" Position="46.42 12.6 -53.86" Rotation="0 12 0" Scale="1.23 1.23 1.23" Scene="props/pine.xml"/>
      <SceneNode Name="pine_120" Position="14.52 4.19 75.14" Rotation="0 308 0" Scale="1.12 1.12 1.12" Scene="props/pine.xml"/>
      <SceneNode Name="pine_121" Position="-80.93 14.17 -56.56" Rotation="0 167 0" Scale="1.1 1.1 1.1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_122" Position="-40.94 12.16 -73.61" Rotation="0 97 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_123" Position="-58.46 12.28 -53.19" Rotation="0 251 0" Scale="0.91 0.91 0.91" Scene="props/pine.xml"/>
      <SceneNode Name="pine_124" Position="47.2 12.63 -65.16" Rotation="0 175 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_125" Position="-55.49 12.12 -64.77" Rotation="0 182 0" Scale="1.23 1.23 1.23" Scene="props/pine.xml"/>
      <SceneNode Name="pine_126" Position="68.24 14.27 -71.39" Rotation="0 224 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_127" Position="-36.55 19.92 -79.87" Rotation="0 234 0" Scale="0.87 0.87 0.87" Scene="props/pine.xml"/>
      <SceneNode Name="pine_128" Position="-57.74 6.03 -40.9" Rotation="0 17 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_129" Position="30.81 11.94 -63.54" Rotation="0 69 0" Scale="1.05 1.05 1.05" Scene="props/pine.xml"/>
      <SceneNode Name="pine_130" Position="-69.24 3.31 22.35" Rotation="0 270 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_131" Position="5.73 6.15 -29.1" Rotation="0 119 0" Scale="1.1 1.1 1.1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_132" Position="22.51 12.93 -69.21" Rotation="0 264 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_133" Position="-79.01 14.52 -48.87" Rotation="0 183 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_134" Position="78.33 14.39 -61.57" Rotation="0 182 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_135" Position="33.94 19.69 -88.45" Rotation="0 202 0" Scale="0.99 0.99 0.99" Scene="props/pine.xml"/>
      <SceneNode Name="pine_136" Position="-11.11 19.14 -77.33" Rotation="0 102 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_137" Position="-73.4 3.85 26.77" Rotation="0 215 0" Scale="1.1 1.1 1.1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_138" Position="26.23 12.41 -62.15" Rotation="0 1 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_139" Position="74.21 8.65 -26.53" Rotation="0 148 0" Scale="0.96 0.96 0.96" Scene="props/pine.xml"/>
      <SceneNode Name="pine_140" Position="3 20.18 -86.02" Rotation="0 102 0" Scale="1.09 1.09 1.09" Scene="props/pine.xml"/>
      <SceneNode Name="pine_141" Position="80.38 14 -47.44" Rotation="0 81 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_142" Position="68.03 1.25 33.58" Rotation="0 42 0" Scale="1.11 1.11 1.11" Scene="props/pine.xml"/>
      <SceneNode Name="pine_143" Position="9.31 19.72 -82.34" Rotation="0 329 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_144" Position="-74.25 8.14 -29.6" Rotation="0 297 0" Scale="0.93 0.93 0.93" Scene="props/pine.xml"/>
      <SceneNode Name="pine_145" Position="-70.4 7.79 -25.34" Rotation="0 18 0" Scale="0.86 0.86 0.86" Scene="props/pine.xml"/>
      <SceneNode Name="pine_146" Position="22.49 19.6 -88.26" Rotation="0 240 0" Scale="1.05 1.05 1.05" Scene="props/pine.xml"/>
      <SceneNode Name="pine_147" Position="-40.86 20.08 -80.06" Rotation="0 144 0" Scale="1.03 1.03 1.03" Scene="props/pine.xml"/>
      <SceneNode Name="pine_148" Position="-76.97 14.32 -54.64" Rotation="0 198 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_149" Position="-38.63 11.96 -67.54" Rotation="0 236 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_150" Position="18.06 6.21 -38.43" Rotation="0 203 0" Scale="1.01 1.01 1.01" Scene="props/pine.xml"/>
      <SceneNode Name="pine_151" Position="-83.21 3.68 -16.81" Rotation="0 188 0" Scale="0.86 0.86 0.86" Scene="props/pine.xml"/>
      <SceneNode Name="pine_152" Position="-77.71 8.21 -38.61" Rotation="0 270 0" Scale="0.88 0.88 0.88" Scene="props/pine.xml"/>
      <SceneNode Name="pine_153" Position="74.62 14.48 -61.61" Rotation="0 75 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_154" Position="57.81 19.58 -83.14" Rotation="0 150 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_155" Position="26.58 12.74 -71.64" Rotation="0 162 0" Scale="1.24 1.24 1.24" Scene="props/pine.xml"/>
      <SceneNode Name="pine_156" Position="-18.91 11.23 -55.48" Rotation="0 71 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_157" Position="42.39 6.9 -40.73" Rotation="0 164 0" Scale="1.11 1.11 1.11" Scene="props/pine.xml"/>
      <SceneNode Name="pine_158" Position="70.33 7.6 -29.89" Rotation="0 153 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_159" Position="4.2 19.89 -80.46" Rotation="0 71 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_160" Position="-75.34 13.88 -58.03" Rotation="0 61 0" Scale="1.01 1.01 1.01" Scene="props/pine.xml"/>
      <SceneNode Name="pine_161" Position="-47.02 3.51 74.37" Rotation="0 18 0" Scale="0.92 0.92 0.92" Scene="props/pine.xml"/>
      <SceneNode Name="pine_162" Position="25.67 5.72 -30.2" Rotation="0 244 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_163" Position="67.15 6.98 -31.98" Rotation="0 74 0" Scale="1.23 1.23 1.23" Scene="props/pine.xml"/>
      <SceneNode Name="pine_164" Position="52.26 12.64 -59.33" Rotation="0 261 0" Scale="0.87 0.87 0.87" Scene="props/pine.xml"/>
      <SceneNode Name="pine_165" Position="73.13 13.88 -48.42" Rotation="0 308 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_166" Position="-74.14 8.58 -25.57" Rotation="0 67 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_167" Position="37.51 19.72 -83.97" Rotation="0 88 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_168" Position="-54.53 13.4 -72.21" Rotation="0 143 0" Scale="0.86 0.86 0.86" Scene="props/pine.xml"/>
      <SceneNode Name="pine_169" Position="5.26 12.33 -73.4" Rotation="0 1 0" Scale="1.04 1.04 1.04" Scene="props/pine.xml"/>
      <SceneNode Name="pine_170" Position="41.12 2.92 78.73" Rotation="0 245 0" Scale="0.91 0.91 0.91" Scene="props/pine.xml"/>
      <SceneNode Name="pine_171" Position="-15.68 18.56 -76.94" Rotation="0 225 0" Scale="1.11 1.11 1.11" Scene="props/pine.xml"/>
      <SceneNode Name="pine_172" Position="22.9 12.92 -73.05" Rotation="0 161 0" Scale="1.22 1.22 1.22" Scene="props/pine.xml"/>
      <SceneNode Name="pine_173" Position="76.48 14.64 -68.31" Rotation="0 115 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_174" Position="21.44 11.96 -51.97" Rotation="0 150 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_175" Position="-78.37 4.25 49.36" Rotation="0 142 0" Scale="1.11 1.11 1.11" Scene="props/pine.xml"/>
      <SceneNode Name="pine_176" Position="63.86 12.96 -51.85" Rotation="0 77 0" Scale="1.04 1.04 1.04" Scene="props/pine.xml"/>
      <SceneNode Name="pine_177" Position="-52.82 5.96 -42.63" Rotation="0 85 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_178" Position="-65.72 13.72 -56.7" Rotation="0 72 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_179" Position="66.16 14.17 -64.86" Rotation="0 267 0" Scale="1.14 1.14 1.14" Scene="props/pine.xml"/>
      <SceneNode Name="pine_180" Position="32.06 12.06 -72.61" Rotation="0 334 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_181" Position="53.8 12.63 -70.47" Rotation="0 353 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_182" Position="42.8 12.32 -68.03" Rotation="0 42 0" Scale="1.25 1.25 1.25" Scene="props/pine.xml"/>
      <SceneNode Name="pine_183" Position="-76.87 13.85 -72.39" Rotation="0 37 0" Scale="1.21 1.21 1.21" Scene="props/pine.xml"/>
      <SceneNode Name="pine_184" Position="43.58 12.48 -58.12" Rotation="0 220 0" Scale="1.16 1.16 1.16" Scene="props/pine.xml"/>
      <SceneNode Name="pine_185" Position="31.6 11.82 -66.85" Rotation="0 143 0" Scale="0.94 0.94 0.94" Scene="props/pine.xml"/>
      <SceneNode Name="pine_186" Position="0.13 20.03 -80.56" Rotation="0 77 0" Scale="0.77 0.77 0.77" Scene="props/pine.xml"/>
      <SceneNode Name="pine_187" Position="63.05 13.97 -73.27" Rotation="0 119 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_188" Position="81.08 9.07 -33.92" Rotation="0 347 0" Scale="0.88 0.88 0.88" Scene="props/pine.xml"/>
      <SceneNode Name="pine_189" Position="-45.52 11.9 -51.71" Rotation="0 337 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_190" Position="-12.42 2.94 69.7" Rotation="0 238 0" Scale="0.9 0.9 0.9" Scene="props/pine.xml"/>
      <SceneNode Name="pine_191" Position="81.51 3.21 37.28" Rotation="0 333 0" Scale="0.93 0.93 0.93" Scene="props/pine.xml"/>
      <SceneNode Name="pine_192" Position="-33.62 11.64 -57.77" Rotation="0 157 0" Scale="1.1 1.1 1.1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_193" Position="20.84 19.81 -81.74" Rotation="0 140 0" Scale="0.91 0.91 0.91" Scene="props/pine.xml"/>
      <SceneNode Name="pine_194" Position="79.79 14.24 -54.97" Rotation="0 275 0" Scale="0.86 0.86 0.86" Scene="props/pine.xml"/>
      <SceneNode Name="pine_195" Position="6.46 19.69 -85.64" Rotation="0 69 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_196" Position="-74.6 8.2 -33.31" Rotation="0 21 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_197" Position="-80.38 3.42 13.23" Rotation="0 159 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_198" Position="-55.32 6.12 -24.76" Rotation="0 99 0" Scale="0.91 0.91 0.91" Scene="props/pine.xml"/>
      <SceneNode Name="pine_199" Position="-33.52 6.47 -28.14" Rotation="0 191 0" Scale="0.98 0.98 0.98" Scene="props/pine.xml"/>
      <SceneNode Name="pine_200" Position="-9.71 11.79 -70.81" Rotation="0 81 0" Scale="1.14 1.14 1.14" Scene="props/pine.xml"/>
      <SceneNode Name="pine_201" Position="80.27 14.14 -58.5" Rotation="0 3 0" Scale="1.05 1.05 1.05" Scene="props/pine.xml"/>
      <SceneNode Name="pine_202" Position="-49.76 5.93 -31.76" Rotation="0 315 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_203" Position="-31.59 19.99 -90.19" Rotation="0 195 0" Scale="1.14 1.14 1.14" Scene="props/pine.xml"/>
      <SceneNode Name="pine_204" Position="-11.11 11.43 -50.63" Rotation="0 47 0" Scale="1.09 1.09 1.09" Scene="props/pine.xml"/>
      <SceneNode Name="pine_205" Position="-62.8 12.96 -54.52" Rotation="0 66 0" Scale="0.77 0.77 0.77" Scene="props/pine.xml"/>
      <SceneNode Name="pine_206" Position="79.01 3.6 -15.83" Rotation="0 348 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_207" Position="33.45 19.45 -82.49" Rotation="0 69 0" Scale="1.21 1.21 1.21" Scene="props/pine.xml"/>
      <SceneNode Name="pine_208" Position="-12.84 7.1 -27.77" Rotation="0 61 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_209" Position="-47.64 5.95 -35.82" Rotation="0 307 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_210" Position="-57.93 3.41 57.34" Rotation="0 354 0" Scale="0.8 0.8 0.8" Scene="props/pine.xml"/>
      <SceneNode Name="pine_211" Position="-4.47 6.43 -42.3" Rotation="0 283 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_212" Position="-6.33 11.85 -54.37" Rotation="0 185 0" Scale="1 1 1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_213" Position="-66.43 6.5 -44.59" Rotation="0 45 0" Scale="0.81 0.81 0.81" Scene="props/pine.xml"/>
      <SceneNode Name="pine_214" Position="30.15 5.71 -29.8" Rotation="0 301 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_215" Position="-10.59 19.84 -86.91" Rotation="0 95 0" Scale="1.18 1.18 1.18" Scene="props/pine.xml"/>
      <SceneNode Name="pine_216" Position="49.56 12.52 -67.41" Rotation="0 332 0" Scale="1.23 1.23 1.23" Scene="props/pine.xml"/>
      <SceneNode Name="pine_217" Position="59.63 13.55 -69.75" Rotation="0 281 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_218" Position="76.33 8.53 -29.36" Rotation="0 182 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_219" Position="-67.35 13.9 -53.16" Rotation="0 114 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_220" Position="-5.39 7.04 -39.15" Rotation="0 216 0" Scale="1.06 1.06 1.06" Scene="props/pine.xml"/>
      <SceneNode Name="pine_221" Position="65.69 7.37 -35.08" Rotation="0 33 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_222" Position="-44.97 6.4 -42.87" Rotation="0 282 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_223" Position="-7.91 10.89 -47.73" Rotation="0 22 0" Scale="1 1 1" Scene="props/pine.xml"/>
      <SceneNode Name="pine_224" Position="65.68 7.09 -40.77" Rotation="0 243 0" Scale="1.05 1.05 1.05" Scene="props/pine.xml"/>
      <SceneNode Name="pine_225" Position="54.49 7.16 -33.22" Rotation="0 239 0" Scale="1.09 1.09 1.09" Scene="props/pine.xml"/>
      <SceneNode Name="pine_226" Position="28.69 19.57 -87.36" Rotation="0 169 0" Scale="0.98 0.98 0.98" Scene="props/pine.xml"/>
      <SceneNode Name="pine_227" Position="75.5 14.57 -64.65" Rotation="0 119 0" Scale="1.04 1.04 1.04" Scene="props/pine.xml"/>
      <SceneNode Name="pine_228" Position="-40.7 6.39 -41.4" Rotation="0 13 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_229" Position="-39.69 20.56 -85.17" Rotation="0 227 0" Scale="0.79 0.79 0.79" Scene="props/pine.xml"/>
      <SceneNode Name="pine_230" Position="-54.21 12.02 -53.17" Rotation="0 11 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_231" Position="39.16 12.45 -48.67" Rotation="0 105 0" Scale="0.81 0.81 0.81" Scene="props/pine.xml"/>
      <SceneNode Name="pine_232" Position="-78.06 3.12 -4.28" Rotation="0 306 0" Scale="0.96 0.96 0.96" Scene="props/pine.xml"/>
      <SceneNode Name="pine_233" Position="-42.89 20.62 -83.47" Rotation="0 197 0" Scale="0.85 0.85 0.85" Scene="props/pine.xml"/>
      <SceneNode Name="pine_234" Position="59.14 7.12 -24.19" Rotation="0 177 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_235" Position="22.01 5.66 -29.48" Rotation="0 144 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_236" Position="26.39 11.8 -50.65" Rotation="0 59 0" Scale="0.96 0.96 0.96" Scene="props/pine.xml"/>
      <SceneNode Name="pine_237" Position="34.65 12.03 -61.25" Rotation="0 286 0" Scale="1.13 1.13 1.13" Scene="props/pine.xml"/>
      <SceneNode Name="pine_238" Position="-30.18 11.62 -57.16" Rotation="0 135 0" Scale="0.85 0.85 0.85" Scene="props/pine.xml"/>
      <SceneNode Name="pine_239" Position="16.07 20.06 -79.25" Rotation="0 202 0" Scale="0.9 0.9 0.9" Scene="props/pine.xml"/>
      <SceneNode Name="pine_240" Position="-37.05 11.66 -54.36" Rotation="0 265 0" Scale="1.08 1.08 1.08" Scene="props/pine.xml"/>
      <SceneNode Name="pine_241" Position="-71.79 4.54 48.71" Rotation="0 126 0" Scale="0.78 0.78 0.78" Scene="props/pine.xml"/>
      <SceneNode Name="pine_242" Position="37.12 19.83 -89.66" Rotation="0 339 0" Scale="1.24 1.24 1.24" Scene="props/pine.xml"/>
      <SceneNode Name="pine_243" Position="-69.68 6.97 -30.25" Rotation="0 289 0" Scale="0.9 0.9 0.9" Scene="props/pine.xml"/>
      <SceneNode Name="pine_244" Position="31.49 6.57 -46.27" Rotation="0 309 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_245" Position="-32.33 19.66 -79.88" Rotation="0 324 0" Scale="1.13 1.13 1.13" Scene="props/pine.xml"/>
      <SceneNode Name="pine_246" Position="-0.45 6.82 -40.16" Rotation="0 315 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_247" Position="74.63 3.14 -14.37" Rotation="0 76 0" Scale="1.19 1.19 1.19" Scene="props/pine.xml"/>
      <SceneNode Name="pine_248" Position="76.28 8.89 -38.32" Rotation="0 52 0" Scale="1.18 1.18 1.18" Scene="props/pine.xml"/>
      <SceneNode Name="pine_249" Position="69.34 2.31 -19.65" Rotation="0 197 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_250" Position="67.37 13.35 -58.83" Rotation="0 13 0" Scale="1.14 1.14 1.14" Scene="props/pine.xml"/>
      <SceneNode Name="pine_251" Position="-71.34 14.11 -49.7" Rotation="0 181 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_252" Position="-72.17 2.95 12.09" Rotation="0 337 0" Scale="1.04 1.04 1.04" Scene="props/pine.xml"/>
      <SceneNode Name="pine_253" Position="61.15 12.53 -62.36" Rotation="0 156 0" Scale="1.03 1.03 1.03" Scene="props/pine.xml"/>
      <SceneNode Name="pine_254" Position="67.34 1.99 45.69" Rotation="0 274 0" Scale="1.03 1.03 1.03" Scene="props/pine.xml"/>
      <SceneNode Name="pine_255" Position="-39.27 2.01 59.4" Rotation="0 40 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_256" Position="64.57 14.17 -70" Rotation="0 48 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_257" Position="-40.41 6.69 -29.49" Rotation="0 263 0" Scale="0.86 0.86 0.86" Scene="props/pine.xml"/>
      <SceneNode Name="pine_258" Position="-56.94 13.71 -75.84" Rotation="0 170 0" Scale="1.07 1.07 1.07" Scene="props/pine.xml"/>
      <SceneNode Name="pine_259" Position="-15.71 11.96 -68.5" Rotation="0 60 0" Scale="0.89 0.89 0.89" Scene="props/pine.xml"/>
      <SceneNode Name="pine_260" Position="-8.57 7.18 -28.2" Rotation="0 115 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_261" Position="52.95 12.39 -64.64" Rotation="0 184 0" Scale="0.92 0.92 0.92" Scene="props/pine.xml"/>
      <SceneNode Name="pine_262" Position="76.06 14.19 -55.32" Rotation="0 249 0" Scale="1.13 1.13 1.13" Scene="props/pine.xml"/>
      <SceneNode Name="pine_263" Position="37.93 11.88 -67.53" Rotation="0 38 0" Scale="0.84 0.84 0.84" Scene="props/pine.xml"/>
      <SceneNode Name="pine_264" Position="75.59 3.42 26.47" Rotation="0 108 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_265" Position="-31.56 11.55 -49.21" Rotation="0 222 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_266" Position="-26.28 12 -67.92" Rotation="0 91 0" Scale="0.97 0.97 0.97" Scene="props/pine.xml"/>
      <SceneNode Name="pine_267" Position="8.87 5.82 -28.62" Rotation="0 175 0" Scale="1.05 1.05 1.05" Scene="props/pine.xml"/>
      <SceneNode Name="pine_268" Position="-8.67 20.07 -83.61" Rotation="0 168 0" Scale="0.81 0.81 0.81" Scene="props/pine.xml"/>
      <SceneNode Name="pine_269" Position="-48.2 3.94 66.31" Rotation="0 125 0" Scale="1.15 1.15 1.15" Scene="props/pine.xml"/>
      <SceneNode Name="pine_270" Position="-33.2 12.41 -66.58" Rotation="0 357 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_271" Position="31.54 2.66 71.47" Rotation="0 242 0" Scale="0.93 0.93 0.93" Scene="props/pine.xml"/>
      <SceneNode Name="pine_272" Position="-63.93 12.5 -50.44" Rotation="0 197 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_273" Position="-30.12 12.09 -68.66" Rotation="0 299 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_274" Position="-51.96 11.84 -66.8" Rotation="0 149 0" Scale="0.81 0.81 0.81" Scene="props/pine.xml"/>
      <SceneNode Name="pine_275" Position="74.85 3.05 -8.5" Rotation="0 10 0" Scale="1.09 1.09 1.09" Scene="props/pine.xml"/>
      <SceneNode Name="pine_276" Position="38.07 12.47 -52.87" Rotation="0 35 0" Scale="0.88 0.88 0.88" Scene="props/pine.xml"/>
      <SceneNode Name="pine_277" Position="-72.78 13.47 -67.84" Rotation="0 185 0" Scale="0.95 0.95 0.95" Scene="props/pine.xml"/>
      <SceneNode Name="pine_278" Position="-37.55 11.88 -61.73" Rotation="0 298 0" Scale="0.87 0.87 0.87" Scene="props/pine.xml"/>
      <SceneNode Name="pine_279" Position="49.02 19.33 -80.15" Rotation="0 60 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_280" Position="-79.11 3.42 31.52" Rotation="0 191 0" Scale="1.03 1.03 1.03" Scene="props/pine.xml"/>
      <SceneNode Name="pine_281" Position="-7.5 19.79 -79.71" Rotation="0 213 0" Scale="1.03 1.03 1.03" Scene="props/pine.xml"/>
      <SceneNode Name="pine_282" Position="-60.66 11.99 -49.46" Rotation="0 352 0" Scale="0.76 0.76 0.76" Scene="props/pine.xml"/>
      <SceneNode Name="pine_283" Position="-2.5 20.49 -85.68" Rotation="0 164 0" Scale="0.76 0.76 0.76" Scene="props/pine.xml"/>
      <SceneNode Name="pine_284" Position="70.24 14.33 -62.73" Rotation="0 299 0" Scale="1.09 1.09 1.09" Scene="props/pine.xml"/>
      <SceneNode Name="pine_285" Position="29.74 14.26 -76.26" Rotation="0 21 0" Scale="0.97 0.97 0.97" Scene="props/pine.xml"/>
      <SceneNode Name="pine_286" Position="81.73 8.57 -40.29" Rotation="0 22 0" Scale="1.02 1.02 1.02" Scene="props/pine.xml"/>
      <SceneNode Name="pine_287" Position="-46.55 19.92 -80.61" Rotation="0 152 0" Scale="0.81 0.81 0.81" Scene="props/pine.xml"/>
      <SceneNode Name="pine_288" Position="-36.91 3.35 76.24" Rotation="0 206 0" Scale="1.22 1.22 1.22" Scene="props/pine.xml"/>
      <SceneNode Name="pine_289" Position="-56.97 11.94 -60.91" Rotation="0 249 0" Scale="0.93 0.93 0.93" Scene="props/pine.xml"/>
      <SceneNode Name="pine_290" Position="-38.04 12.2 -50.06" Rotation="0 180 0" Scale="0.97 0.97 0.97" Scene="props/pine.xml"/>
      <SceneNode Name="pine_291" Position="78.69 14.65 -64.85" Rotation="0 217 0" Scale="0.77 0.77 0.77" Scene="props/pine.xml"/>
      <SceneNode Name="pine_292" Position="-77.83 3.2 15.34" Rotation="0 136 0" Scale="1.01 1.01 1.01" Scene="props/pine.xml"/>
      <SceneNode Name="pine_293" Position="1.18 6.1 -31.98" Rotation="0 162 0" Scale="1.2 1.2 1.2" Scene="props/pine.xml"/>
      <SceneNode Name="pine_294" Position="-40.18 6.42 -34.57" Rotation="0 226 0" Scale="1.12 1.12 1.12" Scene="props/pine.xml"/>
      <SceneNode Name="pine_295" Position="-21.79 12.15 -72.47" Rotation="0 20 0" Scale="1.06 1.06 1.06" Scene="props/pine.xml"/>
      <SceneNode Name="pine_296" Position="40.07 12.11 -58.33" Rotation="0 267 0" Scale="0.82 0.82 0.82" Scene="props/pine.xml"/>
      <SceneNode Name="pine_297" Position="76.54 3.21 -5.3" Rotation="0 163 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_298" Position="-73.83 3.37 -15.58" Rotation="0 277 0" Scale="1.06 1.06 1.06" Scene="props/pine.xml"/>
      <SceneNode Name="pine_299" Position="-35.95 6.92 -31.22" Rotation="0 89 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
      <SceneNode Name="pine_300" Position="77.87 14.44 -52.3" Rotation="0 235 0" Scale="0.83 0.83 0.83" Scene="props/pine.xml"/>
      <SceneNode Name="pine_301" Position="72.05 2.87 32.98" Rotation="0 29 0" Scale="0.93 0.93 0.93" Scene="props/pine.xml"/>
      <SceneNode Name="pine_302" Position="51.65 19.43 -82.24" Rotation="0 269 0" Scale="1.18 1.18 1.18" Scene="props/pine.xml"/>
      <SceneNode Name="pine_303" Position="75.75 3.63 -19.91" Rotation="0 277 0" Scale="1.17 1.17 1.17" Scene="props/pine.xml"/>
    </ObjectNode>
    <ObjectNode Name="oak">
      <SceneNode Name="oak_356" Position="-66.16 2.17 15.72" Rotation="0 33 0" Scale="0.89 0.89 0.89" Scene="props/oak.xml"/>
      <SceneNode Name="oak_357" Position="67.4 1.46 10.49" Rotation="0 188 0" Scale="1.07 1.07 1.07" Scene="props/oak.xml"/>
      <SceneNode Name="oak_358" Position="-46.03 1.91 36.8" Rotation="0 66 0" Scale="1.15 1.15 1.15" Scene="props/oak.xml"/>
      <SceneNode Name="oak_359" Position="-47.63 2.39 59.29" Rotation="0 86 0" Scale="1.11 1.11 1.11" Scene="props/oak.xml"/>
      <SceneNode Name="oak_360" Position="16.75 1.15 -12.73" Rotation="0 335 0" Scale="1.23 1.23 1.23" Scene="props/oak.xml"/>
      <SceneNode Name="oak_361" Position="81.77 2.98 30.15" Rotation="0 297 0" Scale="0.96 0.96 0.96" Scene="props/oak.xml"/>
      <SceneNode Name="oak_362" Position="22.27 0.65 3.05" Rotation="0 273 0" Scale="1.21 1.21 1.21" Scene="props/oak.xml"/>
      <SceneNode Name="oak_363" Position="-72.5 2.94 -8.41" Rotation="0 59 0" Scale="1.08 1.08 1.08" Scene="props/oak.xml"/>
      <SceneNode Name="oak_364" Position="-42.86 3.49 70.38" Rotation="0 46 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_365" Position="-79.49 3.6 37.08" Rotation="0 128 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_366" Position="21.72 4.12 80.23" Rotation="0 26 0" Scale="1.2 1.2 1.2" Scene="props/oak.xml"/>
      <SceneNode Name="oak_367" Position="-8.55 2.2 65.88" Rotation="0 328 0" Scale="1.1 1.1 1.1" Scene="props/oak.xml"/>
      <SceneNode Name="oak_368" Position="10.84 1.23 66.57" Rotation="0 135 0" Scale="1.2 1.2 1.2" Scene="props/oak.xml"/>
      <SceneNode Name="oak_369" Position="80.19 3.27 -12.21" Rotation="0 6 0" Scale="1.22 1.22 1.22" Scene="props/oak.xml"/>
      <SceneNode Name="oak_370" Position="82.43 2.93 2.83" Rotation="0 155 0" Scale="1.02 1.02 1.02" Scene="props/oak.xml"/>
      <SceneNode Name="oak_371" Position="29.46 4.01 80.32" Rotation="0 177 0" Scale="1.18 1.18 1.18" Scene="props/oak.xml"/>
      <SceneNode Name="oak_372" Position="57.56 1.01 57.87" Rotation="0 234 0" Scale="0.95 0.95 0.95" Scene="props/oak.xml"/>
      <SceneNode Name="oak_373" Position="-22.12 2.26 53.71" Rotation="0 309 0" Scale="1.14 1.14 1.14" Scene="props/oak.xml"/>
      <SceneNode Name="oak_374" Position="80.18 3.42 23.69" Rotation="0 30 0" Scale="0.92 0.92 0.92" Scene="props/oak.xml"/>
      <SceneNode Name="oak_375" Position="41.41 2.05 68.89" Rotation="0 205 0" Scale="1.04 1.04 1.04" Scene="props/oak.xml"/>
      <SceneNode Name="oak_376" Position="-23.03 2.07 29.8" Rotation="0 106 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_377" Position="71.31 2.95 25.72" Rotation="0 314 0" Scale="1.13 1.13 1.13" Scene="props/oak.xml"/>
      <SceneNode Name="oak_378" Position="-80.44 3.14 21.48" Rotation="0 13 0" Scale="1.04 1.04 1.04" Scene="props/oak.xml"/>
      <SceneNode Name="oak_379" Position="-4.9 0.3 4.93" Rotation="0 37 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_380" Position="-65.02 4.22 63.34" Rotation="0 18 0" Scale="1.15 1.15 1.15" Scene="props/oak.xml"/>
      <SceneNode Name="oak_381" Position="-46.67 2.11 31.45" Rotation="0 238 0" Scale="1.06 1.06 1.06" Scene="props/oak.xml"/>
      <SceneNode Name="oak_382" Position="-16.56 1.8 36.37" Rotation="0 229 0" Scale="1.17 1.17 1.17" Scene="props/oak.xml"/>
      <SceneNode Name="oak_383" Position="1.12 1.19 56.46" Rotation="0 321 0" Scale="1.07 1.07 1.07" Scene="props/oak.xml"/>
      <SceneNode Name="oak_384" Position="22.7 0.82 66.37" Rotation="0 87 0" Scale="1.02 1.02 1.02" Scene="props/oak.xml"/>
      <SceneNode Name="oak_385" Position="-65.8 2.24 19.71" Rotation="0 340 0" Scale="1.15 1.15 1.15" Scene="props/oak.xml"/>
      <SceneNode Name="oak_386" Position="-4.7 3.77 74.74" Rotation="0 258 0" Scale="1.17 1.17 1.17" Scene="props/oak.xml"/>
      <SceneNode Name="oak_387" Position="34.09 1.59 -11.61" Rotation="0 175 0" Scale="0.89 0.89 0.89" Scene="props/oak.xml"/>
      <SceneNode Name="oak_388" Position="-19.87 3.3 75.74" Rotation="0 125 0" Scale="0.98 0.98 0.98" Scene="props/oak.xml"/>
      <SceneNode Name="oak_389" Position="-32.26 3.08 69.33" Rotation="0 74 0" Scale="1.25 1.25 1.25" Scene="props/oak.xml"/>
      <SceneNode Name="oak_390" Position="-50.77 1.73 31.23" Rotation="0 98 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_391" Position="-59.88 3.84 53.81" Rotation="0 89 0" Scale="1.03 1.03 1.03" Scene="props/oak.xml"/>
      <SceneNode Name="oak_392" Position="56.57 1.82 61.9" Rotation="0 351 0" Scale="0.95 0.95 0.95" Scene="props/oak.xml"/>
      <SceneNode Name="oak_393" Position="5.36 3.56 79.32" Rotation="0 164 0" Scale="1.01 1.01 1.01" Scene="props/oak.xml"/>
      <SceneNode Name="oak_394" Position="-56.89 2.5 47.91" Rotation="0 310 0" Scale="1.16 1.16 1.16" Scene="props/oak.xml"/>
      <SceneNode Name="oak_395" Position="-50.89 3.83 62.31" Rotation="0 312 0" Scale="0.95 0.95 0.95" Scene="props/oak.xml"/>
      <SceneNode Name="oak_396" Position="-53.46 2.14 51.44" Rotation="0 271 0" Scale="0.96 0.96 0.96" Scene="props/oak.xml"/>
      <SceneNode Name="oak_397" Position="-8.53 3.65 77.98" Rotation="0 15 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_398" Position="-76.78 3.84 -11.18" Rotation="0 250 0" Scale="1.03 1.03 1.03" Scene="props/oak.xml"/>
      <SceneNode Name="oak_399" Position="-62.59 1.43 -15.86" Rotation="0 24 0" Scale="0.99 0.99 0.99" Scene="props/oak.xml"/>
      <SceneNode Name="oak_400" Position="-69.77 3.06 17.12" Rotation="0 273 0" Scale="0.96 0.96 0.96" Scene="props/oak.xml"/>
      <SceneNode Name="oak_401" Position="69.85 2.3 41.3" Rotation="0 237 0" Scale="1.17 1.17 1.17" Scene="props/oak.xml"/>
      <SceneNode Name="oak_402" Position="8.09 3.96 73.41" Rotation="0 267 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_403" Position="-75.3 3.96 52.87" Rotation="0 212 0" Scale="0.97 0.97 0.97" Scene="props/oak.xml"/>
      <SceneNode Name="oak_404" Position="-68.41 1.82 -19.65" Rotation="0 102 0" Scale="0.95 0.95 0.95" Scene="props/oak.xml"/>
      <SceneNode Name="oak_405" Position="57.61 0.44 14.87" Rotation="0 188 0" Scale="1.23 1.23 1.23" Scene="props/oak.xml"/>
      <SceneNode Name="oak_406" Position="-19.49 1.26 24.89" Rotation="0 234 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_407" Position="77.84 2.93 8.35" Rotation="0 87 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_408" Position="47.71 1.75 64.93" Rotation="0 33 0" Scale="0.96 0.96 0.96" Scene="props/oak.xml"/>
      <SceneNode Name="oak_409" Position="-85.96 3.31 -9.27" Rotation="0 205 0" Scale="1.14 1.14 1.14" Scene="props/oak.xml"/>
      <SceneNode Name="oak_410" Position="-22.84 2.11 64.67" Rotation="0 308 0" Scale="0.97 0.97 0.97" Scene="props/oak.xml"/>
      <SceneNode Name="oak_411" Position="1.42 3.79 79.75" Rotation="0 158 0" Scale="1.17 1.17 1.17" Scene="props/oak.xml"/>
      <SceneNode Name="oak_412" Position="-37.9 0.79 -7.94" Rotation="0 28 0" Scale="1.04 1.04 1.04" Scene="props/oak.xml"/>
      <SceneNode Name="oak_413" Position="61.42 1.91 56.65" Rotation="0 39 0" Scale="1.21 1.21 1.21" Scene="props/oak.xml"/>
      <SceneNode Name="oak_414" Position="-31.62 3.31 74.22" Rotation="0 101 0" Scale="0.98 0.98 0.98" Scene="props/oak.xml"/>
      <SceneNode Name="oak_415" Position="-53.84 3.17 58.11" Rotation="0 241 0" Scale="1.2 1.2 1.2" Scene="props/oak.xml"/>
      <SceneNode Name="oak_416" Position="-57.65 2.12 43.04" Rotation="0 319 0" Scale="0.98 0.98 0.98" Scene="props/oak.xml"/>
      <SceneNode Name="oak_417" Position="70.38 1.61 15.77" Rotation="0 16 0" Scale="1 1 1" Scene="props/oak.xml"/>
      <SceneNode Name="oak_418" Position="-60.79 4.1 64.65" Rotation="0 105 0" Scale="1.2 1.2 1.2" Scene="props/oak.xml"/>
      <SceneNode Name="oak_419" Position="71.5 2.5 3.97" Rotation="0 122 0" Scale="1.09 1.09 1.09" Scene="props/oak.xml"/>
      <SceneNode Name="oak_420" Position="33.63 0.71 67.69" Rotation="0 146 0" Scale="1.04 1.04 1.04" Scene="props/oak.xml"/>
      <SceneNode Name="oak_421" Position="74.36 3.57 59.43" Rotation="0 198 0" Scale="1.15 1.15 1.15" Scene="props/oak.xml"/>
      <SceneNode Name="oak_422" Position="-81.43 3.54 -11.34" Rotation="0 334 0" Scale="1.17 1.17 1.17" Scene="props/oak.xml"/>
      <SceneNode Name="oak_423" Position="-52.39 1.69 -2.17" Rotation="0 296 0" Scale="1.16 1.16 1.16" Scene="props/oak.xml"/>
      <SceneNode Name="oak_424" Position="-67.5 3.87 67.25" Rotation="0 282 0" Scale="1.14 1.14 1.14" Scene="props/oak.xml"/>
      <SceneNode Name="oak_425" Position="78.2 3.28 54.96" Rotation="0 124 0" Scale="1.21 1.21 1.21" Scene="props/oak.xml"/>
      <SceneNode Name="oak_426" Position="-16.56 1.08 11.47" Rotation="0 130 0" Scale="1.07 1.07 1.07" Scene="props/oak.xml"/>
      <SceneNode Name="oak_427" Position="15.67 3.83 80.54" Rotation="0 230 0" Scale="1.13 1.13 1.13" Scene="props/oak.xml"/>
      <SceneNode Name="oak_428" Position="-76.39 3.49 20.98" Rotation="0 270 0" Scale="1.07 1.07 1.07" Scene="props/oak.xml"/>
      <SceneNode Name="oak_429" Position="-4.04 3.17 66.94" Rotation="0 254 0" Scale="0.94 0.94 0.94" Scene="props/oak.xml"/>
      <SceneNode Name="oak_430" Position="81.23 2.92 14.15" Rotation="0 206 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_431" Position="74.66 3.22 11.92" Rotation="0 269 0" Scale="1.04 1.04 1.04" Scene="props/oak.xml"/>
      <SceneNode Name="oak_432" Position="9.13 0.48 3.96" Rotation="0 45 0" Scale="1.04 1.04 1.04" Scene="props/oak.xml"/>
      <SceneNode Name="oak_433" Position="1.76 3.53 75.96" Rotation="0 65 0" Scale="0.86 0.86 0.86" Scene="props/oak.xml"/>
      <SceneNode Name="oak_434" Position="61.4 1.22 -12.12" Rotation="0 107 0" Scale="1.08 1.08 1.08" Scene="props/oak.xml"/>
      <SceneNode Name="oak_435" Position="-71.77 4.43 44.85" Rotation="0 28 0" Scale="1.25 1.25 1.25" Scene="props/oak.xml"/>
      <SceneNode Name="oak_436" Position="-31.45 0.27 -9" Rotation="0 64 0" Scale="0.99 0.99 0.99" Scene="props/oak.xml"/>
      <SceneNode Name="oak_437" Position="52.48 1.24 61.86" Rotation="0 31 0" Scale="1.1 1.1 1.1" Scene="props/oak.xml"/>
      <SceneNode Name="oak_438" Position="-47.79 2.04 -0.7" Rotation="0 310 0" Scale="1.1 1.1 1.1" Scene="props/oak.xml"/>
      <SceneNode Name="oak_439" Position="-32.97 2.68 21.3" Rotation="0 150 0" Scale="1.23 1.23 1.23" Scene="props/oak.xml"/>
      <SceneNode Name="oak_440" Position="-8.97 1.47 9.34" Rotation="0 109 0" Scale="0.87 0.87 0.87" Scene="props/oak.xml"/>
      <SceneNode Name="oak_441" Position="-67.87 4.23 54.68" Rotation="0 20 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_442" Position="-59.01 3.76 68.24" Rotation="0 329 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_443" Position="80.15 3.3 17.84" Rotation="0 127 0" Scale="0.91 0.91 0.91" Scene="props/oak.xml"/>
      <SceneNode Name="oak_444" Position="-51.49 2.21 -11.04" Rotation="0 119 0" Scale="1.19 1.19 1.19" Scene="props/oak.xml"/>
      <SceneNode Name="oak_445" Position="59.37 0.35 51.99" Rotation="0 225 0" Scale="0.89 0.89 0.89" Scene="props/oak.xml"/>
      <SceneNode Name="oak_446" Position="68.63 3.11 66.62" Rotation="0 255 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_447" Position="-59.87 2.41 20.92" Rotation="0 106 0" Scale="1.18 1.18 1.18" Scene="props/oak.xml"/>
      <SceneNode Name="oak_448" Position="-27.52 2.35 30.81" Rotation="0 217 0" Scale="1.23 1.23 1.23" Scene="props/oak.xml"/>
      <SceneNode Name="oak_449" Position="16.53 0.3 7.21" Rotation="0 358 0" Scale="0.85 0.85 0.85" Scene="props/oak.xml"/>
      <SceneNode Name="oak_450" Position="-64.38 4.37 59.01" Rotation="0 0 0" Scale="0.89 0.89 0.89" Scene="props/oak.xml"/>
      <SceneNode Name="oak_451" Position="70.39 1.9 -12.76" Rotation="0 226 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_452" Position="-69.25 4.22 58.54" Rotation="0 206 0" Scale="0.98 0.98 0.98" Scene="props/oak.xml"/>
      <SceneNode Name="oak_453" Position="11.55 3.34 70.58" Rotation="0 271 0" Scale="1.13 1.13 1.13" Scene="props/oak.xml"/>
      <SceneNode Name="oak_454" Position="56.78 2.86 69.27" Rotation="0 212 0" Scale="1.16 1.16 1.16" Scene="props/oak.xml"/>
      <SceneNode Name="oak_455" Position="80.21 3.52 46.86" Rotation="0 259 0" Scale="0.92 0.92 0.92" Scene="props/oak.xml"/>
      <SceneNode Name="oak_456" Position="-35.21 0.9 -5.1" Rotation="0 321 0" Scale="0.99 0.99 0.99" Scene="props/oak.xml"/>
      <SceneNode Name="oak_457" Position="-44.48 2.5 1.59" Rotation="0 250 0" Scale="0.85 0.85 0.85" Scene="props/oak.xml"/>
      <SceneNode Name="oak_458" Position="-68.85 3.54 28.16" Rotation="0 135 0" Scale="0.89 0.89 0.89" Scene="props/oak.xml"/>
      <SceneNode Name="oak_459" Position="29.23 0.38 65.7" Rotation="0 302 0" Scale="1.25 1.25 1.25" Scene="props/oak.xml"/>
      <SceneNode Name="oak_460" Position="-85.08 3.3 10.94" Rotation="0 48 0" Scale="1.25 1.25 1.25" Scene="props/oak.xml"/>
      <SceneNode Name="oak_461" Position="-27.25 1.95 64.5" Rotation="0 200 0" Scale="1.18 1.18 1.18" Scene="props/oak.xml"/>
      <SceneNode Name="oak_462" Position="50.63 3.01 70.88" Rotation="0 179 0" Scale="1.24 1.24 1.24" Scene="props/oak.xml"/>
      <SceneNode Name="oak_463" Position="-19.72 2.15 47.53" Rotation="0 300 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_464" Position="62.95 0.26 39.33" Rotation="0 210 0" Scale="0.91 0.91 0.91" Scene="props/oak.xml"/>
      <SceneNode Name="oak_465" Position="61.71 2.62 60.81" Rotation="0 19 0" Scale="1.08 1.08 1.08" Scene="props/oak.xml"/>
      <SceneNode Name="oak_466" Position="-42.51 2.46 61.61" Rotation="0 196 0" Scale="1.02 1.02 1.02" Scene="props/oak.xml"/>
      <SceneNode Name="oak_467" Position="-14.54 0.25 -8.61" Rotation="0 315 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_468" Position="-40.66 2.25 -0.71" Rotation="0 78 0" Scale="1.06 1.06 1.06" Scene="props/oak.xml"/>
      <SceneNode Name="oak_469" Position="64.38 2.92 71.06" Rotation="0 87 0" Scale="0.89 0.89 0.89" Scene="props/oak.xml"/>
      <SceneNode Name="oak_470" Position="-40.27 3.08 79.27" Rotation="0 52 0" Scale="0.97 0.97 0.97" Scene="props/oak.xml"/>
      <SceneNode Name="oak_471" Position="-67.43 4.37 50.89" Rotation="0 197 0" Scale="0.91 0.91 0.91" Scene="props/oak.xml"/>
      <SceneNode Name="oak_472" Position="45.78 2.49 68.34" Rotation="0 135 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_473" Position="10.31 1.12 -18.6" Rotation="0 234 0" Scale="1.03 1.03 1.03" Scene="props/oak.xml"/>
      <SceneNode Name="oak_474" Position="76.97 3.14 35.05" Rotation="0 113 0" Scale="1.02 1.02 1.02" Scene="props/oak.xml"/>
      <SceneNode Name="oak_475" Position="-66.42 3.35 38.55" Rotation="0 350 0" Scale="1.08 1.08 1.08" Scene="props/oak.xml"/>
      <SceneNode Name="oak_476" Position="-4.42 1.71 19.95" Rotation="0 217 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_477" Position="-40.8 3.3 73.6" Rotation="0 89 0" Scale="0.97 0.97 0.97" Scene="props/oak.xml"/>
      <SceneNode Name="oak_478" Position="-71.47 2.53 4.45" Rotation="0 137 0" Scale="1 1 1" Scene="props/oak.xml"/>
      <SceneNode Name="oak_479" Position="48.69 2.93 76.05" Rotation="0 158 0" Scale="0.97 0.97 0.97" Scene="props/oak.xml"/>
      <SceneNode Name="oak_480" Position="-27 1.84 22.24" Rotation="0 46 0" Scale="0.94 0.94 0.94" Scene="props/oak.xml"/>
      <SceneNode Name="oak_481" Position="-29.83 0.5 -4.5" Rotation="0 289 0" Scale="0.9 0.9 0.9" Scene="props/oak.xml"/>
      <SceneNode Name="oak_482" Position="-32.7 2.05 62.16" Rotation="0 252 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_483" Position="-74.46 3.16 -2.92" Rotation="0 34 0" Scale="1.24 1.24 1.24" Scene="props/oak.xml"/>
      <SceneNode Name="oak_484" Position="-46.62 1.73 47.37" Rotation="0 262 0" Scale="1.23 1.23 1.23" Scene="props/oak.xml"/>
      <SceneNode Name="oak_485" Position="-47.51 1.69 -6.11" Rotation="0 341 0" Scale="1.24 1.24 1.24" Scene="props/oak.xml"/>
      <SceneNode Name="oak_486" Position="2.97 2.62 69.71" Rotation="0 200 0" Scale="1.23 1.23 1.23" Scene="props/oak.xml"/>
      <SceneNode Name="oak_487" Position="84.42 3.13 27.35" Rotation="0 109 0" Scale="0.87 0.87 0.87" Scene="props/oak.xml"/>
      <SceneNode Name="oak_488" Position="-30.67 1.77 11.52" Rotation="0 215 0" Scale="0.87 0.87 0.87" Scene="props/oak.xml"/>
      <SceneNode Name="oak_489" Position="70.8 2.21 -4.64" Rotation="0 302 0" Scale="1.11 1.11 1.11" Scene="props/oak.xml"/>
      <SceneNode Name="oak_490" Position="-37.65 3.25 64.98" Rotation="0 21 0" Scale="0.85 0.85 0.85" Scene="props/oak.xml"/>
      <SceneNode Name="oak_491" Position="-81.94 3.06 6.12" Rotation="0 314 0" Scale="1.09 1.09 1.09" Scene="props/oak.xml"/>
      <SceneNode Name="oak_492" Position="-13.57 3.67 77.6" Rotation="0 104 0" Scale="0.9 0.9 0.9" Scene="props/oak.xml"/>
      <SceneNode Name="oak_493" Position="82.95 2.93 9.29" Rotation="0 43 0" Scale="1.25 1.25 1.25" Scene="props/oak.xml"/>
      <SceneNode Name="oak_494" Position="72.51 3.34 46.4" Rotation="0 90 0" Scale="1.21 1.21 1.21" Scene="props/oak.xml"/>
      <SceneNode Name="oak_495" Position="-23.72 0.54 -2.41" Rotation="0 120 0" Scale="0.94 0.94 0.94" Scene="props/oak.xml"/>
      <SceneNode Name="oak_496" Position="14.79 1.29 66.58" Rotation="0 280 0" Scale="1.15 1.15 1.15" Scene="props/oak.xml"/>
      <SceneNode Name="oak_497" Position="-75.94 2.93 6.32" Rotation="0 274 0" Scale="1.08 1.08 1.08" Scene="props/oak.xml"/>
      <SceneNode Name="oak_498" Position="-44.63 1.88 56.63" Rotation="0 194 0" Scale="1.05 1.05 1.05" Scene="props/oak.xml"/>
      <SceneNode Name="oak_499" Position="-1.96 0.71 -17.23" Rotation="0 196 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_500" Position="-62.15 3.89 48.83" Rotation="0 292 0" Scale="0.87 0.87 0.87" Scene="props/oak.xml"/>
      <SceneNode Name="oak_501" Position="61.17 1.06 -4.58" Rotation="0 346 0" Scale="1.12 1.12 1.12" Scene="props/oak.xml"/>
      <SceneNode Name="oak_502" Position="66.1 1.24 4.42" Rotation="0 173 0" Scale="1.08 1.08 1.08" Scene="props/oak.xml"/>
      <SceneNode Name="oak_503" Position="-16.27 2.34 61.16" Rotation="0 75 0" Scale="1.19 1.19 1.19" Scene="props/oak.xml"/>
      <SceneNode Name="oak_504" Position="36.34 1.59 -7.59" Rotation="0 40 0" Scale="0.99 0.99 0.99" Scene="props/oak.xml"/>
      <SceneNode Name="oak_505" Position="-20.25 3.08 68.53" Rotation="0 51 0" Scale="1.21 1.21 1.21" Scene="props/oak.xml"/>
      <SceneNode Name="oak_506" Position="-0.62 0.43 27.76" Rotation="0 116 0" Scale="0.93 0.93 0.93" Scene="props/oak.xml"/>
      <SceneNode Name="oak_507" Position="61.8 0.92 12.9" Rotation="0 300 0" Scale="1.06 1.06 1.06" Scene="props/oak.xml"/>
      <SceneNode Name="oak_508" Position="78.55 3.02 1.13" Rotation="0 36 0" Scale="1.01 1.01 1.01" Scene="props/oak.xml"/>
      <SceneNode Name="oak_509" Position="63.11 0.4 20.5" Rotation="0 2 0" Scale="0.98 0.98 0.98" Scene="props/oak.xml"/>
      <SceneNode Name="oak_510" Position="-51.56 3.8 77.35" Rotation="0 105 0" Scale="0.87 0.87 0.87" Scene="props/oak.xml"/>
      <SceneNode Name="oak_511" Position="-55.75 4.04 61.63" Rotation="0 127 0" Scale="1.22 1.22 1.22" Scene="props/oak.xml"/>
      <SceneNode Name="oak_512" Position="-36.41 0.63 -14.94" Rotation="0 305 0" Scale="1.16 1.16 1.16" Scene="props/oak.xml"/>
    </ObjectNode>
    <ObjectNode Name="crag">
      <SceneNode Name="crag_513" Position="41.56 6.67 -37.84" Rotation="0 286 0" Scale="1.13 1.13 1.13" Scene="props/crag.xml"/>
      <SceneNode Name="crag_514" Position="57.53 -0.82 45.61" Rotation="0 300 0" Scale="1.03 1.03 1.03" Scene="props/crag.xml"/>
      <SceneNode Name="crag_515" Position="-22 2.86 -22.34" Rotation="0 331 0" Scale="1.67 1.67 1.67" Scene="props/crag.xml"/>
      <SceneNode Name="crag_516" Position="-41.12 1.74 38.2" Rotation="0 221 0" Scale="1.52 1.52 1.52" Scene="props/crag.xml"/>
      <SceneNode Name="crag_517" Position="-28.32 2.07 -22.99" Rotation="0 144 0" Scale="1.01 1.01 1.01" Scene="props/crag.xml"/>
      <SceneNode Name="crag_518" Position="-3.86 17.39 -75.96" Rotation="0 203 0" Scale="1.25 1.25 1.25" Scene="props/crag.xml"/>
      <SceneNode Name="crag_519" Position="-0.23 4.35 -23.46" Rotation="0 335 0" Scale="1.36 1.36 1.36" Scene="props/crag.xml"/>
      <SceneNode Name="crag_520" Position="10.7 -0.22 14.11" Rotation="0 36 0" Scale="1.45 1.45 1.45" Scene="props/crag.xml"/>
      <SceneNode Name="crag_521" Position="39.93 11.2 -46.17" Rotation="0 31 0" Scale="1.62 1.62 1.62" Scene="props/crag.xml"/>
      <SceneNode Name="crag_522" Position="4.02 -0.31 8.72" Rotation="0 155 0" Scale="1.06 1.06 1.06" Scene="props/crag.xml"/>
      <SceneNode Name="crag_523" Position="-42.19 14.41 -75.83" Rotation="0 42 0" Scale="1.24 1.24 1.24" Scene="props/crag.xml"/>
      <SceneNode Name="crag_524" Position="-29.83 7.28 -41.74" Rotation="0 182 0" Scale="1.27 1.27 1.27" Scene="props/crag.xml"/>
      <SceneNode Name="crag_525" Position="-29.18 12.86 -74.99" Rotation="0 77 0" Scale="1.42 1.42 1.42" Scene="props/crag.xml"/>
      <SceneNode Name="crag_526" Position="-64.52 2.49 -22.3" Rotation="0 311 0" Scale="1.66 1.66 1.66" Scene="props/crag.xml"/>
      <SceneNode Name="crag_527" Position="-26.15 1.93 59.96" Rotation="0 342 0" Scale="0.96 0.96 0.96" Scene="props/crag.xml"/>
      <SceneNode Name="crag_528" Position="-53.8 1.92 40.71" Rotation="0 261 0" Scale="1.19 1.19 1.19" Scene="props/crag.xml"/>
      <SceneNode Name="crag_529" Position="67.64 11.37 -49.15" Rotation="0 320 0" Scale="1.59 1.59 1.59" Scene="props/crag.xml"/>
      <SceneNode Name="crag_530" Position="-22.88 -0.28 -16.75" Rotation="0 219 0" Scale="0.84 0.84 0.84" Scene="props/crag.xml"/>
      <SceneNode Name="crag_531" Position="55.86 2.12 -19.04" Rotation="0 204 0" Scale="1.04 1.04 1.04" Scene="props/crag.xml"/>
      <SceneNode Name="crag_532" Position="12.64 8.74 -46.72" Rotation="0 256 0" Scale="1.45 1.45 1.45" Scene="props/crag.xml"/>
      <SceneNode Name="crag_533" Position="-5.36 6.13 -44.88" Rotation="0 164 0" Scale="1.2 1.2 1.2" Scene="props/crag.xml"/>
      <SceneNode Name="crag_534" Position="6.54 -0.68 27.17" Rotation="0 339 0" Scale="1.37 1.37 1.37" Scene="props/crag.xml"/>
      <SceneNode Name="crag_535" Position="-68.88 2.94 13.84" Rotation="0 13 0" Scale="1.3 1.3 1.3" Scene="props/crag.xml"/>
      <SceneNode Name="crag_536" Position="11.69 11.27 -48.67" Rotation="0 181 0" Scale="1.17 1.17 1.17" Scene="props/crag.xml"/>
      <SceneNode Name="crag_537" Position="50.37 9.05 -46.01" Rotation="0 287 0" Scale="1.29 1.29 1.29" Scene="props/crag.xml"/>
      <SceneNode Name="crag_538" Position="-59.75 12.08 -62.28" Rotation="0 144 0" Scale="1.02 1.02 1.02" Scene="props/crag.xml"/>
      <SceneNode Name="crag_539" Position="-43.47 4.23 -24.43" Rotation="0 233 0" Scale="1.01 1.01 1.01" Scene="props/crag.xml"/>
      <SceneNode Name="crag_540" Position="-14.33 7.08 -44.56" Rotation="0 23 0" Scale="1.63 1.63 1.63" Scene="props/crag.xml"/>
      <SceneNode Name="crag_541" Position="26.73 -0.8 60.42" Rotation="0 291 0" Scale="0.91 0.91 0.91" Scene="props/crag.xml"/>
      <SceneNode Name="crag_542" Position="54.41 10.92 -48.65" Rotation="0 34 0" Scale="0.91 0.91 0.91" Scene="props/crag.xml"/>
      <SceneNode Name="crag_543" Position="20.35 13.61 -74.06" Rotation="0 286 0" Scale="0.98 0.98 0.98" Scene="props/crag.xml"/>
      <SceneNode Name="crag_544" Position="71.94 2.28 18.66" Rotation="0 92 0" Scale="1.3 1.3 1.3" Scene="props/crag.xml"/>
      <SceneNode Name="crag_545" Position="37.6 13.09 -72.95" Rotation="0 257 0" Scale="0.99 0.99 0.99" Scene="props/crag.xml"/>
      <SceneNode Name="crag_546" Position="67.85 5.89 -21.91" Rotation="0 354 0" Scale="0.88 0.88 0.88" Scene="props/crag.xml"/>
      <SceneNode Name="crag_547" Position="-20.34 14.44 -75.33" Rotation="0 268 0" Scale="1.32 1.32 1.32" Scene="props/crag.xml"/>
      <SceneNode Name="crag_548" Position="32.15 15.95 -78.05" Rotation="0 119 0" Scale="1.64 1.64 1.64" Scene="props/crag.xml"/>
      <SceneNode Name="crag_549" Position="-34.79 14.7 -75.14" Rotation="0 170 0" Scale="1.34 1.34 1.34" Scene="props/crag.xml"/>
      <SceneNode Name="crag_550" Position="36.06 7.79 -45.23" Rotation="0 109 0" Scale="1.68 1.68 1.68" Scene="props/crag.xml"/>
      <SceneNode Name="crag_551" Position="-45.74 13.9 -75.21" Rotation="0 180 0" Scale="1.06 1.06 1.06" Scene="props/crag.xml"/>
      <SceneNode Name="crag_552" Position="-11.55 1.01 -18.89" Rotation="0 285 0" Scale="1.49 1.49 1.49" Scene="props/crag.xml"/>
      <SceneNode Name="crag_553" Position="37.55 3.09 -21.28" Rotation="0 342 0" Scale="1.69 1.69 1.69" Scene="props/crag.xml"/>
      <SceneNode Name="crag_554" Position="-13.39 -0.24 -11.87" Rotation="0 146 0" Scale="1.17 1.17 1.17" Scene="props/crag.xml"/>
      <SceneNode Name="crag_555" Position="-1.2 11.68 -50.63" Rotation="0 291 0" Scale="0.92 0.92 0.92" Scene="props/crag.xml"/>
      <SceneNode Name="crag_556" Position="59.3 2.75 -20.23" Rotation="0 202 0" Scale="1.44 1.44 1.44" Scene="props/crag.xml"/>
      <SceneNode Name="crag_557" Position="13.47 -0.26 54.47" Rotation="0 308 0" Scale="0.91 0.91 0.91" Scene="props/crag.xml"/>
      <SceneNode Name="crag_558" Position="43.91 12.71 -73.69" Rotation="0 331 0" Scale="1.16 1.16 1.16" Scene="props/crag.xml"/>
      <SceneNode Name="crag_559" Position="51.8 12.15 -48.69" Rotation="0 337 0" Scale="1.18 1.18 1.18" Scene="props/crag.xml"/>
      <SceneNode Name="crag_560" Position="-55.6 2.63 -18.72" Rotation="0 54 0" Scale="1.28 1.28 1.28" Scene="props/crag.xml"/>
      <SceneNode Name="crag_561" Position="47.28 7.19 -43.73" Rotation="0 344 0" Scale="1.07 1.07 1.07" Scene="props/crag.xml"/>
      <SceneNode Name="crag_562" Position="-32.46 14.67 -74.96" Rotation="0 313 0" Scale="1.05 1.05 1.05" Scene="props/crag.xml"/>
      <SceneNode Name="crag_563" Position="3.94 16.86 -77.21" Rotation="0 49 0" Scale="1.54 1.54 1.54" Scene="props/crag.xml"/>
      <SceneNode Name="crag_564" Position="-4.11 9.76 -47.56" Rotation="0 303 0" Scale="1.03 1.03 1.03" Scene="props/crag.xml"/>
      <SceneNode Name="crag_565" Position="61.75 0.13 29.7" Rotation="0 336 0" Scale="1.69 1.69 1.69" Scene="props/crag.xml"/>
      <SceneNode Name="crag_566" Position="59.07 -0.75 33.02" Rotation="0 34 0" Scale="1.41 1.41 1.41" Scene="props/crag.xml"/>
      <SceneNode Name="crag_567" Position="-0.39 18.84 -78.57" Rotation="0 51 0" Scale="0.96 0.96 0.96" Scene="props/crag.xml"/>
      <SceneNode Name="crag_568" Position="-25.08 5.45 -24.45" Rotation="0 18 0" Scale="1.22 1.22 1.22" Scene="props/crag.xml"/>
      <SceneNode Name="crag_569" Position="53.72 4.37 -20.94" Rotation="0 212 0" Scale="1.37 1.37 1.37" Scene="props/crag.xml"/>
      <SceneNode Name="crag_570" Position="26.42 4.11 -20.9" Rotation="0 264 0" Scale="1.55 1.55 1.55" Scene="props/crag.xml"/>
      <SceneNode Name="crag_571" Position="-65.52 8.76 -47.82" Rotation="0 290 0" Scale="0.83 0.83 0.83" Scene="props/crag.xml"/>
      <SceneNode Name="crag_572" Position="16.49 -0.52 15.12" Rotation="0 355 0" Scale="1.18 1.18 1.18" Scene="props/crag.xml"/>
      <SceneNode Name="crag_573" Position="33.58 11.57 -49.94" Rotation="0 243 0" Scale="0.81 0.81 0.81" Scene="props/crag.xml"/>
      <SceneNode Name="crag_574" Position="41.63 -0.76 58.72" Rotation="0 341 0" Scale="1.67 1.67 1.67" Scene="props/crag.xml"/>
      <SceneNode Name="crag_575" Position="21.38 1.41 -21.88" Rotation="0 183 0" Scale="0.98 0.98 0.98" Scene="props/crag.xml"/>
      <SceneNode Name="crag_576" Position="7.49 18.16 -77.61" Rotation="0 350 0" Scale="1.2 1.2 1.2" Scene="props/crag.xml"/>
      <SceneNode Name="crag_577" Position="-25.69 12.56 -75.39" Rotation="0 17 0" Scale="1.35 1.35 1.35" Scene="props/crag.xml"/>
      <SceneNode Name="crag_578" Position="31.37 4.32 -20.99" Rotation="0 331 0" Scale="1.16 1.16 1.16" Scene="props/crag.xml"/>
      <SceneNode Name="crag_579" Position="-13.36 12.04 -71.36" Rotation="0 302 0" Scale="1.21 1.21 1.21" Scene="props/crag.xml"/>
      <SceneNode Name="crag_580" Position="43.82 7.18 -44.48" Rotation="0 51 0" Scale="0.95 0.95 0.95" Scene="props/crag.xml"/>
      <SceneNode Name="crag_581" Position="-18.91 3.56 71.79" Rotation="0 240 0" Scale="1 1 1" Scene="props/crag.xml"/>
      <SceneNode Name="crag_582" Position="18.41 14.82 -75.22" Rotation="0 224 0" Scale="1.01 1.01 1.01" Scene="props/crag.xml"/>
      <SceneNode Name="crag_583" Position="-57.67 8.18 -45.95" Rotation="0 322 0" Scale="1.25 1.25 1.25" Scene="props/crag.xml"/>
      <SceneNode Name="crag_584" Position="22.33 18.88 -78.03" Rotation="0 352 0" Scale="1.62 1.62 1.62" Scene="props/crag.xml"/>
      <SceneNode Name="crag_585" Position="-32.43 18.41 -77.16" Rotation="0 218 0" Scale="0.87 0.87 0.87" Scene="props/crag.xml"/>
      <SceneNode Name="crag_586" Position="12.52 15.65 -76.5" Rotation="0 7 0" Scale="1.33 1.33 1.33" Scene="props/crag.xml"/>
      <SceneNode Name="crag_587" Position="69.23 1.95 31.33" Rotation="0 331 0" Scale="0.81 0.81 0.81" Scene="props/crag.xml"/>
      <SceneNode Name="crag_588" Position="-17.8 3.04 -21.5" Rotation="0 172 0" Scale="1.31 1.31 1.31" Scene="props/crag.xml"/>
      <SceneNode Name="crag_589" Position="-16.55 0.05 -16.41" Rotation="0 7 0" Scale="1.56 1.56 1.56" Scene="props/crag.xml"/>
      <SceneNode Name="crag_590" Position="34.33 12.96 -73.68" Rotation="0 90 0" Scale="1.36 1.36 1.36" Scene="props/crag.xml"/>
      <SceneNode Name="crag_591" Position="-3.32 -0.21 -9.34" Rotation="0 200 0" Scale="1.35 1.35 1.35" Scene="props/crag.xml"/>
      <SceneNode Name="crag_592" Position="18.66 4.83 -23.14" Rotation="0 102 0" Scale="1.46 1.46 1.46" Scene="props/crag.xml"/>
      <SceneNode Name="crag_593" Position="-53.12 8.2 -45.91" Rotation="0 85 0" Scale="0.9 0.9 0.9" Scene="props/crag.xml"/>
      <SceneNode Name="crag_594" Position="30 -0.07 62.76" Rotation="0 22 0" Scale="1 1 1" Scene="props/crag.xml"/>
      <SceneNode Name="crag_595" Position="-37.83 11.87 -70" Rotation="0 308 0" Scale="0.91 0.91 0.91" Scene="props/crag.xml"/>
      <SceneNode Name="crag_596" Position="15.66 7.19 -46.06" Rotation="0 249 0" Scale="1.3 1.3 1.3" Scene="props/crag.xml"/>
      <SceneNode Name="crag_597" Position="-50.61 12.12 -69.89" Rotation="0 65 0" Scale="1.22 1.22 1.22" Scene="props/crag.xml"/>
      <SceneNode Name="crag_598" Position="51.47 12.38 -69.92" Rotation="0 204 0" Scale="1.61 1.61 1.61" Scene="props/crag.xml"/>
      <SceneNode Name="crag_599" Position="-32.24 1.06 -0.95" Rotation="0 152 0" Scale="1.17 1.17 1.17" Scene="props/crag.xml"/>
      <SceneNode Name="crag_600" Position="25.29 7.37 -46.83" Rotation="0 126 0" Scale="1.19 1.19 1.19" Scene="props/crag.xml"/>
      <SceneNode Name="crag_601" Position="64.56 2.15 -20.27" Rotation="0 228 0" Scale="1.32 1.32 1.32" Scene="props/crag.xml"/>
      <SceneNode Name="crag_602" Position="52.53 14.39 -76.57" Rotation="0 76 0" Scale="1.37 1.37 1.37" Scene="props/crag.xml"/>
      <SceneNode Name="crag_603" Position="-68.92 6.22 -35.76" Rotation="0 79 0" Scale="0.99 0.99 0.99" Scene="props/crag.xml"/>
      <SceneNode Name="crag_604" Position="1.35 2.01 -21.44" Rotation="0 79 0" Scale="1.21 1.21 1.21" Scene="props/crag.xml"/>
      <SceneNode Name="crag_605" Position="-11.62 8.54 -45.91" Rotation="0 131 0" Scale="1.35 1.35 1.35" Scene="props/crag.xml"/>
      <SceneNode Name="crag_606" Position="0.05 0.11 -7.66" Rotation="0 11 0" Scale="1.52 1.52 1.52" Scene="props/crag.xml"/>
      <SceneNode Name="crag_607" Position="-33.29 3.47 -24.31" Rotation="0 331 0" Scale="1.61 1.61 1.61" Scene="props/crag.xml"/>
      <SceneNode Name="crag_608" Position="-69.08 1.8 -9.25" Rotation="0 91 0" Scale="1.68 1.68 1.68" Scene="props/crag.xml"/>
      <SceneNode Name="crag_609" Position="-15.58 0.02 -10.87" Rotation="0 222 0" Scale="1.7 1.7 1.7" Scene="props/crag.xml"/>
      <SceneNode Name="crag_610" Position="9.79 1 -13.74" Rotation="0 8 0" Scale="0.83 0.83 0.83" Scene="props/crag.xml"/>
      <SceneNode Name="crag_611" Position="17.13 -0.56 57.21" Rotation="0 303 0" Scale="1.48 1.48 1.48" Scene="props/crag.xml"/>
      <SceneNode Name="crag_612" Position="-61.5 8.72 -46.41" Rotation="0 76 0" Scale="1.66 1.66 1.66" Scene="props/crag.xml"/>
      <SceneNode Name="crag_613" Position="13.11 -0.05 17.96" Rotation="0 45 0" Scale="0.85 0.85 0.85" Scene="props/crag.xml"/>
      <SceneNode Name="crag_614" Position="64.8 7.15 -43.73" Rotation="0 160 0" Scale="1.25 1.25 1.25" Scene="props/crag.xml"/>
      <SceneNode Name="crag_615" Position="0.26 0.56 -14.98" Rotation="0 231 0" Scale="1.16 1.16 1.16" Scene="props/crag.xml"/>
      <SceneNode Name="crag_616" Position="34.94 11.7 -71.47" Rotation="0 167 0" Scale="1.64 1.64 1.64" Scene="props/crag.xml"/>
      <SceneNode Name="crag_617" Position="1.81 16.38 -77.69" Rotation="0 187 0" Scale="1.04 1.04 1.04" Scene="props/crag.xml"/>
      <SceneNode Name="crag_618" Position="5.06 0.34 54.51" Rotation="0 12 0" Scale="1.22 1.22 1.22" Scene="props/crag.xml"/>
      <SceneNode Name="crag_619" Position="57.06 9.88 -48.06" Rotation="0 352 0" Scale="1.07 1.07 1.07" Scene="props/crag.xml"/>
      <SceneNode Name="crag_620" Position="0.47 -0.01 -4.91" Rotation="0 210 0" Scale="0.81 0.81 0.81" Scene="props/crag.xml"/>
      <SceneNode Name="crag_621" Position="-4.92 12.19 -73.12" Rotation="0 339 0" Scale="1.31 1.31 1.31" Scene="props/crag.xml"/>
      <SceneNode Name="crag_622" Position="68.65 6.93 -28.45" Rotation="0 140 0" Scale="1.56 1.56 1.56" Scene="props/crag.xml"/>
      <SceneNode Name="crag_623" Position="-0.54 12.21 -71.28" Rotation="0 95 0" Scale="1.51 1.51 1.51" Scene="props/crag.xml"/>
      <SceneNode Name="crag_624" Position="-20.44 0.92 12.47" Rotation="0 29 0" Scale="1.63 1.63 1.63" Scene="props/crag.xml"/>
      <SceneNode Name="crag_625" Position="-55.96 5.7 -21.72" Rotation="0 248 0" Scale="1.44 1.44 1.44" Scene="props/crag.xml"/>
      <SceneNode Name="crag_626" Position="48.01 3.62 -20.52" Rotation="0 260 0" Scale="1.04 1.04 1.04" Scene="props/crag.xml"/>
      <SceneNode Name="crag_627" Position="60.17 -0.4 36.79" Rotation="0 129 0" Scale="1.64 1.64 1.64" Scene="props/crag.xml"/>
      <SceneNode Name="crag_628" Position="-70.13 4.49 -22.89" Rotation="0 279 0" Scale="1.3 1.3 1.3" Scene="props/crag.xml"/>
      <SceneNode Name="crag_629" Position="32.23 -0.32 62.39" Rotation="0 151 0" Scale="1.13 1.13 1.13" Scene="props/crag.xml"/>
      <SceneNode Name="crag_630" Position="-59.02 5.92 -38.93" Rotation="0 64 0" Scale="1.27 1.27 1.27" Scene="props/crag.xml"/>
      <SceneNode Name="crag_631" Position="-20.37 8.82 -46.3" Rotation="0 66 0" Scale="0.83 0.83 0.83" Scene="props/crag.xml"/>
      <SceneNode Name="crag_632" Position="36.09 10.77 -47.99" Rotation="0 246 0" Scale="0.86 0.86 0.86" Scene="props/crag.xml"/>
      <SceneNode Name="crag_633" Position="4.65 0.12 24.9" Rotation="0 125 0" Scale="1.52 1.52 1.52" Scene="props/crag.xml"/>
      <SceneNode Name="crag_634" Position="4.81 3.48 -23.53" Rotation="0 181 0" Scale="1.27 1.27 1.27" Scene="props/crag.xml"/>
      <SceneNode Name="crag_635" Position="-53.36 11.72 -63.72" Rotation="0 36 0" Scale="0.9 0.9 0.9" Scene="props/crag.xml"/>
      <SceneNode Name="crag_636" Position="63.75 8.46 -48.64" Rotation="0 62 0" Scale="1.18 1.18 1.18" Scene="props/crag.xml"/>
      <SceneNode Name="crag_637" Position="45.85 12.84 -74.82" Rotation="0 263 0" Scale="0.87 0.87 0.87" Scene="props/crag.xml"/>
      <SceneNode Name="crag_638" Position="0.67 12.46 -74.75" Rotation="0 67 0" Scale="0.96 0.96 0.96" Scene="props/crag.xml"/>
      <SceneNode Name="crag_639" Position="16.78 0.1 9.97" Rotation="0 244 0" Scale="1.48 1.48 1.48" Scene="props/crag.xml"/>
      <SceneNode Name="crag_640" Position="-1.51 13.06 -74.86" Rotation="0 231 0" Scale="0.93 0.93 0.93" Scene="props/crag.xml"/>
      <SceneNode Name="crag_641" Position="-18.42 17.32 -76.27" Rotation="0 180 0" Scale="0.84 0.84 0.84" Scene="props/crag.xml"/>
      <SceneNode Name="crag_642" Position="-37.37 2.26 -23.4" Rotation="0 346 0" Scale="1.36 1.36 1.36" Scene="props/crag.xml"/>
      <SceneNode Name="crag_643" Position="-55.27 6.19 -44.41" Rotation="0 63 0" Scale="1.52 1.52 1.52" Scene="props/crag.xml"/>
      <SceneNode Name="crag_644" Position="-27.66 -0.22 -9.35" Rotation="0 113 0" Scale="0.97 0.97 0.97" Scene="props/crag.xml"/>
      <SceneNode Name="crag_645" Position="45.11 0.22 61.72" Rotation="0 284 0" Scale="1.56 1.56 1.56" Scene="props/crag.xml"/>
      <SceneNode Name="crag_646" Position="-42.6 3.18 64.6" Rotation="0 148 0" Scale="0.84 0.84 0.84" Scene="props/crag.xml"/>
      <SceneNode Name="crag_647" Position="-59.81 4.39 -21.6" Rotation="0 176 0" Scale="0.81 0.81 0.81" Scene="props/crag.xml"/>
      <SceneNode Name="crag_648" Position="-44.75 6.77 -45.44" Rotation="0 174 0" Scale="1.12 1.12 1.12" Scene="props/crag.xml"/>
      <SceneNode Name="crag_649" Position="-5.8 4.05 -21.07" Rotation="0 11 0" Scale="0.99 0.99 0.99" Scene="props/crag.xml"/>
      <SceneNode Name="crag_650" Position="58.26 12.6 -61.54" Rotation="0 63 0" Scale="0.82 0.82 0.82" Scene="props/crag.xml"/>
      <SceneNode Name="crag_651" Position="-68.14 7.36 -46.74" Rotation="0 165 0" Scale="1.38 1.38 1.38" Scene="props/crag.xml"/>
      <SceneNode Name="crag_652" Position="-5.26 1.72 21.92" Rotation="0 298 0" Scale="1.6 1.6 1.6" Scene="props/crag.xml"/>
      <SceneNode Name="crag_653" Position="37.65 15.64 -76.62" Rotation="0 36 0" Scale="1.67 1.67 1.67" Scene="props/crag.xml"/>
      <SceneNode Name="crag_654" Position="33.79 3.63 -21.51" Rotation="0 56 0" Scale="1.21 1.21 1.21" Scene="props/crag.xml"/>
      <SceneNode Name="crag_655" Position="-36.9 8.72 -43.19" Rotation="0 222 0" Scale="1.66 1.66 1.66" Scene="props/crag.xml"/>
      <SceneNode Name="crag_656" Position="23.79 -0.24 61.05" Rotation="0 326 0" Scale="0.81 0.81 0.81" Scene="props/crag.xml"/>
      <SceneNode Name="crag_657" Position="16.72 1.05 -17.41" Rotation="0 339 0" Scale="1.34 1.34 1.34" Scene="props/crag.xml"/>
      <SceneNode Name="crag_658" Position="-29.13 5.82 -25.92" Rotation="0 316 0" Scale="1.09 1.09 1.09" Scene="props/crag.xml"/>
      <SceneNode Name="crag_659" Position="12.57 12.79 -74.35" Rotation="0 101 0" Scale="1.57 1.57 1.57" Scene="props/crag.xml"/>
      <SceneNode Name="crag_660" Position="23.36 4.94 -22.64" Rotation="0 277 0" Scale="1.41 1.41 1.41" Scene="props/crag.xml"/>
      <SceneNode Name="crag_661" Position="-47.77 13.59 -74.11" Rotation="0 201 0" Scale="1.45 1.45 1.45" Scene="props/crag.xml"/>
      <SceneNode Name="crag_662" Position="-15.58 2.99 -20.99" Rotation="0 126 0" Scale="1.49 1.49 1.49" Scene="props/crag.xml"/>
      <SceneNode Name="crag_663" Position="-58.4 5.93 -35.79" Rotation="0 137 0" Scale="0.8 0.8 0.8" Scene="props/crag.xml"/>
      <SceneNode Name="crag_664" Position="-27.82 17.39 -76.98" Rotation="0 55 0" Scale="1.44 1.44 1.44" Scene="props/crag.xml"/>
      <SceneNode Name="crag_665" Position="-38.46 10.04 -44.74" Rotation="0 217 0" Scale="1.02 1.02 1.02" Scene="props/crag.xml"/>
      <SceneNode Name="crag_666" Position="60.9 7.25 -47.45" Rotation="0 228 0" Scale="1.3 1.3 1.3" Scene="props/crag.xml"/>
      <SceneNode Name="crag_667" Position="72.19 8.67 -45.35" Rotation="0 215 0" Scale="1.12 1.12 1.12" Scene="props/crag.xml"/>
      <SceneNode Name="crag_668" Position="57.3 1.2 -12.29" Rotation="0 117 0" Scale="1.41 1.41 1.41" Scene="props/crag.xml"/>
      <SceneNode Name="crag_669" Position="18.99 2.33 68.57" Rotation="0 322 0" Scale="1.11 1.11 1.11" Scene="props/crag.xml"/>
      <SceneNode Name="crag_670" Position="58.8 -0.03 48.41" Rotation="0 300 0" Scale="1.34 1.34 1.34" Scene="props/crag.xml"/>
      <SceneNode Name="crag_671" Position="43.76 -0.6 59.04" Rotation="0 176 0" Scale="0.94 0.94 0.94" Scene="props/crag.xml"/>
      <SceneNode Name="crag_672" Position="-35.54 3.26 -24.48" Rotation="0 191 0" Scale="1.66 1.66 1.66" Scene="props/crag.xml"/>
      <SceneNode Name="crag_673" Position="61.59 6.55 -22.25" Rotation="0 352 0" Scale="1.02 1.02 1.02" Scene="props/crag.xml"/>
      <SceneNode Name="crag_674" Position="-31.3 6.67 -32.33" Rotation="0 142 0" Scale="0.97 0.97 0.97" Scene="props/crag.xml"/>
      <SceneNode Name="crag_675" Position="0.43 0.44 25.78" Rotation="0 284 0" Scale="1.46 1.46 1.46" Scene="props/crag.xml"/>
      <SceneNode Name="crag_676" Position="47.07 5.71 -24.72" Rotation="0 88 0" Scale="0.86 0.86 0.86" Scene="props/crag.xml"/>
      <SceneNode Name="crag_677" Position="74.27 3.02 0.98" Rotation="0 63 0" Scale="1.36 1.36 1.36" Scene="props/crag.xml"/>
      <SceneNode Name="crag_678" Position="-1.34 -0.03 6.28" Rotation="0 303 0" Scale="1.65 1.65 1.65" Scene="props/crag.xml"/>
      <SceneNode Name="crag_679" Position="50.39 1.12 -17.73" Rotation="0 211 0" Scale="1.35 1.35 1.35" Scene="props/crag.xml"/>
      <SceneNode Name="crag_680" Position="-60.65 6.28 -44.35" Rotation="0 227 0" Scale="1.51 1.51 1.51" Scene="props/crag.xml"/>
      <SceneNode Name="crag_681" Position="-7.84 6.11 -44.87" Rotation="0 21 0" Scale="0.93 0.93 0.93" Scene="props/crag.xml"/>
      <SceneNode Name="crag_682" Position="52.28 -0.48 52.07" Rotation="0 241 0" Scale="1.39 1.39 1.39" Scene="props/crag.xml"/>
      <SceneNode Name="crag_683" Position="-23.64 17.7 -78.17" Rotation="0 217 0" Scale="1.33 1.33 1.33" Scene="props/crag.xml"/>
      <SceneNode Name="crag_684" Position="-59.43 1.67 -12.03" Rotation="0 88 0" Scale="1.44 1.44 1.44" Scene="props/crag.xml"/>
    </ObjectNode>
    <ObjectNode Name="rock">
      <SceneNode Name="rock_685" Position="-33.08 8.16 -42.21" Rotation="0 200 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_686" Position="-61.45 2.35 20.64" Rotation="0 17 0" Scale="0.7 0.7 0.7" Scene="props/rock.xml"/>
      <SceneNode Name="rock_687" Position="41.92 8.13 -44.3" Rotation="0 189 0" Scale="0.39 0.39 0.39" Scene="props/rock.xml"/>
      <SceneNode Name="rock_688" Position="19.65 9.53 -45.59" Rotation="0 204 0" Scale="0.39 0.39 0.39" Scene="props/rock.xml"/>
      <SceneNode Name="rock_689" Position="20.93 15.82 -76.22" Rotation="0 316 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_690" Position="-43.22 11.08 -47.85" Rotation="0 347 0" Scale="0.88 0.88 0.88" Scene="props/rock.xml"/>
      <SceneNode Name="rock_691" Position="4.91 -0.71 40.51" Rotation="0 143 0" Scale="0.45 0.45 0.45" Scene="props/rock.xml"/>
      <SceneNode Name="rock_692" Position="-49.62 6.9 -46.17" Rotation="0 284 0" Scale="0.5 0.5 0.5" Scene="props/rock.xml"/>
      <SceneNode Name="rock_693" Position="-63.28 8.13 -46.62" Rotation="0 314 0" Scale="0.87 0.87 0.87" Scene="props/rock.xml"/>
      <SceneNode Name="rock_694" Position="-22.35 12.97 -74.03" Rotation="0 111 0" Scale="0.5 0.5 0.5" Scene="props/rock.xml"/>
      <SceneNode Name="rock_695" Position="55.58 8.57 -47.29" Rotation="0 55 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_696" Position="15.61 1.77 -21.25" Rotation="0 266 0" Scale="0.36 0.36 0.36" Scene="props/rock.xml"/>
      <SceneNode Name="rock_697" Position="-63.54 2.23 17.63" Rotation="0 114 0" Scale="0.43 0.43 0.43" Scene="props/rock.xml"/>
      <SceneNode Name="rock_698" Position="28.2 12.83 -72.8" Rotation="0 263 0" Scale="0.78 0.78 0.78" Scene="props/rock.xml"/>
      <SceneNode Name="rock_699" Position="-31.74 2.85 -23.62" Rotation="0 357 0" Scale="0.41 0.41 0.41" Scene="props/rock.xml"/>
      <SceneNode Name="rock_700" Position="31.56 3.53 -19.03" Rotation="0 303 0" Scale="0.85 0.85 0.85" Scene="props/rock.xml"/>
      <SceneNode Name="rock_701" Position="33.76 13.96 -75.89" Rotation="0 101 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_702" Position="50.75 12.53 -62.24" Rotation="0 175 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_703" Position="-17.72 11.01 -47.97" Rotation="0 88 0" Scale="0.64 0.64 0.64" Scene="props/rock.xml"/>
      <SceneNode Name="rock_704" Position="31.14 1.73 -16.79" Rotation="0 299 0" Scale="0.68 0.68 0.68" Scene="props/rock.xml"/>
      <SceneNode Name="rock_705" Position="11.34 0.84 -7.11" Rotation="0 89 0" Scale="0.72 0.72 0.72" Scene="props/rock.xml"/>
      <SceneNode Name="rock_706" Position="31.82 8.54 -48.68" Rotation="0 207 0" Scale="0.72 0.72 0.72" Scene="props/rock.xml"/>
      <SceneNode Name="rock_707" Position="-48.81 6.13 -42.47" Rotation="0 144 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_708" Position="35.01 12.43 -51.47" Rotation="0 184 0" Scale="0.9 0.9 0.9" Scene="props/rock.xml"/>
      <SceneNode Name="rock_709" Position="72.35 5.29 -21.6" Rotation="0 336 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_710" Position="-9.56 -0.04 -10.87" Rotation="0 301 0" Scale="0.79 0.79 0.79" Scene="props/rock.xml"/>
      <SceneNode Name="rock_711" Position="49.32 15.04 -77.22" Rotation="0 334 0" Scale="0.77 0.77 0.77" Scene="props/rock.xml"/>
      <SceneNode Name="rock_712" Position="-51.72 1.94 39.46" Rotation="0 216 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_713" Position="-54.01 2.4 46.31" Rotation="0 268 0" Scale="0.84 0.84 0.84" Scene="props/rock.xml"/>
      <SceneNode Name="rock_714" Position="0.39 -0.3 4.6" Rotation="0 14 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_715" Position="3.34 0.05 44.79" Rotation="0 148 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_716" Position="33.7 18.23 -79.15" Rotation="0 197 0" Scale="0.83 0.83 0.83" Scene="props/rock.xml"/>
      <SceneNode Name="rock_717" Position="-40.92 1.31 -21.39" Rotation="0 268 0" Scale="0.54 0.54 0.54" Scene="props/rock.xml"/>
      <SceneNode Name="rock_718" Position="33.23 5.79 -27.49" Rotation="0 138 0" Scale="0.69 0.69 0.69" Scene="props/rock.xml"/>
      <SceneNode Name="rock_719" Position="12.47 5.97 -40.85" Rotation="0 244 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_720" Position="-12.47 5.44 -20.93" Rotation="0 18 0" Scale="0.81 0.81 0.81" Scene="props/rock.xml"/>
      <SceneNode Name="rock_721" Position="36.18 17.41 -78.87" Rotation="0 117 0" Scale="0.87 0.87 0.87" Scene="props/rock.xml"/>
      <SceneNode Name="rock_722" Position="-24.63 1.42 -21.79" Rotation="0 90 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_723" Position="65.23 5.57 -21.75" Rotation="0 198 0" Scale="0.51 0.51 0.51" Scene="props/rock.xml"/>
      <SceneNode Name="rock_724" Position="-41.69 7.62 -45.13" Rotation="0 244 0" Scale="0.7 0.7 0.7" Scene="props/rock.xml"/>
      <SceneNode Name="rock_725" Position="-30.57 2.05 34.39" Rotation="0 288 0" Scale="0.8 0.8 0.8" Scene="props/rock.xml"/>
      <SceneNode Name="rock_726" Position="-43.1 1.79 -22.71" Rotation="0 278 0" Scale="0.57 0.57 0.57" Scene="props/rock.xml"/>
      <SceneNode Name="rock_727" Position="40.36 -0.09 60.77" Rotation="0 118 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_728" Position="51.23 1.52 -5.94" Rotation="0 41 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_729" Position="-35.67 18.61 -77.54" Rotation="0 125 0" Scale="0.49 0.49 0.49" Scene="props/rock.xml"/>
      <SceneNode Name="rock_730" Position="49.89 0.13 13.73" Rotation="0 102 0" Scale="0.68 0.68 0.68" Scene="props/rock.xml"/>
      <SceneNode Name="rock_731" Position="36.15 13.91 -75.53" Rotation="0 303 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_732" Position="-34.57 9.92 -43.38" Rotation="0 194 0" Scale="0.48 0.48 0.48" Scene="props/rock.xml"/>
      <SceneNode Name="rock_733" Position="23.55 10.43 -47.01" Rotation="0 134 0" Scale="0.69 0.69 0.69" Scene="props/rock.xml"/>
      <SceneNode Name="rock_734" Position="-7.15 6.89 -30.87" Rotation="0 178 0" Scale="0.71 0.71 0.71" Scene="props/rock.xml"/>
      <SceneNode Name="rock_735" Position="-17.03 8.16 -44.93" Rotation="0 77 0" Scale="0.57 0.57 0.57" Scene="props/rock.xml"/>
      <SceneNode Name="rock_736" Position="59.8 6.42 -21.93" Rotation="0 247 0" Scale="0.86 0.86 0.86" Scene="props/rock.xml"/>
      <SceneNode Name="rock_737" Position="23.86 6.94 -42.56" Rotation="0 287 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_738" Position="-48.27 4.46 -25.39" Rotation="0 277 0" Scale="0.44 0.44 0.44" Scene="props/rock.xml"/>
      <SceneNode Name="rock_739" Position="-34.96 12.19 -68.68" Rotation="0 271 0" Scale="0.82 0.82 0.82" Scene="props/rock.xml"/>
      <SceneNode Name="rock_740" Position="38.86 12.73 -71.27" Rotation="0 137 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_741" Position="-30.88 11.99 -62.04" Rotation="0 185 0" Scale="0.85 0.85 0.85" Scene="props/rock.xml"/>
      <SceneNode Name="rock_742" Position="10.5 0.14 56.28" Rotation="0 336 0" Scale="0.52 0.52 0.52" Scene="props/rock.xml"/>
      <SceneNode Name="rock_743" Position="-15.49 10.22 -46.79" Rotation="0 7 0" Scale="0.77 0.77 0.77" Scene="props/rock.xml"/>
      <SceneNode Name="rock_744" Position="28 5.92 -26.9" Rotation="0 253 0" Scale="0.85 0.85 0.85" Scene="props/rock.xml"/>
      <SceneNode Name="rock_745" Position="28.34 14.78 -75.43" Rotation="0 57 0" Scale="0.4 0.4 0.4" Scene="props/rock.xml"/>
      <SceneNode Name="rock_746" Position="5.64 9.09 -47.19" Rotation="0 247 0" Scale="0.49 0.49 0.49" Scene="props/rock.xml"/>
      <SceneNode Name="rock_747" Position="-18.87 -0.25 -14.62" Rotation="0 351 0" Scale="0.67 0.67 0.67" Scene="props/rock.xml"/>
      <SceneNode Name="rock_748" Position="46.39 2.01 -2.45" Rotation="0 14 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_749" Position="-9.96 14.63 -74.31" Rotation="0 96 0" Scale="0.48 0.48 0.48" Scene="props/rock.xml"/>
      <SceneNode Name="rock_750" Position="-14.28 0.72 -18.66" Rotation="0 243 0" Scale="0.8 0.8 0.8" Scene="props/rock.xml"/>
      <SceneNode Name="rock_751" Position="-1.47 2.37 67.14" Rotation="0 238 0" Scale="0.5 0.5 0.5" Scene="props/rock.xml"/>
      <SceneNode Name="rock_752" Position="-70.76 7.91 -43.69" Rotation="0 317 0" Scale="0.9 0.9 0.9" Scene="props/rock.xml"/>
      <SceneNode Name="rock_753" Position="39.79 17.06 -74.58" Rotation="0 202 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_754" Position="57.47 1.44 -15.1" Rotation="0 340 0" Scale="0.41 0.41 0.41" Scene="props/rock.xml"/>
      <SceneNode Name="rock_755" Position="10.87 4.97 -24.78" Rotation="0 27 0" Scale="0.88 0.88 0.88" Scene="props/rock.xml"/>
      <SceneNode Name="rock_756" Position="-49.93 2.06 -20.14" Rotation="0 33 0" Scale="0.45 0.45 0.45" Scene="props/rock.xml"/>
      <SceneNode Name="rock_757" Position="9.89 -0.01 12.05" Rotation="0 95 0" Scale="0.66 0.66 0.66" Scene="props/rock.xml"/>
      <SceneNode Name="rock_758" Position="66.25 0.67 32.41" Rotation="0 102 0" Scale="0.63 0.63 0.63" Scene="props/rock.xml"/>
      <SceneNode Name="rock_759" Position="4.75 10.6 -48.65" Rotation="0 88 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_760" Position="-1.99 1.59 -20.57" Rotation="0 18 0" Scale="0.69 0.69 0.69" Scene="props/rock.xml"/>
      <SceneNode Name="rock_761" Position="15.07 0.06 57.62" Rotation="0 294 0" Scale="0.88 0.88 0.88" Scene="props/rock.xml"/>
      <SceneNode Name="rock_762" Position="22.98 5.93 -25.88" Rotation="0 316 0" Scale="0.49 0.49 0.49" Scene="props/rock.xml"/>
      <SceneNode Name="rock_763" Position="25.07 13.85 -74.43" Rotation="0 357 0" Scale="0.81 0.81 0.81" Scene="props/rock.xml"/>
      <SceneNode Name="rock_764" Position="3.37 -0.23 35.13" Rotation="0 303 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_765" Position="69.84 2.54 27.44" Rotation="0 190 0" Scale="0.69 0.69 0.69" Scene="props/rock.xml"/>
      <SceneNode Name="rock_766" Position="-4.27 0.18 2.67" Rotation="0 10 0" Scale="0.87 0.87 0.87" Scene="props/rock.xml"/>
      <SceneNode Name="rock_767" Position="52.08 1.39 -17.62" Rotation="0 18 0" Scale="0.49 0.49 0.49" Scene="props/rock.xml"/>
      <SceneNode Name="rock_768" Position="34.91 11.62 -65.14" Rotation="0 329 0" Scale="0.62 0.62 0.62" Scene="props/rock.xml"/>
      <SceneNode Name="rock_769" Position="26.55 15.6 -76.1" Rotation="0 60 0" Scale="0.58 0.58 0.58" Scene="props/rock.xml"/>
      <SceneNode Name="rock_770" Position="-34.28 6.62 -40.35" Rotation="0 264 0" Scale="0.57 0.57 0.57" Scene="props/rock.xml"/>
      <SceneNode Name="rock_771" Position="-12.66 11.62 -56.59" Rotation="0 345 0" Scale="0.54 0.54 0.54" Scene="props/rock.xml"/>
      <SceneNode Name="rock_772" Position="-62.95 6.44 -24.71" Rotation="0 264 0" Scale="0.51 0.51 0.51" Scene="props/rock.xml"/>
      <SceneNode Name="rock_773" Position="24.42 1.56 -16.91" Rotation="0 214 0" Scale="0.52 0.52 0.52" Scene="props/rock.xml"/>
      <SceneNode Name="rock_774" Position="-28.14 -0.26 -12.03" Rotation="0 150 0" Scale="0.61 0.61 0.61" Scene="props/rock.xml"/>
      <SceneNode Name="rock_775" Position="-58.99 3.85 59" Rotation="0 138 0" Scale="0.59 0.59 0.59" Scene="props/rock.xml"/>
      <SceneNode Name="rock_776" Position="-6.56 2.07 61.01" Rotation="0 135 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_777" Position="-50.12 11.71 -49.54" Rotation="0 62 0" Scale="0.37 0.37 0.37" Scene="props/rock.xml"/>
      <SceneNode Name="rock_778" Position="2.76 1.27 -19.76" Rotation="0 348 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_779" Position="6.39 -0.21 8.87" Rotation="0 32 0" Scale="0.66 0.66 0.66" Scene="props/rock.xml"/>
      <SceneNode Name="rock_780" Position="-52.4 3.83 -21.84" Rotation="0 241 0" Scale="0.62 0.62 0.62" Scene="props/rock.xml"/>
      <SceneNode Name="rock_781" Position="-58.08 2.41 45.18" Rotation="0 318 0" Scale="0.85 0.85 0.85" Scene="props/rock.xml"/>
      <SceneNode Name="rock_782" Position="-16.53 15.11 -74.33" Rotation="0 177 0" Scale="0.55 0.55 0.55" Scene="props/rock.xml"/>
      <SceneNode Name="rock_783" Position="25.55 18.28 -77.46" Rotation="0 173 0" Scale="0.89 0.89 0.89" Scene="props/rock.xml"/>
      <SceneNode Name="rock_784" Position="-40.12 11.84 -63.99" Rotation="0 179 0" Scale="0.48 0.48 0.48" Scene="props/rock.xml"/>
      <SceneNode Name="rock_785" Position="4.1 -0.37 32.69" Rotation="0 132 0" Scale="0.47 0.47 0.47" Scene="props/rock.xml"/>
      <SceneNode Name="rock_786" Position="0.23 2.79 69.42" Rotation="0 332 0" Scale="0.68 0.68 0.68" Scene="props/rock.xml"/>
      <SceneNode Name="rock_787" Position="51.99 1.5 0.97" Rotation="0 69 0" Scale="0.68 0.68 0.68" Scene="props/rock.xml"/>
      <SceneNode Name="rock_788" Position="-11.25 -0.21 -14.07" Rotation="0 119 0" Scale="0.35 0.35 0.35" Scene="props/rock.xml"/>
      <SceneNode Name="rock_789" Position="45.43 8.58 -45.45" Rotation="0 109 0" Scale="0.77 0.77 0.77" Scene="props/rock.xml"/>
      <SceneNode Name="rock_790" Position="-46.41 5.72 -27.41" Rotation="0 172 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_791" Position="40.03 0.6 6.09" Rotation="0 338 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_792" Position="-55.87 1.44 -2.98" Rotation="0 323 0" Scale="0.84 0.84 0.84" Scene="props/rock.xml"/>
      <SceneNode Name="rock_793" Position="-37.52 15.04 -75.8" Rotation="0 142 0" Scale="0.41 0.41 0.41" Scene="props/rock.xml"/>
      <SceneNode Name="rock_794" Position="29.58 8.12 -47.84" Rotation="0 155 0" Scale="0.89 0.89 0.89" Scene="props/rock.xml"/>
      <SceneNode Name="rock_795" Position="-17.21 0.65 -4.7" Rotation="0 178 0" Scale="0.46 0.46 0.46" Scene="props/rock.xml"/>
      <SceneNode Name="rock_796" Position="-50.11 2.52 23.93" Rotation="0 283 0" Scale="0.38 0.38 0.38" Scene="props/rock.xml"/>
      <SceneNode Name="rock_797" Position="41.87 17.29 -75.54" Rotation="0 228 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_798" Position="14.45 0.93 -14.33" Rotation="0 161 0" Scale="0.88 0.88 0.88" Scene="props/rock.xml"/>
      <SceneNode Name="rock_799" Position="50.7 13.09 -75.18" Rotation="0 139 0" Scale="0.52 0.52 0.52" Scene="props/rock.xml"/>
      <SceneNode Name="rock_800" Position="-41.66 2.93 -23.93" Rotation="0 14 0" Scale="0.61 0.61 0.61" Scene="props/rock.xml"/>
      <SceneNode Name="rock_801" Position="2.73 0.06 10.96" Rotation="0 44 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_802" Position="53.92 2.25 -18.99" Rotation="0 25 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_803" Position="58.58 2.11 60.48" Rotation="0 64 0" Scale="0.78 0.78 0.78" Scene="props/rock.xml"/>
      <SceneNode Name="rock_804" Position="29.74 17.07 -78.61" Rotation="0 92 0" Scale="0.47 0.47 0.47" Scene="props/rock.xml"/>
      <SceneNode Name="rock_805" Position="-62.58 6.55 -44.6" Rotation="0 150 0" Scale="0.38 0.38 0.38" Scene="props/rock.xml"/>
      <SceneNode Name="rock_806" Position="45.82 18.31 -77.81" Rotation="0 74 0" Scale="0.38 0.38 0.38" Scene="props/rock.xml"/>
      <SceneNode Name="rock_807" Position="-26.6 4.03 -23.41" Rotation="0 17 0" Scale="0.52 0.52 0.52" Scene="props/rock.xml"/>
      <SceneNode Name="rock_808" Position="-44.68 9.16 -47.06" Rotation="0 92 0" Scale="0.35 0.35 0.35" Scene="props/rock.xml"/>
      <SceneNode Name="rock_809" Position="-58.83 2.71 -20.2" Rotation="0 143 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_810" Position="-12.96 2.03 51.45" Rotation="0 174 0" Scale="0.58 0.58 0.58" Scene="props/rock.xml"/>
      <SceneNode Name="rock_811" Position="-8.82 5.58 -20.84" Rotation="0 281 0" Scale="0.4 0.4 0.4" Scene="props/rock.xml"/>
      <SceneNode Name="rock_812" Position="-31.68 11.78 -53.79" Rotation="0 70 0" Scale="0.81 0.81 0.81" Scene="props/rock.xml"/>
      <SceneNode Name="rock_813" Position="-42.34 6.13 -37.23" Rotation="0 127 0" Scale="0.84 0.84 0.84" Scene="props/rock.xml"/>
      <SceneNode Name="rock_814" Position="34.62 6.23 -35.56" Rotation="0 212 0" Scale="0.45 0.45 0.45" Scene="props/rock.xml"/>
      <SceneNode Name="rock_815" Position="-7.18 18.86 -76.62" Rotation="0 224 0" Scale="0.35 0.35 0.35" Scene="props/rock.xml"/>
      <SceneNode Name="rock_816" Position="50.63 7.2 -44.18" Rotation="0 210 0" Scale="0.83 0.83 0.83" Scene="props/rock.xml"/>
      <SceneNode Name="rock_817" Position="34.55 -0.26 62.37" Rotation="0 171 0" Scale="0.62 0.62 0.62" Scene="props/rock.xml"/>
      <SceneNode Name="rock_818" Position="-2.12 1.11 50.92" Rotation="0 318 0" Scale="0.42 0.42 0.42" Scene="props/rock.xml"/>
      <SceneNode Name="rock_819" Position="-64.33 13.53 -55.37" Rotation="0 155 0" Scale="0.81 0.81 0.81" Scene="props/rock.xml"/>
      <SceneNode Name="rock_820" Position="41.82 12.32 -71.98" Rotation="0 72 0" Scale="0.55 0.55 0.55" Scene="props/rock.xml"/>
      <SceneNode Name="rock_821" Position="5.49 -0.73 42.27" Rotation="0 126 0" Scale="0.68 0.68 0.68" Scene="props/rock.xml"/>
      <SceneNode Name="rock_822" Position="-49.34 14.38 -74.59" Rotation="0 180 0" Scale="0.65 0.65 0.65" Scene="props/rock.xml"/>
      <SceneNode Name="rock_823" Position="-55.58 8.85 -46.08" Rotation="0 29 0" Scale="0.48 0.48 0.48" Scene="props/rock.xml"/>
      <SceneNode Name="rock_824" Position="31.91 12.68 -75.02" Rotation="0 73 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_825" Position="12.23 4.92 -23.83" Rotation="0 71 0" Scale="0.62 0.62 0.62" Scene="props/rock.xml"/>
      <SceneNode Name="rock_826" Position="48.19 0.53 9.04" Rotation="0 347 0" Scale="0.57 0.57 0.57" Scene="props/rock.xml"/>
      <SceneNode Name="rock_827" Position="19.24 -0.11 59.88" Rotation="0 326 0" Scale="0.69 0.69 0.69" Scene="props/rock.xml"/>
      <SceneNode Name="rock_828" Position="21.47 13.01 -67.95" Rotation="0 194 0" Scale="0.59 0.59 0.59" Scene="props/rock.xml"/>
      <SceneNode Name="rock_829" Position="58.43 7.58 -47.05" Rotation="0 274 0" Scale="0.65 0.65 0.65" Scene="props/rock.xml"/>
      <SceneNode Name="rock_830" Position="8.34 12.6 -69.22" Rotation="0 292 0" Scale="0.37 0.37 0.37" Scene="props/rock.xml"/>
      <SceneNode Name="rock_831" Position="-45.91 2.75 -24.18" Rotation="0 256 0" Scale="0.38 0.38 0.38" Scene="props/rock.xml"/>
      <SceneNode Name="rock_832" Position="36.74 -0.33 61.68" Rotation="0 305 0" Scale="0.44 0.44 0.44" Scene="props/rock.xml"/>
      <SceneNode Name="rock_833" Position="-60.89 6.41 -25.81" Rotation="0 92 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_834" Position="-46.37 10.84 -48.37" Rotation="0 226 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_835" Position="34.71 1.57 -8.94" Rotation="0 40 0" Scale="0.77 0.77 0.77" Scene="props/rock.xml"/>
      <SceneNode Name="rock_836" Position="1.3 8.79 -48.52" Rotation="0 61 0" Scale="0.59 0.59 0.59" Scene="props/rock.xml"/>
      <SceneNode Name="rock_837" Position="-22.62 5.35 -23.91" Rotation="0 133 0" Scale="0.72 0.72 0.72" Scene="props/rock.xml"/>
      <SceneNode Name="rock_838" Position="54.66 -0.69 22.69" Rotation="0 206 0" Scale="0.9 0.9 0.9" Scene="props/rock.xml"/>
      <SceneNode Name="rock_839" Position="-3.65 -0.06 -3.31" Rotation="0 90 0" Scale="0.89 0.89 0.89" Scene="props/rock.xml"/>
      <SceneNode Name="rock_840" Position="7.89 0.1 7.99" Rotation="0 307 0" Scale="0.77 0.77 0.77" Scene="props/rock.xml"/>
      <SceneNode Name="rock_841" Position="2.68 4.1 -23.1" Rotation="0 95 0" Scale="0.44 0.44 0.44" Scene="props/rock.xml"/>
      <SceneNode Name="rock_842" Position="4.21 6.63 -45.15" Rotation="0 142 0" Scale="0.54 0.54 0.54" Scene="props/rock.xml"/>
      <SceneNode Name="rock_843" Position="51.18 12.7 -73.61" Rotation="0 176 0" Scale="0.56 0.56 0.56" Scene="props/rock.xml"/>
      <SceneNode Name="rock_844" Position="-42.47 18.82 -77.98" Rotation="0 232 0" Scale="0.63 0.63 0.63" Scene="props/rock.xml"/>
      <SceneNode Name="rock_845" Position="9.25 4.3 -24.67" Rotation="0 26 0" Scale="0.89 0.89 0.89" Scene="props/rock.xml"/>
      <SceneNode Name="rock_846" Position="51.4 0.21 58.02" Rotation="0 94 0" Scale="0.71 0.71 0.71" Scene="props/rock.xml"/>
      <SceneNode Name="rock_847" Position="-19.23 0.97 -1.27" Rotation="0 339 0" Scale="0.83 0.83 0.83" Scene="props/rock.xml"/>
      <SceneNode Name="rock_848" Position="-3.16 2.02 59.57" Rotation="0 257 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_849" Position="49.87 5.78 -21.59" Rotation="0 240 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_850" Position="-47.79 15.88 -75.79" Rotation="0 253 0" Scale="0.41 0.41 0.41" Scene="props/rock.xml"/>
      <SceneNode Name="rock_851" Position="-71.15 12.92 -47.09" Rotation="0 40 0" Scale="0.4 0.4 0.4" Scene="props/rock.xml"/>
      <SceneNode Name="rock_852" Position="5.51 -0.01 13.54" Rotation="0 82 0" Scale="0.4 0.4 0.4" Scene="props/rock.xml"/>
      <SceneNode Name="rock_853" Position="7.56 0.93 -11.89" Rotation="0 333 0" Scale="0.85 0.85 0.85" Scene="props/rock.xml"/>
      <SceneNode Name="rock_854" Position="-68 1.82 -6.64" Rotation="0 160 0" Scale="0.84 0.84 0.84" Scene="props/rock.xml"/>
      <SceneNode Name="rock_855" Position="2.61 8.01 -46.58" Rotation="0 16 0" Scale="0.43 0.43 0.43" Scene="props/rock.xml"/>
      <SceneNode Name="rock_856" Position="10.05 1.28 -21.96" Rotation="0 160 0" Scale="0.59 0.59 0.59" Scene="props/rock.xml"/>
      <SceneNode Name="rock_857" Position="42.45 0.28 10.57" Rotation="0 110 0" Scale="0.47 0.47 0.47" Scene="props/rock.xml"/>
      <SceneNode Name="rock_858" Position="56.2 0.58 13.09" Rotation="0 6 0" Scale="0.53 0.53 0.53" Scene="props/rock.xml"/>
      <SceneNode Name="rock_859" Position="40.07 -0.22 21.87" Rotation="0 3 0" Scale="0.48 0.48 0.48" Scene="props/rock.xml"/>
      <SceneNode Name="rock_860" Position="12.8 2.49 -22.21" Rotation="0 77 0" Scale="0.38 0.38 0.38" Scene="props/rock.xml"/>
      <SceneNode Name="rock_861" Position="-56.72 1.81 38.48" Rotation="0 320 0" Scale="0.36 0.36 0.36" Scene="props/rock.xml"/>
      <SceneNode Name="rock_862" Position="28.04 11.77 -51.16" Rotation="0 305 0" Scale="0.52 0.52 0.52" Scene="props/rock.xml"/>
      <SceneNode Name="rock_863" Position="-6.75 -0.23 -11.27" Rotation="0 152 0" Scale="0.89 0.89 0.89" Scene="props/rock.xml"/>
      <SceneNode Name="rock_864" Position="-7.33 0.16 -7.41" Rotation="0 115 0" Scale="0.77 0.77 0.77" Scene="props/rock.xml"/>
      <SceneNode Name="rock_865" Position="39.75 12.21 -60.91" Rotation="0 53 0" Scale="0.7 0.7 0.7" Scene="props/rock.xml"/>
      <SceneNode Name="rock_866" Position="10.91 16.85 -76.5" Rotation="0 176 0" Scale="0.74 0.74 0.74" Scene="props/rock.xml"/>
      <SceneNode Name="rock_867" Position="-2.33 4.64 -22.6" Rotation="0 331 0" Scale="0.39 0.39 0.39" Scene="props/rock.xml"/>
      <SceneNode Name="rock_868" Position="39.44 8.19 -43.76" Rotation="0 99 0" Scale="0.43 0.43 0.43" Scene="props/rock.xml"/>
      <SceneNode Name="rock_869" Position="-62.23 2.32 38.46" Rotation="0 26 0" Scale="0.51 0.51 0.51" Scene="props/rock.xml"/>
      <SceneNode Name="rock_870" Position="20.17 3.13 70.19" Rotation="0 270 0" Scale="0.73 0.73 0.73" Scene="props/rock.xml"/>
      <SceneNode Name="rock_871" Position="-5.31 0.05 -12.35" Rotation="0 128 0" Scale="0.51 0.51 0.51" Scene="props/rock.xml"/>
      <SceneNode Name="rock_872" Position="28.03 3.15 -19.79" Rotation="0 175 0" Scale="0.48 0.48 0.48" Scene="props/rock.xml"/>
      <SceneNode Name="rock_873" Position="73.81 3.08 -17.25" Rotation="0 91 0" Scale="0.47 0.47 0.47" Scene="props/rock.xml"/>
    </ObjectNode>
    <ObjectNode Name="bush">
      <ModelNode Name="bush_876" Position="-58.99 2.62 13.7" Rotation="0 297 0" Scale="1.11 1.11 1.11" Model="models/bush.glb"/>
      <ModelNode Name="bush_877" Position="64.87 0.47 40.16" Rotation="0 211 0" Scale="1.33 1.33 1.33" Model="models/bush.glb"/>
      <ModelNode Name="bush_878" Position="66.51 1.45 -9.44" Rotation="0 117 0" Scale="0.92 0.92 0.92" Model="models/bush.glb"/>
      <ModelNode Name="bush_879" Position="-40.69 2.07 59.64" Rotation="0 0 0" Scale="1.25 1.25 1.25" Model="models/bush.glb"/>
      <ModelNode Name="bush_880" Position="-63.84 2.26 30.19" Rotation="0 26 0" Scale="1.03 1.03 1.03" Model="models/bush.glb"/>
      <ModelNode Name="bush_881" Position="57.73 0.37 54.27" Rotation="0 214 0" Scale="0.91 0.91 0.91" Model="models/bush.glb"/>
      <ModelNode Name="bush_882" Position="-32.75 0.56 -19.49" Rotation="0 263 0" Scale="1.04 1.04 1.04" Model="models/bush.glb"/>
      <ModelNode Name="bush_883" Position="-36.01 2.35 62.69" Rotation="0 280 0" Scale="1.1 1.1 1.1" Model="models/bush.glb"/>
      <ModelNode Name="bush_884" Position="-55.94 2.44 50.73" Rotation="0 137 0" Scale="1.34 1.34 1.34" Model="models/bush.glb"/>
      <ModelNode Name="bush_885" Position="53.9 1.3 -17.27" Rotation="0 45 0" Scale="1.08 1.08 1.08" Model="models/bush.glb"/>
      <ModelNode Name="bush_886" Position="-14.47 2.29 56.1" Rotation="0 87 0" Scale="0.83 0.83 0.83" Model="models/bush.glb"/>
      <ModelNode Name="bush_887" Position="60.5 1.07 11.56" Rotation="0 98 0" Scale="1.02 1.02 1.02" Model="models/bush.glb"/>
      <ModelNode Name="bush_888" Position="-47.23 2.03 56.13" Rotation="0 166 0" Scale="0.8 0.8 0.8" Model="models/bush.glb"/>
      <ModelNode Name="bush_889" Position="-13.77 1.08 -0.98" Rotation="0 256 0" Scale="0.94 0.94 0.94" Model="models/bush.glb"/>
      <ModelNode Name="bush_890" Position="63.61 0.45 24.62" Rotation="0 86 0" Scale="0.93 0.93 0.93" Model="models/bush.glb"/>
      <ModelNode Name="bush_891" Position="25.25 0.39 64.61" Rotation="0 153 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_892" Position="-65.55 1.49 7.2" Rotation="0 48 0" Scale="0.85 0.85 0.85" Model="models/bush.glb"/>
      <ModelNode Name="bush_893" Position="-65.27 1.93 12.36" Rotation="0 85 0" Scale="0.81 0.81 0.81" Model="models/bush.glb"/>
      <ModelNode Name="bush_894" Position="-1.97 1.75 63.98" Rotation="0 341 0" Scale="1.19 1.19 1.19" Model="models/bush.glb"/>
      <ModelNode Name="bush_895" Position="-48.27 1.91 40.08" Rotation="0 67 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_896" Position="69.45 1.74 -6.64" Rotation="0 294 0" Scale="1.02 1.02 1.02" Model="models/bush.glb"/>
      <ModelNode Name="bush_897" Position="64.19 1.12 12.75" Rotation="0 240 0" Scale="1.1 1.1 1.1" Model="models/bush.glb"/>
      <ModelNode Name="bush_898" Position="-67.38 2.21 18.07" Rotation="0 157 0" Scale="1.32 1.32 1.32" Model="models/bush.glb"/>
      <ModelNode Name="bush_899" Position="-19.18 2.33 64.23" Rotation="0 50 0" Scale="1.35 1.35 1.35" Model="models/bush.glb"/>
      <ModelNode Name="bush_900" Position="61.18 1.24 -3" Rotation="0 247 0" Scale="0.83 0.83 0.83" Model="models/bush.glb"/>
      <ModelNode Name="bush_901" Position="-48.63 2.1 56.67" Rotation="0 345 0" Scale="1.27 1.27 1.27" Model="models/bush.glb"/>
      <ModelNode Name="bush_902" Position="-60.88 2.06 36.73" Rotation="0 96 0" Scale="0.82 0.82 0.82" Model="models/bush.glb"/>
      <ModelNode Name="bush_903" Position="-70.31 2.1 -20.09" Rotation="0 26 0" Scale="1.15 1.15 1.15" Model="models/bush.glb"/>
      <ModelNode Name="bush_904" Position="-20.51 1.04 18.39" Rotation="0 237 0" Scale="1.16 1.16 1.16" Model="models/bush.glb"/>
      <ModelNode Name="bush_905" Position="35.63 1.49 -5.23" Rotation="0 252 0" Scale="1.26 1.26 1.26" Model="models/bush.glb"/>
      <ModelNode Name="bush_906" Position="-22.32 2.06 62.82" Rotation="0 187 0" Scale="1.13 1.13 1.13" Model="models/bush.glb"/>
      <ModelNode Name="bush_907" Position="-21.62 1.28 20.5" Rotation="0 131 0" Scale="0.97 0.97 0.97" Model="models/bush.glb"/>
      <ModelNode Name="bush_908" Position="-64.81 2.16 16.26" Rotation="0 23 0" Scale="1.23 1.23 1.23" Model="models/bush.glb"/>
      <ModelNode Name="bush_909" Position="68.51 1.64 -15.72" Rotation="0 27 0" Scale="1.23 1.23 1.23" Model="models/bush.glb"/>
      <ModelNode Name="bush_910" Position="-33.97 1.57 52.78" Rotation="0 286 0" Scale="1.12 1.12 1.12" Model="models/bush.glb"/>
      <ModelNode Name="bush_911" Position="-27.27 0.48 -3.04" Rotation="0 295 0" Scale="1.18 1.18 1.18" Model="models/bush.glb"/>
      <ModelNode Name="bush_912" Position="-59.02 2.17 42.08" Rotation="0 240 0" Scale="0.82 0.82 0.82" Model="models/bush.glb"/>
      <ModelNode Name="bush_913" Position="-53.93 2.31 54.86" Rotation="0 267 0" Scale="1.26 1.26 1.26" Model="models/bush.glb"/>
      <ModelNode Name="bush_914" Position="-49.16 1.96 54.93" Rotation="0 207 0" Scale="0.91 0.91 0.91" Model="models/bush.glb"/>
      <ModelNode Name="bush_915" Position="-64.66 1.61 9.66" Rotation="0 238 0" Scale="0.97 0.97 0.97" Model="models/bush.glb"/>
      <ModelNode Name="bush_916" Position="67.46 1.47 3.35" Rotation="0 358 0" Scale="0.96 0.96 0.96" Model="models/bush.glb"/>
      <ModelNode Name="bush_917" Position="12.06 1 65.43" Rotation="0 219 0" Scale="0.84 0.84 0.84" Model="models/bush.glb"/>
      <ModelNode Name="bush_918" Position="67.22 1.42 1.12" Rotation="0 334 0" Scale="0.82 0.82 0.82" Model="models/bush.glb"/>
      <ModelNode Name="bush_919" Position="-34.32 2.49 9.86" Rotation="0 350 0" Scale="1.08 1.08 1.08" Model="models/bush.glb"/>
      <ModelNode Name="bush_920" Position="54.9 0.26 15.08" Rotation="0 288 0" Scale="1.25 1.25 1.25" Model="models/bush.glb"/>
      <ModelNode Name="bush_921" Position="68.37 1.58 -8.14" Rotation="0 323 0" Scale="1 1 1" Model="models/bush.glb"/>
      <ModelNode Name="bush_922" Position="-43.57 2.55 30.22" Rotation="0 359 0" Scale="0.96 0.96 0.96" Model="models/bush.glb"/>
      <ModelNode Name="bush_923" Position="-65.92 2.29 24.07" Rotation="0 15 0" Scale="0.85 0.85 0.85" Model="models/bush.glb"/>
      <ModelNode Name="bush_924" Position="-38.6 1.74 37.18" Rotation="0 77 0" Scale="1.28 1.28 1.28" Model="models/bush.glb"/>
      <ModelNode Name="bush_925" Position="-40.49 1.64 35.59" Rotation="0 324 0" Scale="1.17 1.17 1.17" Model="models/bush.glb"/>
      <ModelNode Name="bush_926" Position="-17.59 2.47 58.51" Rotation="0 58 0" Scale="0.8 0.8 0.8" Model="models/bush.glb"/>
      <ModelNode Name="bush_927" Position="66.57 1.32 6.42" Rotation="0 11 0" Scale="1.07 1.07 1.07" Model="models/bush.glb"/>
      <ModelNode Name="bush_928" Position="-30.58 1.03 0.75" Rotation="0 208 0" Scale="1.34 1.34 1.34" Model="models/bush.glb"/>
      <ModelNode Name="bush_929" Position="17.43 1 -0.69" Rotation="0 130 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_930" Position="-60.38 1.64 -16.54" Rotation="0 280 0" Scale="1.33 1.33 1.33" Model="models/bush.glb"/>
      <ModelNode Name="bush_931" Position="-64.29 1.5 5.63" Rotation="0 120 0" Scale="0.96 0.96 0.96" Model="models/bush.glb"/>
      <ModelNode Name="bush_932" Position="-63.95 1.42 6.99" Rotation="0 322 0" Scale="0.9 0.9 0.9" Model="models/bush.glb"/>
      <ModelNode Name="bush_933" Position="-63.44 2.15 32.73" Rotation="0 92 0" Scale="1.33 1.33 1.33" Model="models/bush.glb"/>
      <ModelNode Name="bush_934" Position="-58.35 2.69 48.12" Rotation="0 169 0" Scale="1.15 1.15 1.15" Model="models/bush.glb"/>
      <ModelNode Name="bush_935" Position="11.66 1.03 -20.71" Rotation="0 55 0" Scale="0.89 0.89 0.89" Model="models/bush.glb"/>
      <ModelNode Name="bush_936" Position="-17.44 1.1 21.46" Rotation="0 159 0" Scale="1.32 1.32 1.32" Model="models/bush.glb"/>
      <ModelNode Name="bush_937" Position="-64.04 2.07 14.05" Rotation="0 163 0" Scale="0.83 0.83 0.83" Model="models/bush.glb"/>
      <ModelNode Name="bush_938" Position="31.25 0.27 65.36" Rotation="0 249 0" Scale="0.96 0.96 0.96" Model="models/bush.glb"/>
      <ModelNode Name="bush_939" Position="8.81 1.14 -14.9" Rotation="0 13 0" Scale="1.38 1.38 1.38" Model="models/bush.glb"/>
      <ModelNode Name="bush_940" Position="-55.01 1.68 30.75" Rotation="0 48 0" Scale="1.33 1.33 1.33" Model="models/bush.glb"/>
      <ModelNode Name="bush_941" Position="-39.22 0.86 -10.8" Rotation="0 48 0" Scale="1.39 1.39 1.39" Model="models/bush.glb"/>
      <ModelNode Name="bush_942" Position="55.81 0.58 57.63" Rotation="0 75 0" Scale="1.19 1.19 1.19" Model="models/bush.glb"/>
      <ModelNode Name="bush_943" Position="-38.33 2.28 61.07" Rotation="0 59 0" Scale="0.97 0.97 0.97" Model="models/bush.glb"/>
      <ModelNode Name="bush_944" Position="68.94 1.74 5.98" Rotation="0 138 0" Scale="1.35 1.35 1.35" Model="models/bush.glb"/>
      <ModelNode Name="bush_945" Position="26.78 0.55 65.88" Rotation="0 235 0" Scale="1.38 1.38 1.38" Model="models/bush.glb"/>
      <ModelNode Name="bush_946" Position="31.04 1.56 -13.29" Rotation="0 358 0" Scale="0.92 0.92 0.92" Model="models/bush.glb"/>
      <ModelNode Name="bush_947" Position="-35.7 2.65 27.38" Rotation="0 305 0" Scale="1.02 1.02 1.02" Model="models/bush.glb"/>
      <ModelNode Name="bush_948" Position="-37.96 1.75 42.37" Rotation="0 243 0" Scale="0.91 0.91 0.91" Model="models/bush.glb"/>
      <ModelNode Name="bush_949" Position="56.8 0.53 56.44" Rotation="0 310 0" Scale="1.21 1.21 1.21" Model="models/bush.glb"/>
      <ModelNode Name="bush_950" Position="-57.12 2.88 12.41" Rotation="0 124 0" Scale="1.2 1.2 1.2" Model="models/bush.glb"/>
      <ModelNode Name="bush_951" Position="-65.27 2.31 22.07" Rotation="0 288 0" Scale="1.24 1.24 1.24" Model="models/bush.glb"/>
      <ModelNode Name="bush_952" Position="-52.5 2.71 4.71" Rotation="0 1 0" Scale="1.22 1.22 1.22" Model="models/bush.glb"/>
      <ModelNode Name="bush_953" Position="-32.98 0.44 -15.29" Rotation="0 219 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_954" Position="-64.78 2.46 28.85" Rotation="0 40 0" Scale="0.87 0.87 0.87" Model="models/bush.glb"/>
      <ModelNode Name="bush_955" Position="52.07 1.49 -4.39" Rotation="0 251 0" Scale="1.18 1.18 1.18" Model="models/bush.glb"/>
      <ModelNode Name="bush_956" Position="-11.4 2.06 64.62" Rotation="0 58 0" Scale="0.85 0.85 0.85" Model="models/bush.glb"/>
      <ModelNode Name="bush_957" Position="-65.3 1.15 -2.9" Rotation="0 225 0" Scale="1.36 1.36 1.36" Model="models/bush.glb"/>
      <ModelNode Name="bush_958" Position="-63.11 1.48 4.08" Rotation="0 157 0" Scale="1.2 1.2 1.2" Model="models/bush.glb"/>
      <ModelNode Name="bush_959" Position="60.51 1.59 -17.18" Rotation="0 85 0" Scale="0.89 0.89 0.89" Model="models/bush.glb"/>
      <ModelNode Name="bush_960" Position="-4.36 1.99 63.06" Rotation="0 38 0" Scale="0.97 0.97 0.97" Model="models/bush.glb"/>
      <ModelNode Name="bush_961" Position="36.72 1.52 -13.97" Rotation="0 140 0" Scale="1.34 1.34 1.34" Model="models/bush.glb"/>
      <ModelNode Name="bush_962" Position="10.02 0.7 63.16" Rotation="0 216 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_963" Position="21.05 1.34 67.6" Rotation="0 296 0" Scale="0.89 0.89 0.89" Model="models/bush.glb"/>
      <ModelNode Name="bush_964" Position="-21.38 0.29 -5.45" Rotation="0 299 0" Scale="1.37 1.37 1.37" Model="models/bush.glb"/>
      <ModelNode Name="bush_965" Position="-10.77 1.86 36.01" Rotation="0 13 0" Scale="0.8 0.8 0.8" Model="models/bush.glb"/>
      <ModelNode Name="bush_966" Position="-19.4 1.27 1.88" Rotation="0 39 0" Scale="1.11 1.11 1.11" Model="models/bush.glb"/>
      <ModelNode Name="bush_967" Position="67.34 1.03 17.39" Rotation="0 99 0" Scale="1.16 1.16 1.16" Model="models/bush.glb"/>
      <ModelNode Name="bush_968" Position="69.76 1.85 -8.34" Rotation="0 52 0" Scale="1.03 1.03 1.03" Model="models/bush.glb"/>
      <ModelNode Name="bush_969" Position="-63.16 1.31 -5.83" Rotation="0 303 0" Scale="1.23 1.23 1.23" Model="models/bush.glb"/>
      <ModelNode Name="bush_970" Position="-0.91 1.7 65.66" Rotation="0 193 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_971" Position="-17.58 1.33 8.53" Rotation="0 253 0" Scale="1.27 1.27 1.27" Model="models/bush.glb"/>
      <ModelNode Name="bush_972" Position="67.97 1.51 -4.5" Rotation="0 110 0" Scale="1.26 1.26 1.26" Model="models/bush.glb"/>
      <ModelNode Name="bush_973" Position="47.12 1.95 -1.19" Rotation="0 328 0" Scale="0.96 0.96 0.96" Model="models/bush.glb"/>
      <ModelNode Name="bush_974" Position="55.1 0.34 56.1" Rotation="0 100 0" Scale="0.8 0.8 0.8" Model="models/bush.glb"/>
      <ModelNode Name="bush_975" Position="-10.61 2.25 54.1" Rotation="0 0 0" Scale="0.95 0.95 0.95" Model="models/bush.glb"/>
      <ModelNode Name="bush_976" Position="43.86 1.82 0.24" Rotation="0 259 0" Scale="1.09 1.09 1.09" Model="models/bush.glb"/>
      <ModelNode Name="bush_977" Position="-44.1 1.67 40.7" Rotation="0 125 0" Scale="0.83 0.83 0.83" Model="models/bush.glb"/>
      <ModelNode Name="bush_978" Position="64.5 0.35 36.44" Rotation="0 227 0" Scale="1 1 1" Model="models/bush.glb"/>
      <ModelNode Name="bush_979" Position="-1.78 0.71 25.8" Rotation="0 34 0" Scale="1.26 1.26 1.26" Model="models/bush.glb"/>
      <ModelNode Name="bush_980" Position="67.36 1.42 -1.26" Rotation="0 11 0" Scale="0.93 0.93 0.93" Model="models/bush.glb"/>
      <ModelNode Name="bush_981" Position="-10.14 1.87 21.67" Rotation="0 309 0" Scale="1.2 1.2 1.2" Model="models/bush.glb"/>
      <ModelNode Name="bush_982" Position="2.81 0.5 21.53" Rotation="0 128 0" Scale="1.32 1.32 1.32" Model="models/bush.glb"/>
      <ModelNode Name="bush_983" Position="-55.94 2.66 18.27" Rotation="0 330 0" Scale="0.87 0.87 0.87" Model="models/bush.glb"/>
      <ModelNode Name="bush_984" Position="-28.77 1.98 64.51" Rotation="0 148 0" Scale="1.23 1.23 1.23" Model="models/bush.glb"/>
      <ModelNode Name="bush_985" Position="69.45 1.77 -10.37" Rotation="0 97 0" Scale="1.34 1.34 1.34" Model="models/bush.glb"/>
      <ModelNode Name="bush_986" Position="-34.86 2.13 61.88" Rotation="0 195 0" Scale="0.89 0.89 0.89" Model="models/bush.glb"/>
      <ModelNode Name="bush_987" Position="-23.75 1.32 10.26" Rotation="0 12 0" Scale="0.81 0.81 0.81" Model="models/bush.glb"/>
      <ModelNode Name="bush_988" Position="12.47 0.42 8.17" Rotation="0 231 0" Scale="1.13 1.13 1.13" Model="models/bush.glb"/>
      <ModelNode Name="bush_989" Position="-8.26 0.87 5.99" Rotation="0 13 0" Scale="1.08 1.08 1.08" Model="models/bush.glb"/>
      <ModelNode Name="bush_990" Position="67.25 1.07 15.44" Rotation="0 121 0" Scale="1.01 1.01 1.01" Model="models/bush.glb"/>
      <ModelNode Name="bush_991" Position="-70.12 1.97 -15.21" Rotation="0 245 0" Scale="1.09 1.09 1.09" Model="models/bush.glb"/>
      <ModelNode Name="bush_992" Position="2.25 0.68 54.74" Rotation="0 265 0" Scale="1.2 1.2 1.2" Model="models/bush.glb"/>
      <ModelNode Name="bush_993" Position="-22.16 2.25 34.42" Rotation="0 83 0" Scale="0.83 0.83 0.83" Model="models/bush.glb"/>
      <ModelNode Name="bush_994" Position="32.65 1.48 -5.27" Rotation="0 10 0" Scale="1.06 1.06 1.06" Model="models/bush.glb"/>
      <ModelNode Name="bush_995" Position="-52.71 3.05 10.52" Rotation="0 149 0" Scale="1.13 1.13 1.13" Model="models/bush.glb"/>
      <ModelNode Name="bush_996" Position="1.84 1.68 66.81" Rotation="0 161 0" Scale="0.98 0.98 0.98" Model="models/bush.glb"/>
      <ModelNode Name="bush_997" Position="16.13 1.01 65.86" Rotation="0 193 0" Scale="1.34 1.34 1.34" Model="models/bush.glb"/>
      <ModelNode Name="bush_998" Position="-54.84 2.19 24.29" Rotation="0 231 0" Scale="0.95 0.95 0.95" Model="models/bush.glb"/>
      <ModelNode Name="bush_999" Position="-22.78 2.12 38.51" Rotation="0 71 0" Scale="1.17 1.17 1.17" Model="models/bush.glb"/>
      <ModelNode Name="bush_1000" Position="-55.42 1.6 -6.93" Rotation="0 57 0" Scale="1.06 1.06 1.06" Model="models/bush.glb"/>
      <ModelNode Name="bush_1001" Position="63.6 0.36 41.66" Rotation="0 157 0" Scale="1.07 1.07 1.07" Model="models/bush.glb"/>
      <ModelNode Name="bush_1002" Position="-49.18 1.74 36.39" Rotation="0 297 0" Scale="0.83 0.83 0.83" Model="models/bush.glb"/>
      <ModelNode Name="bush_1003" Position="-48.25 2.88 4.45" Rotation="0 358 0" Scale="0.81 0.81 0.81" Model="models/bush.glb"/>
      <ModelNode Name="bush_1004" Position="-24.64 2.08 65.78" Rotation="0 275 0" Scale="1.19 1.19 1.19" Model="models/bush.glb"/>
      <ModelNode Name="bush_1005" Position="-36.77 1.45 52.22" Rotation="0 11 0" Scale="1.32 1.32 1.32" Model="models/bush.glb"/>
      <ModelNode Name="bush_1006" Position="-16.14 2.33 64.69" Rotation="0 229 0" Scale="1.05 1.05 1.05" Model="models/bush.glb"/>
      <ModelNode Name="bush_1007" Position="-55.58 2.46 52.46" Rotation="0 228 0" Scale="0.87 0.87 0.87" Model="models/bush.glb"/>
      <ModelNode Name="bush_1008" Position="-42.34 1.95 58.15" Rotation="0 44 0" Scale="1.12 1.12 1.12" Model="models/bush.glb"/>
      <ModelNode Name="bush_1009" Position="-51.68 2.13 54.82" Rotation="0 330 0" Scale="0.81 0.81 0.81" Model="models/bush.glb"/>
      <ModelNode Name="bush_1010" Position="-24.57 2.21 34.46" Rotation="0 128 0" Scale="1.24 1.24 1.24" Model="models/bush.glb"/>
      <ModelNode Name="bush_1011" Position="45.94 1.87 -5.14" Rotation="0 112 0" Scale="1.19 1.19 1.19" Model="models/bush.glb"/>
      <ModelNode Name="bush_1012" Position="-40.07 1.08 -16.89" Rotation="0 24 0" Scale="1.11 1.11 1.11" Model="models/bush.glb"/>
      <ModelNode Name="bush_1013" Position="-19.5 1.33 9.11" Rotation="0 188 0" Scale="0.95 0.95 0.95" Model="models/bush.glb"/>
    </ObjectNode>
    <ObjectNode Name="daisies">
      <ModelNode Name="daisies_1014" Position="-9.85 2.13 62.19" Rotation="0 137 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1015" Position="-23.31 2.27 34.59" Rotation="0 2 0" Scale="1.02 1.02 1.02" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1016" Position="-15.11 1.25 24.55" Rotation="0 42 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1017" Position="59.07 0.65 13.85" Rotation="0 357 0" Scale="1.22 1.22 1.22" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1018" Position="7.31 0.57 60.17" Rotation="0 288 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1019" Position="-50.8 3.02 9.32" Rotation="0 262 0" Scale="1.12 1.12 1.12" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1020" Position="-33.71 0.43 -12.56" Rotation="0 156 0" Scale="1.13 1.13 1.13" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1021" Position="-22.13 1.84 27.99" Rotation="0 161 0" Scale="1.2 1.2 1.2" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1022" Position="53.05 0.43 11.58" Rotation="0 314 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1023" Position="-42.32 3.15 26.07" Rotation="0 324 0" Scale="1.08 1.08 1.08" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1024" Position="-34.21 2.78 19.15" Rotation="0 248 0" Scale="1 1 1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1025" Position="21.61 0.33 6.36" Rotation="0 170 0" Scale="1 1 1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1026" Position="-13.46 1.67 49.02" Rotation="0 85 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1027" Position="-29.72 0.24 -18.27" Rotation="0 340 0" Scale="1.03 1.03 1.03" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1028" Position="51.78 1.12 -15.58" Rotation="0 69 0" Scale="1.23 1.23 1.23" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1029" Position="46.41 0.6 7.51" Rotation="0 176 0" Scale="1.19 1.19 1.19" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1030" Position="-13.11 1.35 25.47" Rotation="0 207 0" Scale="1.23 1.23 1.23" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1031" Position="-0.94 0.76 48.44" Rotation="0 229 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1032" Position="-38.55 3.23 21.46" Rotation="0 288 0" Scale="1.23 1.23 1.23" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1033" Position="42.07 0.47 6.96" Rotation="0 246 0" Scale="1.19 1.19 1.19" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1034" Position="-1.34 0.47 11.76" Rotation="0 86 0" Scale="1.23 1.23 1.23" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1035" Position="-29.11 1.57 11.9" Rotation="0 297 0" Scale="0.95 0.95 0.95" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1036" Position="0.81 0.87 -16.51" Rotation="0 183 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1037" Position="-1.52 1.59 54.77" Rotation="0 174 0" Scale="1.12 1.12 1.12" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1038" Position="30.59 0.29 7.81" Rotation="0 287 0" Scale="1.03 1.03 1.03" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1039" Position="-0.15 0.87 42.57" Rotation="0 345 0" Scale="1.06 1.06 1.06" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1040" Position="-68.76 1.67 -16.44" Rotation="0 287 0" Scale="1.06 1.06 1.06" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1041" Position="-6.77 1.58 27.02" Rotation="0 339 0" Scale="1.22 1.22 1.22" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1042" Position="-2.57 1.63 53.93" Rotation="0 320 0" Scale="1.2 1.2 1.2" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1043" Position="41.69 0.36 8.34" Rotation="0 325 0" Scale="1.13 1.13 1.13" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1044" Position="-51.02 3.15 15.17" Rotation="0 303 0" Scale="1.13 1.13 1.13" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1045" Position="-59.73 2.42 19.23" Rotation="0 334 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1046" Position="29.79 0.21 10.44" Rotation="0 66 0" Scale="1.24 1.24 1.24" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1047" Position="2.42 0.9 -16.27" Rotation="0 65 0" Scale="1.25 1.25 1.25" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1048" Position="55.25 1.23 2.75" Rotation="0 59 0" Scale="0.96 0.96 0.96" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1049" Position="53.32 1.31 -13.03" Rotation="0 264 0" Scale="0.98 0.98 0.98" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1050" Position="54.93 0.95 9.22" Rotation="0 214 0" Scale="0.97 0.97 0.97" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1051" Position="-33.02 0.32 -10.94" Rotation="0 71 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1052" Position="31.99 0.54 10.67" Rotation="0 164 0" Scale="1.12 1.12 1.12" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1053" Position="-54.07 2.36 -13.84" Rotation="0 54 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1054" Position="-45.14 1.62 -3.53" Rotation="0 314 0" Scale="1.04 1.04 1.04" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1055" Position="55.05 1.21 -11.46" Rotation="0 173 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1056" Position="-2.41 1.06 15.36" Rotation="0 165 0" Scale="0.97 0.97 0.97" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1057" Position="31.22 0.5 16.04" Rotation="0 331 0" Scale="1.01 1.01 1.01" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1058" Position="-55.58 2.45 4.15" Rotation="0 274 0" Scale="1.12 1.12 1.12" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1059" Position="-24.68 0.73 -0.72" Rotation="0 57 0" Scale="1.14 1.14 1.14" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1060" Position="3.06 0.24 48.99" Rotation="0 109 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1061" Position="55.07 1.28 5.99" Rotation="0 349 0" Scale="1.13 1.13 1.13" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1062" Position="-56.26 2.17 -16.05" Rotation="0 102 0" Scale="1.02 1.02 1.02" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1063" Position="-51.94 2.76 21.6" Rotation="0 344 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1064" Position="-15.7 2.24 63.27" Rotation="0 147 0" Scale="1.04 1.04 1.04" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1065" Position="55.65 1.3 4" Rotation="0 167 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1066" Position="-28.41 0.69 -0.55" Rotation="0 341 0" Scale="1.24 1.24 1.24" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1067" Position="8.82 0.82 63.61" Rotation="0 88 0" Scale="1.14 1.14 1.14" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1068" Position="-23.65 2.14 32.01" Rotation="0 312 0" Scale="1.06 1.06 1.06" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1069" Position="-16.43 1.36 8.32" Rotation="0 42 0" Scale="1.01 1.01 1.01" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1070" Position="-55.27 1.9 1.14" Rotation="0 238 0" Scale="1.02 1.02 1.02" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1071" Position="-65.24 1.35 -15.46" Rotation="0 219 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1072" Position="51.67 1.22 -13.48" Rotation="0 206 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1073" Position="-45.11 3.34 9.01" Rotation="0 289 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1074" Position="-46.78 2.2 58.14" Rotation="0 78 0" Scale="1 1 1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1075" Position="-31.21 0.33 -17.58" Rotation="0 100 0" Scale="1.06 1.06 1.06" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1076" Position="-40.24 1 -11.26" Rotation="0 200 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1077" Position="-0.11 0.6 14.03" Rotation="0 188 0" Scale="1.03 1.03 1.03" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1078" Position="-26.06 0.45 -2.96" Rotation="0 143 0" Scale="1.08 1.08 1.08" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1079" Position="-28.21 1.25 2.79" Rotation="0 80 0" Scale="0.96 0.96 0.96" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1080" Position="-58.05 2.56 19.95" Rotation="0 113 0" Scale="1.12 1.12 1.12" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1081" Position="56.97 1.23 2.2" Rotation="0 48 0" Scale="1.21 1.21 1.21" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1082" Position="4.62 0.77 58.63" Rotation="0 258 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1083" Position="-37.65 2.79 13.13" Rotation="0 325 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1084" Position="-40.24 3.05 14.42" Rotation="0 339 0" Scale="1.14 1.14 1.14" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1085" Position="-14.9 1.16 22.66" Rotation="0 218 0" Scale="1.19 1.19 1.19" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1086" Position="-15.93 2.45 57.02" Rotation="0 288 0" Scale="1.17 1.17 1.17" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1087" Position="-34.87 0.53 -8.3" Rotation="0 325 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1088" Position="9.64 0.71 2.45" Rotation="0 187 0" Scale="0.96 0.96 0.96" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1089" Position="-58.4 2.59 16.61" Rotation="0 229 0" Scale="1.07 1.07 1.07" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1090" Position="10.47 0.81 -7.95" Rotation="0 319 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1091" Position="-33.25 2.65 19.83" Rotation="0 300 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1092" Position="-36.43 3.14 21.47" Rotation="0 163 0" Scale="0.97 0.97 0.97" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1093" Position="-17.6 1.26 26.28" Rotation="0 178 0" Scale="1.14 1.14 1.14" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1094" Position="-4.75 1.34 50.75" Rotation="0 323 0" Scale="1.18 1.18 1.18" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1095" Position="-4.08 1.61 21.03" Rotation="0 256 0" Scale="1.25 1.25 1.25" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1096" Position="-27.24 1.82 58.74" Rotation="0 208 0" Scale="1.2 1.2 1.2" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1097" Position="-41.92 1.73 41.95" Rotation="0 183 0" Scale="1.19 1.19 1.19" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1098" Position="-53.27 2.13 52.94" Rotation="0 264 0" Scale="1.06 1.06 1.06" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1099" Position="6.47 0.45 58.44" Rotation="0 282 0" Scale="1.2 1.2 1.2" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1100" Position="-35.85 2.4 30.9" Rotation="0 257 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1101" Position="-30.48 2.03 16.05" Rotation="0 57 0" Scale="1.14 1.14 1.14" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1102" Position="-31.54 0.62 -20.88" Rotation="0 52 0" Scale="1.24 1.24 1.24" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1103" Position="51.42 1.24 4.6" Rotation="0 44 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1104" Position="-24.95 2.18 31.37" Rotation="0 293 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1105" Position="-68.38 1.7 -17.51" Rotation="0 213 0" Scale="1.02 1.02 1.02" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1106" Position="53.22 0.72 9.66" Rotation="0 99 0" Scale="1.13 1.13 1.13" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1107" Position="2.56 1.27 59.61" Rotation="0 296 0" Scale="1.22 1.22 1.22" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1108" Position="-6.17 1.92 20.45" Rotation="0 145 0" Scale="1.11 1.11 1.11" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1109" Position="-6.11 1.86 23.51" Rotation="0 189 0" Scale="0.98 0.98 0.98" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1110" Position="-19.84 2.15 61.28" Rotation="0 349 0" Scale="0.99 0.99 0.99" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1111" Position="1.56 0.24 45.99" Rotation="0 29 0" Scale="1.15 1.15 1.15" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1112" Position="6.83 1.19 -15.27" Rotation="0 31 0" Scale="1.2 1.2 1.2" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1113" Position="1.75 1.31 58.64" Rotation="0 356 0" Scale="1.05 1.05 1.05" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1114" Position="-24.07 2.17 29.27" Rotation="0 162 0" Scale="1.16 1.16 1.16" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1115" Position="3.02 0.39 17.16" Rotation="0 210 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1116" Position="55.05 0.43 13.11" Rotation="0 128 0" Scale="1.16 1.16 1.16" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1117" Position="-39.04 1.5 46.72" Rotation="0 167 0" Scale="1.14 1.14 1.14" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1118" Position="-28.11 0.2 -19.41" Rotation="0 231 0" Scale="0.97 0.97 0.97" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1119" Position="55.92 0.82 10.86" Rotation="0 205 0" Scale="1.19 1.19 1.19" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1120" Position="59.55 1.29 9.79" Rotation="0 50 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1121" Position="5.82 0.87 60.72" Rotation="0 358 0" Scale="1.02 1.02 1.02" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1122" Position="-53.63 3.02 14.78" Rotation="0 166 0" Scale="1.24 1.24 1.24" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1123" Position="-20.57 1.96 32" Rotation="0 40 0" Scale="1 1 1" Model="models/daisies.glb" CastsShadows="false"/>
      <ModelNode Name="daisies_1124" Position="-62.49 1.23 -2.08" Rotation="0 63 0" Scale="1.1 1.1 1.1" Model="models/daisies.glb" CastsShadows="false"/>
    </ObjectNode>
    <ObjectNode Name="poppies">
      <ModelNode Name="poppies_1125" Position="-14.11 2.46 59.44" Rotation="0 198 0" Scale="1.17 1.17 1.17" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1126" Position="-17.83 2.53 65.49" Rotation="0 80 0" Scale="0.97 0.97 0.97" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1127" Position="-23.79 2.27 37.24" Rotation="0 175 0" Scale="1.11 1.11 1.11" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1128" Position="-18.42 0.28 -19" Rotation="0 74 0" Scale="1.06 1.06 1.06" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1129" Position="21.54 1.41 -10.49" Rotation="0 94 0" Scale="1.05 1.05 1.05" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1130" Position="18.58 1.14 -10.55" Rotation="0 176 0" Scale="1.08 1.08 1.08" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1131" Position="-55.81 2.92 13.87" Rotation="0 194 0" Scale="1.16 1.16 1.16" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1132" Position="-20.03 0.69 -2.99" Rotation="0 111 0" Scale="1 1 1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1133" Position="59.85 0.24 19.65" Rotation="0 55 0" Scale="1.07 1.07 1.07" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1134" Position="-49.36 1.9 39" Rotation="0 210 0" Scale="1.2 1.2 1.2" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1135" Position="24.3 1.31 -8.91" Rotation="0 272 0" Scale="1.12 1.12 1.12" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1136" Position="-27.08 0.68 -0.65" Rotation="0 269 0" Scale="1.18 1.18 1.18" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1137" Position="-17.6 0.96 -2.38" Rotation="0 188 0" Scale="1.18 1.18 1.18" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1138" Position="-28.45 1.54 16.79" Rotation="0 305 0" Scale="0.99 0.99 0.99" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1139" Position="-43.62 1.46 -5.68" Rotation="0 274 0" Scale="1.13 1.13 1.13" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1140" Position="-18.51 2.41 57.42" Rotation="0 317 0" Scale="1.11 1.11 1.11" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1141" Position="-37.79 3.18 22.8" Rotation="0 313 0" Scale="1.23 1.23 1.23" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1142" Position="14.52 0.93 -7.4" Rotation="0 49 0" Scale="1.04 1.04 1.04" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1143" Position="-26.21 1.06 1.59" Rotation="0 303 0" Scale="1.09 1.09 1.09" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1144" Position="25.79 1.21 -7.43" Rotation="0 72 0" Scale="1.09 1.09 1.09" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1145" Position="-5.78 1.17 29.23" Rotation="0 247 0" Scale="1.03 1.03 1.03" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1146" Position="-62.91 1.8 10.3" Rotation="0 82 0" Scale="0.99 0.99 0.99" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1147" Position="30.32 0.59 2.07" Rotation="0 229 0" Scale="1.07 1.07 1.07" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1148" Position="-23.39 2.02 40.78" Rotation="0 210 0" Scale="1.24 1.24 1.24" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1149" Position="-38.62 3.1 17.97" Rotation="0 77 0" Scale="1.2 1.2 1.2" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1150" Position="60.21 0.3 18.16" Rotation="0 279 0" Scale="1.13 1.13 1.13" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1151" Position="-26.27 1.22 15.91" Rotation="0 201 0" Scale="0.97 0.97 0.97" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1152" Position="-38.01 2.93 14.53" Rotation="0 126 0" Scale="1.12 1.12 1.12" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1153" Position="33.19 1.53 -9.21" Rotation="0 132 0" Scale="1.2 1.2 1.2" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1154" Position="-42.01 2.21 -0.83" Rotation="0 329 0" Scale="1.16 1.16 1.16" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1155" Position="-11.68 1.98 37.63" Rotation="0 39 0" Scale="1.03 1.03 1.03" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1156" Position="-21.27 0.57 -3.17" Rotation="0 265 0" Scale="0.99 0.99 0.99" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1157" Position="-18.58 2.31 60.03" Rotation="0 199 0" Scale="1.17 1.17 1.17" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1158" Position="-25.3 2.26 29.96" Rotation="0 198 0" Scale="1.1 1.1 1.1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1159" Position="30.95 1.5 -5.84" Rotation="0 355 0" Scale="0.96 0.96 0.96" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1160" Position="-4.52 1.99 61.9" Rotation="0 81 0" Scale="1.13 1.13 1.13" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1161" Position="-37.54 1.35 -3.4" Rotation="0 207 0" Scale="1.05 1.05 1.05" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1162" Position="-15.57 1.78 38.46" Rotation="0 348 0" Scale="1.1 1.1 1.1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1163" Position="-11.76 1.68 15.59" Rotation="0 354 0" Scale="1.12 1.12 1.12" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1164" Position="-21.53 1 0.52" Rotation="0 264 0" Scale="1.21 1.21 1.21" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1165" Position="-33.62 0.91 -3.65" Rotation="0 144 0" Scale="1.06 1.06 1.06" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1166" Position="-48.3 1.86 -9.74" Rotation="0 333 0" Scale="0.97 0.97 0.97" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1167" Position="37.39 1.54 -12.83" Rotation="0 44 0" Scale="1.11 1.11 1.11" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1168" Position="-17.44 1.18 -0.6" Rotation="0 184 0" Scale="1 1 1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1169" Position="-5.72 2.17 64.57" Rotation="0 308 0" Scale="1.18 1.18 1.18" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1170" Position="-52.21 1.68 -6.83" Rotation="0 296 0" Scale="1.23 1.23 1.23" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1171" Position="8.83 1.45 67.53" Rotation="0 28 0" Scale="1.07 1.07 1.07" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1172" Position="-35.65 3.09 22.37" Rotation="0 327 0" Scale="1.18 1.18 1.18" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1173" Position="-10.38 2.07 65.38" Rotation="0 49 0" Scale="1.05 1.05 1.05" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1174" Position="-36.21 2.37 2.47" Rotation="0 204 0" Scale="1.09 1.09 1.09" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1175" Position="-53.05 3.14 13.64" Rotation="0 46 0" Scale="1.24 1.24 1.24" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1176" Position="-13.6 2.1 52.65" Rotation="0 169 0" Scale="1.15 1.15 1.15" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1177" Position="-8.56 2.06 19.57" Rotation="0 13 0" Scale="1.15 1.15 1.15" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1178" Position="-45.87 1.58 -5.45" Rotation="0 304 0" Scale="1.11 1.11 1.11" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1179" Position="-65.29 1.5 -11.51" Rotation="0 242 0" Scale="1.22 1.22 1.22" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1180" Position="-47.78 1.87 43.17" Rotation="0 272 0" Scale="0.96 0.96 0.96" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1181" Position="29.97 1.44 -5.1" Rotation="0 224 0" Scale="1.1 1.1 1.1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1182" Position="-0.73 0.39 39.29" Rotation="0 301 0" Scale="1.15 1.15 1.15" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1183" Position="-18.89 1.94 35.01" Rotation="0 29 0" Scale="1.12 1.12 1.12" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1184" Position="-36.68 2.92 16.25" Rotation="0 142 0" Scale="1.16 1.16 1.16" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1185" Position="-14.09 1.89 37.99" Rotation="0 236 0" Scale="1.09 1.09 1.09" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1186" Position="-22.84 0.97 11.91" Rotation="0 101 0" Scale="1.08 1.08 1.08" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1187" Position="-15.52 1.73 44.68" Rotation="0 172 0" Scale="1.14 1.14 1.14" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1188" Position="-32.17 2.38 17.95" Rotation="0 132 0" Scale="0.99 0.99 0.99" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1189" Position="-57.79 1.71 -10.36" Rotation="0 165 0" Scale="1.19 1.19 1.19" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1190" Position="26.27 1.22 -6.29" Rotation="0 261 0" Scale="0.99 0.99 0.99" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1191" Position="28.61 1.29 -7.3" Rotation="0 28 0" Scale="1.25 1.25 1.25" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1192" Position="60.57 1.26 6.23" Rotation="0 254 0" Scale="1.11 1.11 1.11" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1193" Position="-31.22 0.65 -3.82" Rotation="0 245 0" Scale="1.1 1.1 1.1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1194" Position="-7.06 1.99 52.69" Rotation="0 353 0" Scale="1.04 1.04 1.04" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1195" Position="5.95 0.35 1.31" Rotation="0 203 0" Scale="0.98 0.98 0.98" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1196" Position="44.46 0.46 7.58" Rotation="0 124 0" Scale="1.15 1.15 1.15" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1197" Position="-23.74 1.35 21.16" Rotation="0 214 0" Scale="1 1 1" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1198" Position="-10.3 1.68 49.07" Rotation="0 311 0" Scale="1.08 1.08 1.08" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1199" Position="56.27 1.33 7.03" Rotation="0 162 0" Scale="1.12 1.12 1.12" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1200" Position="33.46 0.52 6.36" Rotation="0 47 0" Scale="1.23 1.23 1.23" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1201" Position="-29.05 1.02 1.58" Rotation="0 217 0" Scale="1.24 1.24 1.24" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1202" Position="-24.86 1.09 15.66" Rotation="0 234 0" Scale="1.16 1.16 1.16" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1203" Position="-22.42 0.57 -2.71" Rotation="0 147 0" Scale="0.96 0.96 0.96" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1204" Position="-28.03 0.29 -5.39" Rotation="0 70 0" Scale="0.95 0.95 0.95" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1205" Position="-30.32 2.09 32.65" Rotation="0 355 0" Scale="1.09 1.09 1.09" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1206" Position="-25.37 1.43 21.14" Rotation="0 31 0" Scale="1.04 1.04 1.04" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1207" Position="17.59 1.14 -11.45" Rotation="0 199 0" Scale="1.18 1.18 1.18" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1208" Position="30.63 1.43 -9.33" Rotation="0 309 0" Scale="1.23 1.23 1.23" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1209" Position="-26.94 1.2 2.51" Rotation="0 239 0" Scale="0.98 0.98 0.98" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1210" Position="-52.32 3.2 12.81" Rotation="0 171 0" Scale="1.02 1.02 1.02" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1211" Position="-48.37 2.07 -18.17" Rotation="0 53 0" Scale="1.18 1.18 1.18" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1212" Position="-51.14 2.05 -9.9" Rotation="0 184 0" Scale="1.07 1.07 1.07" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1213" Position="-36.76 2.12 0.65" Rotation="0 254 0" Scale="1.09 1.09 1.09" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1214" Position="-20.74 2.27 53.19" Rotation="0 223 0" Scale="1.03 1.03 1.03" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1215" Position="-32.81 1.41 0.48" Rotation="0 16 0" Scale="1.22 1.22 1.22" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1216" Position="-40.83 3.31 20.84" Rotation="0 298 0" Scale="1.15 1.15 1.15" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1217" Position="-55.31 2.86 15.22" Rotation="0 155 0" Scale="0.96 0.96 0.96" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1218" Position="-44.42 1.5 -8.53" Rotation="0 3 0" Scale="1.02 1.02 1.02" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1219" Position="-35.19 1.81 0.31" Rotation="0 153 0" Scale="1.11 1.11 1.11" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1220" Position="-7.78 1.21 48.98" Rotation="0 264 0" Scale="1.01 1.01 1.01" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1221" Position="-57.26 2.64 16.85" Rotation="0 18 0" Scale="1.24 1.24 1.24" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1222" Position="57.98 0.24 52.33" Rotation="0 258 0" Scale="1.19 1.19 1.19" Model="models/poppies.glb" CastsShadows="false"/>
      <ModelNode Name="poppies_1223" Position="15.5 0.93 -9.07" Rotation="0 276 0" Scale="1.24 1.24 1.24" Model="models/poppies.glb" CastsShadows="false"/>
    </ObjectNode>
    <ObjectNode Name="bluebells">
      <ModelNode Name="bluebells_1224" Position="-34.46 1.62 49.53" Rotation="0 10 0" Scale="1.14 1.14 1.14" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1225" Position="-40.68 2.75 1.75" Rotation="0 349 0" Scale="1.08 1.08 1.08" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1226" Position="-27.61 2.12 46.72" Rotation="0 293 0" Scale="1.03 1.03 1.03" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1227" Position="-31.52 2.14 42.42" Rotation="0 199 0" Scale="1.05 1.05 1.05" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1228" Position="-32.22 1.78 49.26" Rotation="0 308 0" Scale="1.05 1.05 1.05" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1229" Position="-47.72 2.82 23.67" Rotation="0 12 0" Scale="1.22 1.22 1.22" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1230" Position="49.47 1.68 0.49" Rotation="0 53 0" Scale="1.16 1.16 1.16" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1231" Position="-48.63 2.14 0.29" Rotation="0 76 0" Scale="1 1 1" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1232" Position="-11.18 0.58 -5.6" Rotation="0 125 0" Scale="1.09 1.09 1.09" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1233" Position="27.82 1.23 -11.34" Rotation="0 220 0" Scale="1.15 1.15 1.15" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1234" Position="46.62 1.81 0.47" Rotation="0 43 0" Scale="1.15 1.15 1.15" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1235" Position="-63.16 1.45 2.47" Rotation="0 331 0" Scale="1.2 1.2 1.2" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1236" Position="-31.53 1.8 46.86" Rotation="0 240 0" Scale="1.17 1.17 1.17" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1237" Position="-44.04 3.3 22.49" Rotation="0 298 0" Scale="1.11 1.11 1.11" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1238" Position="-49.05 1.97 30.46" Rotation="0 318 0" Scale="1.08 1.08 1.08" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1239" Position="-0.95 1.6 55.72" Rotation="0 286 0" Scale="1.25 1.25 1.25" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1240" Position="-7.73 1.53 12.04" Rotation="0 221 0" Scale="1.02 1.02 1.02" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1241" Position="-8.63 1.6 11.26" Rotation="0 280 0" Scale="1.08 1.08 1.08" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1242" Position="-32.88 1.72 53.22" Rotation="0 33 0" Scale="1.2 1.2 1.2" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1243" Position="-34.22 0.96 -21.95" Rotation="0 304 0" Scale="1.25 1.25 1.25" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1244" Position="-47.88 1.79 34.63" Rotation="0 103 0" Scale="1.17 1.17 1.17" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1245" Position="-9.37 1.82 12.93" Rotation="0 317 0" Scale="1.17 1.17 1.17" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1246" Position="67.7 1.47 -13.04" Rotation="0 143 0" Scale="1.22 1.22 1.22" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1247" Position="-38.89 3.07 15.91" Rotation="0 346 0" Scale="1.19 1.19 1.19" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1248" Position="-45.09 1.63 42.61" Rotation="0 331 0" Scale="1.14 1.14 1.14" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1249" Position="-3.42 2.04 58.06" Rotation="0 223 0" Scale="1.2 1.2 1.2" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1250" Position="-58.41 2.68 9.51" Rotation="0 186 0" Scale="1.2 1.2 1.2" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1251" Position="-40.43 0.98 -13.68" Rotation="0 46 0" Scale="1.01 1.01 1.01" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1252" Position="-33.98 1.91 42.03" Rotation="0 101 0" Scale="1.19 1.19 1.19" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1253" Position="4.05 0.33 21.81" Rotation="0 252 0" Scale="1.19 1.19 1.19" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1254" Position="-9.01 0.31 -7.24" Rotation="0 278 0" Scale="1.19 1.19 1.19" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1255" Position="-46.37 2.09 -0.34" Rotation="0 17 0" Scale="1.2 1.2 1.2" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1256" Position="4.47 1.29 62.52" Rotation="0 219 0" Scale="0.96 0.96 0.96" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1257" Position="46.71 1.11 5.13" Rotation="0 264 0" Scale="1.05 1.05 1.05" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1258" Position="41.78 1.62 0.58" Rotation="0 15 0" Scale="1.15 1.15 1.15" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1259" Position="1.58 0.3 48.28" Rotation="0 156 0" Scale="1.03 1.03 1.03" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1260" Position="-54.78 2.44 47.53" Rotation="0 252 0" Scale="1.01 1.01 1.01" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1261" Position="-39.59 1.26 -4.87" Rotation="0 351 0" Scale="0.97 0.97 0.97" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1262" Position="-58.37 2.22 3.6" Rotation="0 202 0" Scale="1.17 1.17 1.17" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1263" Position="30.07 0.35 14.1" Rotation="0 165 0" Scale="1.23 1.23 1.23" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1264" Position="-60.14 2.3 8.93" Rotation="0 179 0" Scale="1.04 1.04 1.04" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1265" Position="-45.31 3.19 23.58" Rotation="0 359 0" Scale="1.05 1.05 1.05" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1266" Position="30.75 0.29 9.35" Rotation="0 3 0" Scale="1.21 1.21 1.21" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1267" Position="-12.06 1.57 46.84" Rotation="0 73 0" Scale="1.05 1.05 1.05" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1268" Position="-48.77 1.87 47.21" Rotation="0 11 0" Scale="1.09 1.09 1.09" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1269" Position="45.61 1.71 1.14" Rotation="0 109 0" Scale="1.21 1.21 1.21" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1270" Position="-28.72 2.18 45.01" Rotation="0 267 0" Scale="1.19 1.19 1.19" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1271" Position="-35.66 1.64 45.35" Rotation="0 257 0" Scale="0.96 0.96 0.96" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1272" Position="53.35 1.27 3.91" Rotation="0 191 0" Scale="1.07 1.07 1.07" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1273" Position="-26.53 2.08 44.1" Rotation="0 1 0" Scale="0.97 0.97 0.97" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1274" Position="44.16 1.33 3.31" Rotation="0 17 0" Scale="1.21 1.21 1.21" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1275" Position="-41.51 1.71 55.09" Rotation="0 145 0" Scale="0.96 0.96 0.96" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1276" Position="58.85 0.39 53.05" Rotation="0 147 0" Scale="1.07 1.07 1.07" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1277" Position="-51.59 2.46 2.63" Rotation="0 18 0" Scale="1.01 1.01 1.01" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1278" Position="3.58 0.28 50.25" Rotation="0 215 0" Scale="1.06 1.06 1.06" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1279" Position="-57.56 2.13 26.64" Rotation="0 215 0" Scale="0.97 0.97 0.97" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1280" Position="-5.34 0.86 10.65" Rotation="0 301 0" Scale="1.17 1.17 1.17" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1281" Position="-50.23 3.13 10.8" Rotation="0 226 0" Scale="1.15 1.15 1.15" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1282" Position="-34.5 1.74 44.18" Rotation="0 62 0" Scale="1.16 1.16 1.16" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1283" Position="-28.21 1.73 57.34" Rotation="0 348 0" Scale="1.24 1.24 1.24" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1284" Position="5 0.29 20.92" Rotation="0 206 0" Scale="1.21 1.21 1.21" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1285" Position="-46.75 1.77 -2.79" Rotation="0 241 0" Scale="0.98 0.98 0.98" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1286" Position="-54.48 1.66 29.02" Rotation="0 199 0" Scale="1.19 1.19 1.19" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1287" Position="-52.57 2.99 16.08" Rotation="0 111 0" Scale="0.98 0.98 0.98" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1288" Position="30.52 0.26 17.17" Rotation="0 92 0" Scale="1.05 1.05 1.05" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1289" Position="64.56 1.15 5.57" Rotation="0 286 0" Scale="1.13 1.13 1.13" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1290" Position="-0.12 1.95 67.35" Rotation="0 80 0" Scale="1.2 1.2 1.2" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1291" Position="-32.31 1.79 51.22" Rotation="0 319 0" Scale="1.25 1.25 1.25" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1292" Position="-27.9 2.02 23.03" Rotation="0 329 0" Scale="1.1 1.1 1.1" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1293" Position="-34.83 1.49 51.88" Rotation="0 161 0" Scale="1.04 1.04 1.04" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1294" Position="-26.88 2.06 47.72" Rotation="0 340 0" Scale="1.03 1.03 1.03" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1295" Position="32.27 0.44 6.13" Rotation="0 58 0" Scale="1.16 1.16 1.16" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1296" Position="-9.96 0.43 -6.6" Rotation="0 244 0" Scale="1.23 1.23 1.23" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1297" Position="-46.14 1.87 -12.55" Rotation="0 188 0" Scale="1.22 1.22 1.22" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1298" Position="-48.6 2.28 28.65" Rotation="0 55 0" Scale="1.08 1.08 1.08" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1299" Position="-28.59 2.16 38.36" Rotation="0 273 0" Scale="1.22 1.22 1.22" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1300" Position="-3.8 0.22 5.9" Rotation="0 143 0" Scale="0.98 0.98 0.98" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1301" Position="-42.03 1.81 -2.67" Rotation="0 224 0" Scale="0.98 0.98 0.98" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1302" Position="38.11 1.68 -4.21" Rotation="0 345 0" Scale="1.25 1.25 1.25" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1303" Position="-45.64 3.12 25.2" Rotation="0 277 0" Scale="0.97 0.97 0.97" Model="models/bluebells.glb" CastsShadows="false"/>
      <ModelNode Name="bluebells_1304" Position="-4.22 2.01 55.78" Rotation="0 332 0" Scale="1.23 1.23 1.23" Model="models/bluebells.glb" CastsShadows="false"/>
    </ObjectNode>
    <ObjectNode Name="reeds">
      <ModelNode Name="reeds_1305" Position="-1.21 -0.22 4.86" Rotation="0 222 0" Scale="1.16 1.16 1.16" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1306" Position="9.34 -0.26 20.83" Rotation="0 253 0" Scale="0.81 0.81 0.81" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1307" Position="14.15 -0.54 53.88" Rotation="0 252 0" Scale="1 1 1" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1308" Position="44.89 -0.03 14.36" Rotation="0 275 0" Scale="1.12 1.12 1.12" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1309" Position="9.2 -0.3 22.46" Rotation="0 167 0" Scale="1.16 1.16 1.16" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1310" Position="2.92 -0.04 32.92" Rotation="0 242 0" Scale="1.18 1.18 1.18" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1311" Position="7.78 -0.19 17.52" Rotation="0 330 0" Scale="0.97 0.97 0.97" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1312" Position="23.56 -0.22 11.72" Rotation="0 117 0" Scale="0.98 0.98 0.98" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1313" Position="7.7 -0.13 18.54" Rotation="0 145 0" Scale="1.16 1.16 1.16" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1314" Position="9.59 -0.3 18.32" Rotation="0 45 0" Scale="1.13 1.13 1.13" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1315" Position="-13.03 0.02 -10.75" Rotation="0 141 0" Scale="0.86 0.86 0.86" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1316" Position="58.92 0.03 25.26" Rotation="0 338 0" Scale="1.13 1.13 1.13" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1317" Position="16.03 -0.13 13.07" Rotation="0 334 0" Scale="1.09 1.09 1.09" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1318" Position="3.57 -0.53 39.83" Rotation="0 43 0" Scale="1.06 1.06 1.06" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1319" Position="12.22 -0.27 18.98" Rotation="0 88 0" Scale="0.87 0.87 0.87" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1320" Position="11.58 -0.19 16.16" Rotation="0 105 0" Scale="0.82 0.82 0.82" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1321" Position="14.74 -0.31 55.43" Rotation="0 197 0" Scale="0.94 0.94 0.94" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1322" Position="8.9 -0.3 15.92" Rotation="0 217 0" Scale="0.82 0.82 0.82" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1323" Position="7.23 -0.19 15.05" Rotation="0 203 0" Scale="1.03 1.03 1.03" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1324" Position="8.62 -0.3 16.67" Rotation="0 39 0" Scale="1.15 1.15 1.15" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1325" Position="56.1 -0.4 49.33" Rotation="0 38 0" Scale="0.83 0.83 0.83" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1326" Position="7.79 -0.08 19.59" Rotation="0 19 0" Scale="1 1 1" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1327" Position="-7.73 -0.09 -13.15" Rotation="0 64 0" Scale="1.18 1.18 1.18" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1328" Position="10.52 -0.48 22.06" Rotation="0 163 0" Scale="0.93 0.93 0.93" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1329" Position="16.24 -0.3 14" Rotation="0 359 0" Scale="1.23 1.23 1.23" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1330" Position="8.09 -0.3 13.4" Rotation="0 190 0" Scale="1.07 1.07 1.07" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1331" Position="12.58 -0.25 53.71" Rotation="0 101 0" Scale="1.1 1.1 1.1" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1332" Position="16.39 -0.05 11.96" Rotation="0 314 0" Scale="1.08 1.08 1.08" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1333" Position="14.13 -0.36 18.62" Rotation="0 280 0" Scale="1.06 1.06 1.06" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1334" Position="61.04 -0.03 36.62" Rotation="0 339 0" Scale="1.21 1.21 1.21" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1335" Position="4.58 -0.41 44.07" Rotation="0 201 0" Scale="0.98 0.98 0.98" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1336" Position="58.92 -0.59 39.77" Rotation="0 163 0" Scale="1.11 1.11 1.11" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1337" Position="6.85 -0.04 17.26" Rotation="0 248 0" Scale="1.1 1.1 1.1" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1338" Position="9.36 -0.3 20.03" Rotation="0 37 0" Scale="1.12 1.12 1.12" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1339" Position="21.6 -0.25 11.7" Rotation="0 53 0" Scale="0.83 0.83 0.83" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1340" Position="59.92 -0.19 41.48" Rotation="0 268 0" Scale="1.22 1.22 1.22" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1341" Position="59.97 -0.23 42.39" Rotation="0 35 0" Scale="1.19 1.19 1.19" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1342" Position="8.5 -0.18 20" Rotation="0 296 0" Scale="0.87 0.87 0.87" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1343" Position="58.57 -0.13 26.8" Rotation="0 2 0" Scale="0.96 0.96 0.96" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1344" Position="13.25 -0.39 19.42" Rotation="0 27 0" Scale="1.15 1.15 1.15" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1345" Position="7.02 0.01 23.36" Rotation="0 244 0" Scale="0.93 0.93 0.93" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1346" Position="30.1 -0.24 20.03" Rotation="0 291 0" Scale="1.23 1.23 1.23" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1347" Position="2.33 -0.09 3.53" Rotation="0 314 0" Scale="0.93 0.93 0.93" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1348" Position="7.51 -0.31 10.91" Rotation="0 79 0" Scale="1.24 1.24 1.24" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1349" Position="3.57 -0.31 42.59" Rotation="0 327 0" Scale="1.01 1.01 1.01" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1350" Position="33.22 -0.1 21.3" Rotation="0 293 0" Scale="1.11 1.11 1.11" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1351" Position="38.58 -0.19 22.41" Rotation="0 224 0" Scale="0.97 0.97 0.97" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1352" Position="0.34 -0.3 3.38" Rotation="0 170 0" Scale="0.95 0.95 0.95" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1353" Position="59.63 -0.39 43.92" Rotation="0 137 0" Scale="0.86 0.86 0.86" Model="models/reeds.glb"/>
      <ModelNode Name="reeds_1354" Position="13.45 -0.07 55.32" Rotation="0 221 0" Scale="1.19 1.19 1.19" Model="models/reeds.glb"/>
    </ObjectNode>
    <ObjectNode Name="lilies">
      <ModelNode Name="lilies_1355" Position="54.19 0.06 42.62" Rotation="0 156 0" Scale="1.17 1.17 1.17" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1356" Position="30.79 0.06 23.49" Rotation="0 255 0" Scale="1.2 1.2 1.2" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1357" Position="27.64 0.06 22.88" Rotation="0 97 0" Scale="1.04 1.04 1.04" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1358" Position="57.59 0.06 28.81" Rotation="0 296 0" Scale="1 1 1" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1359" Position="42.49 0.06 24.17" Rotation="0 262 0" Scale="0.99 0.99 0.99" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1360" Position="27.02 0.06 58.14" Rotation="0 71 0" Scale="1.08 1.08 1.08" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1361" Position="55.46 0.06 24.66" Rotation="0 226 0" Scale="0.92 0.92 0.92" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1362" Position="16.19 0.06 18.36" Rotation="0 320 0" Scale="1.09 1.09 1.09" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1363" Position="24.5 0.06 22.68" Rotation="0 238 0" Scale="1.25 1.25 1.25" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1364" Position="20.24 0.06 55.03" Rotation="0 308 0" Scale="1.23 1.23 1.23" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1365" Position="7.73 0.06 37.33" Rotation="0 335 0" Scale="0.91 0.91 0.91" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1366" Position="9.49 0.06 41.05" Rotation="0 31 0" Scale="1.05 1.05 1.05" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1367" Position="39.22 0.06 25.52" Rotation="0 244 0" Scale="1.14 1.14 1.14" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1368" Position="56.37 0.06 30.91" Rotation="0 18 0" Scale="0.98 0.98 0.98" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1369" Position="53.99 0.06 28.19" Rotation="0 222 0" Scale="1.03 1.03 1.03" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1370" Position="13.78 0.06 50.9" Rotation="0 47 0" Scale="1.01 1.01 1.01" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1371" Position="8.96 0.06 39.29" Rotation="0 341 0" Scale="1.17 1.17 1.17" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1372" Position="19.17 0.06 15.57" Rotation="0 240 0" Scale="1.17 1.17 1.17" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1373" Position="18.13 0.06 55.25" Rotation="0 147 0" Scale="1.04 1.04 1.04" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1374" Position="23.79 0.06 14.38" Rotation="0 123 0" Scale="0.91 0.91 0.91" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1375" Position="35.13 0.06 23.72" Rotation="0 101 0" Scale="1.24 1.24 1.24" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1376" Position="16.44 0.06 52.26" Rotation="0 291 0" Scale="1.12 1.12 1.12" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1377" Position="54.34 0.06 26.11" Rotation="0 86 0" Scale="1.11 1.11 1.11" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1378" Position="22.36 0.06 58.84" Rotation="0 89 0" Scale="1.22 1.22 1.22" Model="models/lilies.glb" CastsShadows="false"/>
      <ModelNode Name="lilies_1379" Position="54.2 0.06 46.1" Rotation="0 195 0" Scale="0.96 0.96 0.96" Model="models/lilies.glb" CastsShadows="false"/>
    </ObjectNode>
  </ObjectNode>
</Scene>
