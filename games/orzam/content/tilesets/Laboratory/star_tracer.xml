<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Role="point" FloorTexture="textures/floor_hexagons.png" Camera="true" CameraPosition="0 12.5 9" CameraRotation="-55 0 0"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="3 -7"/>
    <Point Position="7.5 -2.5"/>
    <Point Position="7.5 3"/>
    <Point Position="3 7.5"/>
    <Point Position="-3 7.5"/>
    <Point Position="-7.5 3"/>
    <Point Position="-7.5 -2.5"/>
    <Point Position="-3 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="3.48 1.73"/>
    <Point Position="2.55 3.35"/>
    <Point Position="0.93 4.28"/>
    <Point Position="-0.93 4.28"/>
    <Point Position="-2.55 3.35"/>
    <Point Position="-3.48 1.73"/>
    <Point Position="-3.48 -0.13"/>
    <Point Position="-2.55 -1.75"/>
    <Point Position="-0.93 -2.68"/>
    <Point Position="0.93 -2.68"/>
    <Point Position="2.55 -1.75"/>
    <Point Position="3.48 -0.13"/>
  </PolygonNode>
  <SceneNode Name="star_tracer" Position="0 0 0.8" Rotation="0 50 0" Scene="props/star_tracer.xml"/>
  <SceneNode Name="console" Position="-4.83 0 4.83" Rotation="0 -45 0" Scene="props/console.xml"/>
  <SceneNode Name="console_2" Position="4.83 0 4.83" Rotation="0 45 0" Scene="props/console.xml"/>
  <SceneNode Name="server" Position="4.88 0 -4.38" Rotation="0 135 0" Scene="props/server.xml"/>
  <SceneNode Name="computer" Position="-4.91 0 -4.41" Rotation="0 -135 0" Scene="props/computer.xml"/>
  <SceneNode Name="chair" Position="-3.6 0 -3.6" Rotation="0 70 0" Scene="props/chair.xml"/>
  <SceneNode Name="papers" Position="1 0 -4" Scene="props/papers.xml"/>
  <SceneNode Name="cables" Position="0 0 5.2" Rotation="0 90 0" Scene="props/cables.xml"/>
  <SceneNode Name="lamp_violet" Position="-7.5 0 0" Rotation="0 -90 0" Scene="props/lamp_violet.xml"/>
  <SceneNode Name="lamp_violet_2" Position="7.5 0 0" Rotation="0 90 0" Scene="props/lamp_violet.xml"/>
  <SceneNode Name="lamp_cold" Position="0 0 7.5" Scene="props/lamp_cold.xml"/>
  <SpawnPointNode Name="weapon" Position="6.25 0 2.5" Kind="Weapon" Likelihood="0.8"/>
  <SpawnPointNode Name="health" Position="-2.5 0 6.25" Kind="Health"/>
  <SpawnPointNode Name="ammunition" Position="3.5 0 -3" Kind="Ammunition"/>
  <SpawnPointNode Name="zombielauncher" Position="-6.25 0 1.75" Kind="ZombieLauncher" Likelihood="0.5"/>
  <SpawnPointNode Name="zombie" Position="2.5 0 6" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="0 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-3.25 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="6.25 0 -1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="3.5 0 0.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-6.25 0 -1.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-3.5 0 3.25"/>
  <SpawnPointNode Name="random_2" Position="0 0 4.25"/>
  <SpawnPointNode Name="random_3" Position="2.5 0 -5.75"/>
</Scene>
