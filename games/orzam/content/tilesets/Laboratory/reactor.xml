<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="crossing" FloorTexture="textures/floor_hexagons.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7.5"/>
    <Point Position="4 -7.5"/>
    <Point Position="7.5 -4"/>
    <Point Position="7.5 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7.5 2"/>
    <Point Position="7.5 4"/>
    <Point Position="4 7.5"/>
    <Point Position="2 7.5"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_3" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7.5"/>
    <Point Position="-4 7.5"/>
    <Point Position="-7.5 4"/>
    <Point Position="-7.5 2"/>
    <Point Position="-8 2"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_4" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-8 -2"/>
    <Point Position="-7.5 -2"/>
    <Point Position="-7.5 -4"/>
    <Point Position="-4 -7.5"/>
    <Point Position="-2 -7.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
  </PolygonWallNode>
  <SceneNode Name="tokamak" Scene="props/tokamak.xml"/>
  <SceneNode Name="hazard_ring" Scene="props/hazard_ring.xml"/>
  <SceneNode Name="console" Position="-5.33 0 -5.33" Rotation="0 -135 0" Scene="props/console.xml"/>
  <SceneNode Name="console_2" Position="5.33 0 5.33" Rotation="0 45 0" Scene="props/console.xml"/>
  <SceneNode Name="generator_small" Position="5.36 0 -5.36" Rotation="0 135 0" Scene="props/generator_small.xml"/>
  <SceneNode Name="generator_small_2" Position="-5.36 0 5.36" Rotation="0 -45 0" Scene="props/generator_small.xml"/>
  <SceneNode Name="cables" Position="3.6 0 -3.6" Rotation="0 45 0" Scene="props/cables.xml"/>
  <SceneNode Name="cables_2" Position="-3.6 0 3.6" Rotation="0 45 0" Scene="props/cables.xml"/>
  <SceneNode Name="lamp_cyan" Position="-5.75 0 -5.75" Rotation="0 -135 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_cyan_2" Position="5.75 0 5.75" Rotation="0 45 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_amber" Position="5.75 0 -5.75" Rotation="0 135 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="lamp_amber_2" Position="-5.75 0 5.75" Rotation="0 -45 0" Scene="props/lamp_amber.xml"/>
  <SpawnPointNode Name="bigzombie" Position="-3 0 -3" Kind="BigZombie" Likelihood="0.2"/>
  <SpawnPointNode Name="zombie" Position="3 0 -3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-3 0 3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="3 0 3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="0 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-4.5 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="4.5 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="0 0 4.5"/>
  <SpawnPointNode Name="random_2" Position="3.5 0 -6.25"/>
  <SpawnPointNode Name="random_3" Position="6.25 0 -3.5"/>
</Scene>
