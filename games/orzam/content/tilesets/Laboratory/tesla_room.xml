<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" FloorTexture="textures/floor_hexagons.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="3.5 -6.5"/>
    <Point Position="6.5 -3.5"/>
    <Point Position="6.5 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="6.5 2"/>
    <Point Position="6.5 4"/>
    <Point Position="3.5 7"/>
    <Point Position="-4 7"/>
    <Point Position="-7 4"/>
    <Point Position="-7 -3.5"/>
    <Point Position="-4 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <SceneNode Name="tesla_coil" Position="-1 0 1" Scene="props/tesla_coil.xml"/>
  <SceneNode Name="hazard_ring" Position="-1 0 1" Scene="props/hazard_ring.xml"/>
  <SceneNode Name="generator_small" Position="-6.45 0 0" Rotation="0 -90 0" Scene="props/generator_small.xml"/>
  <SceneNode Name="generator_small_2" Position="0 0 6.45" Scene="props/generator_small.xml"/>
  <SceneNode Name="console" Position="4.58 0 -4.58" Rotation="0 135 0" Scene="props/console.xml"/>
  <SceneNode Name="cables" Position="-4.2 0 0.4" Scene="props/cables.xml"/>
  <SceneNode Name="cables_2" Position="-0.4 0 4.2" Rotation="0 90 0" Scene="props/cables.xml"/>
  <SceneNode Name="papers" Position="3 0 -2" Scene="props/papers.xml"/>
  <SceneNode Name="lamp_cyan" Position="-5.5 0 -5" Rotation="0 -135 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_cyan_2" Position="5 0 5.5" Rotation="0 45 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="alarm" Position="-5.5 0 5.5" Rotation="0 -45 0" Scene="props/alarm.xml"/>
  <SpawnPointNode Name="zombielauncher" Position="-4.75 0 4.5" Kind="ZombieLauncher" Likelihood="0.3"/>
  <SpawnPointNode Name="zombie" Position="3 0 5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-5.75 0 -3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="1 0 -1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-1.75 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="4.25 0 1.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-3.75 0 0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-0.5 0 3.75"/>
  <SpawnPointNode Name="random_2" Position="2 0 -4.75"/>
  <SpawnPointNode Name="random_3" Position="4.75 0 -2"/>
</Scene>
