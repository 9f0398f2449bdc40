<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="tee" FloorTexture="textures/floor_plates.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="6 -6.5"/>
    <Point Position="7 -5.5"/>
    <Point Position="7 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7 2"/>
    <Point Position="7 6"/>
    <Point Position="6 7"/>
    <Point Position="-6 7"/>
    <Point Position="-7 6"/>
    <Point Position="-7 2"/>
    <Point Position="-8 2"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_3" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-8 -2"/>
    <Point Position="-7 -2"/>
    <Point Position="-7 -5.5"/>
    <Point Position="-6 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="-7 -1"/>
    <Point Position="7 -1"/>
    <Point Position="7 1"/>
    <Point Position="-7 1"/>
  </PolygonNode>
  <SceneNode Name="generator_big" Position="-3.2 0 5" Scene="props/generator_big.xml"/>
  <SceneNode Name="generator_big_2" Position="3.2 0 5" Rotation="0 180 0" Scene="props/generator_big.xml"/>
  <SceneNode Name="generator_small" Position="-4 0 -5.95" Rotation="0 180 0" Scene="props/generator_small.xml"/>
  <SceneNode Name="tank" Position="5.4 0 -5" Scene="props/tank.xml"/>
  <SceneNode Name="tank_2" Position="3.3 0 -5.2" Rotation="0 90 0" Scene="props/tank.xml"/>
  <SceneNode Name="barrel" Position="-6 0 -4.6" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_2" Position="0 0 6" Scene="props/barrel.xml"/>
  <SceneNode Name="cables" Position="-3 0 1.5" Rotation="0 80 0" Scene="props/cables.xml"/>
  <SceneNode Name="cables_2" Position="-3.6 0 -3.2" Rotation="0 100 0" Scene="props/cables.xml"/>
  <SceneNode Name="text_danger" Tags="lettering" Position="0 0 2.6" Scene="props/text_danger.xml"/>
  <SceneNode Name="pipes" Position="0 0 7" Scene="props/pipes.xml"/>
  <SceneNode Name="lamp_cyan" Position="-7 0 -3.8" Rotation="0 -90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="alarm" Position="7 0 -3" Rotation="0 90 0" Scene="props/alarm.xml"/>
  <SpawnPointNode Name="zombielauncher" Position="1 0 -1" Kind="ZombieLauncher" Likelihood="0.25"/>
  <SpawnPointNode Name="zombie" Position="-3.25 0 2" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="4 0 2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-1.75 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="4.75 0 -2.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-4.25 0 -1.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="0.25 0 2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="1.5 0 -4"/>
  <SpawnPointNode Name="random_2" Position="5.25 0 0"/>
  <SpawnPointNode Name="random_3" Position="-1.75 0 -0.25"/>
</Scene>
