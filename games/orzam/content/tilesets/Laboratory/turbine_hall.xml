<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/floor_plates.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="6 -7"/>
    <Point Position="7 -6"/>
    <Point Position="7 6"/>
    <Point Position="6 7"/>
    <Point Position="2 7"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7"/>
    <Point Position="-6 7"/>
    <Point Position="-7 6"/>
    <Point Position="-7 -6"/>
    <Point Position="-6 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="-1.5 -6"/>
    <Point Position="1.5 -6"/>
    <Point Position="1.5 6"/>
    <Point Position="-1.5 6"/>
  </PolygonNode>
  <SceneNode Name="turbine" Position="-4.9 0 -3.4" Rotation="0 180 0" Scene="props/turbine.xml"/>
  <SceneNode Name="turbine_2" Position="-4.9 0 3.4" Scene="props/turbine.xml"/>
  <SceneNode Name="turbine_3" Position="4.9 0 -3.4" Rotation="0 180 0" Scene="props/turbine.xml"/>
  <SceneNode Name="turbine_4" Position="4.9 0 3.4" Scene="props/turbine.xml"/>
  <SceneNode Name="hazard_line" Position="0 0 -6.6" Scene="props/hazard_line.xml"/>
  <SceneNode Name="hazard_line_2" Position="0 0 6.6" Scene="props/hazard_line.xml"/>
  <SceneNode Name="vent" Position="-4.9 0 0" Scene="props/vent.xml"/>
  <SceneNode Name="vent_2" Position="4.9 0 0" Scene="props/vent.xml"/>
  <SceneNode Name="barrel" Position="2.8 0 -6" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_2" Position="-2.8 0 5.8" Scene="props/barrel.xml"/>
  <SceneNode Name="cables" Position="0 0 1.6" Rotation="0 10 0" Scene="props/cables.xml"/>
  <SceneNode Name="alarm" Position="-7 0 0" Rotation="0 -90 0" Scene="props/alarm.xml"/>
  <SceneNode Name="lamp_violet" Position="7 0 0" Rotation="0 90 0" Scene="props/lamp_violet.xml"/>
  <SpawnPointNode Name="bigzombie" Position="-2.5 0 -1.25" Kind="BigZombie" Likelihood="0.1"/>
  <SpawnPointNode Name="zombie" Position="5.75 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="1.25 0 2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="1.75 0 -1.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-2.5 0 -5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-2.25 0 2.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-5.75 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="2.5 0 5.75"/>
  <SpawnPointNode Name="random_2" Position="0.25 0 -4.25"/>
  <SpawnPointNode Name="random_3" Position="-0.25 0 0.25"/>
</Scene>
