<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="tee" FloorTexture="textures/floor_panels.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_tiles.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="3 -7"/>
    <Point Position="3 -4"/>
    <Point Position="4 -3"/>
    <Point Position="7 -3"/>
    <Point Position="7 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_tiles.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7 2"/>
    <Point Position="7 3"/>
    <Point Position="5 3"/>
    <Point Position="5 5.5"/>
    <Point Position="-5 5.5"/>
    <Point Position="-5 3"/>
    <Point Position="-7 3"/>
    <Point Position="-7 2"/>
    <Point Position="-8 2"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_3" SideTexture="textures/wall_tiles.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-8 -2"/>
    <Point Position="-7 -2"/>
    <Point Position="-7 -3"/>
    <Point Position="-4 -3"/>
    <Point Position="-3 -4"/>
    <Point Position="-3 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_mosaic.png">
    <Point Position="-5 3"/>
    <Point Position="5 3"/>
    <Point Position="5 5.5"/>
    <Point Position="-5 5.5"/>
  </PolygonNode>
  <SceneNode Name="lockers" Position="-3.6 0 5.15" Scene="props/lockers.xml"/>
  <SceneNode Name="lockers_2" Position="-1.1 0 5.15" Scene="props/lockers.xml"/>
  <SceneNode Name="lockers_3" Position="3.6 0 5.15" Scene="props/lockers.xml"/>
  <SceneNode Name="toilet" Position="1.25 0 4.88" Scene="props/toilet.xml"/>
  <SceneNode Name="pipes" Position="3 0 -5.2" Rotation="0 90 0" Scene="props/pipes.xml"/>
  <SceneNode Name="drain" Scene="props/drain.xml"/>
  <SceneNode Name="text_help" Tags="gore lettering" Position="0.6 0 2.6" Rotation="0 -10 0" Scene="props/text_help.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="-3.6 0 0" Rotation="0 80 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="traffic_cone" Position="2.6 0 -1.6" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="lamp_green" Position="-3 0 -5.4" Rotation="0 -90 0" Scene="props/lamp_green.xml"/>
  <SceneNode Name="lamp_warm" Position="5.5 0 -3" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_failing" Position="0 0 5.5" Scene="props/lamp_failing.xml"/>
  <SceneNode Name="lamp_violet" Position="-5.5 0 -3" Rotation="0 180 0" Scene="props/lamp_violet.xml"/>
  <SpawnPointNode Name="weapon" Position="-2 0 3.5" Kind="Weapon" Likelihood="0.2"/>
  <SpawnPointNode Name="zombie" Position="-3 0 -2.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="3.75 0 3.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="0 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-0.5 0 0.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-4.5 0 1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="5 0 0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="1 0 2.75"/>
  <SpawnPointNode Name="random_2" Position="-5.75 0 -1.75"/>
  <SpawnPointNode Name="random_3" Position="5.75 0 -1.75"/>
</Scene>
