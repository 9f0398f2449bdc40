<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" FloorTexture="textures/floor_mosaic.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6"/>
    <Point Position="5 -6"/>
    <Point Position="6 -5"/>
    <Point Position="6 6"/>
    <Point Position="5 7"/>
    <Point Position="-5 7"/>
    <Point Position="-6 6"/>
    <Point Position="-6 -5"/>
    <Point Position="-5 -6"/>
    <Point Position="-2 -6"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="-1.5 -5.6"/>
    <Point Position="1.5 -5.6"/>
    <Point Position="1.5 4.4"/>
    <Point Position="-1.5 4.4"/>
  </PolygonNode>
  <SceneNode Name="freezer" Position="-4.4 0 -2.6" Rotation="0 -90 0" Scene="props/freezer.xml"/>
  <SceneNode Name="freezer_2" Position="-4.4 0 0.4" Rotation="0 -90 0" Scene="props/freezer.xml"/>
  <SceneNode Name="freezer_3" Position="-4.4 0 3.4" Rotation="0 -90 0" Scene="props/freezer.xml"/>
  <SceneNode Name="freezer_4" Position="4.4 0 -2.6" Rotation="0 90 0" Scene="props/freezer.xml"/>
  <SceneNode Name="freezer_5" Position="4.4 0 0.4" Rotation="0 90 0" Scene="props/freezer.xml"/>
  <SceneNode Name="freezer_6" Position="4.4 0 3.4" Rotation="0 90 0" Scene="props/freezer.xml"/>
  <SceneNode Name="tank" Position="-1.2 0 5.8" Scene="props/tank.xml"/>
  <SceneNode Name="tank_2" Position="1.2 0 5.8" Rotation="0 180 0" Scene="props/tank.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="0.6 0 -2.6" Rotation="0 10 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="drain" Position="0 0 2" Scene="props/drain.xml"/>
  <SceneNode Name="lamp_violet" Position="0 0 7" Scene="props/lamp_violet.xml"/>
  <SceneNode Name="lamp_failing" Position="3.5 0 -6" Rotation="0 180 0" Scene="props/lamp_failing.xml"/>
  <SpawnPointNode Name="health" Position="0 0 4" Kind="Health" Likelihood="0.7"/>
  <SpawnPointNode Name="zombie" Position="-2 0 -2" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="4.75 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="2 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="1 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-4.5 0 -4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-1.75 0 1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-1.75 0 -4.75"/>
  <SpawnPointNode Name="random_2" Position="2 0 2.5"/>
  <SpawnPointNode Name="random_3" Position="0.5 0 -2"/>
</Scene>
