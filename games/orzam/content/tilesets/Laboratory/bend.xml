<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" FloorTexture="textures/floor_plates.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="3 -7"/>
    <Point Position="3 -4.5"/>
    <Point Position="4.5 -3"/>
    <Point Position="7 -3"/>
    <Point Position="7 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7 2"/>
    <Point Position="7 3.5"/>
    <Point Position="0 3.5"/>
    <Point Position="-3 0.5"/>
    <Point Position="-3 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <SceneNode Name="pipes" Position="-3 0 -4.6" Rotation="0 -90 0" Scene="props/pipes.xml"/>
  <SceneNode Name="pipes_2" Position="4.4 0 3.5" Scene="props/pipes.xml"/>
  <SceneNode Name="pipes_3" Position="-1.5 0 2" Rotation="0 -45 0" Scene="props/pipes.xml"/>
  <SceneNode Name="vent" Position="0.6 0 -0.4" Scene="props/vent.xml"/>
  <SceneNode Name="toxic_barrel" Position="-1.7 0 0.6" Scene="props/toxic_barrel.xml"/>
  <SceneNode Name="barrel" Position="-0.6 0 1.9" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_2" Position="6 0 2.7" Scene="props/barrel.xml"/>
  <SceneNode Name="hazard_line" Position="0 0 -6.6" Scene="props/hazard_line.xml"/>
  <SceneNode Name="hazard_line_2" Position="6.6 0 0" Rotation="0 90 0" Scene="props/hazard_line.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="3.4 0 0.8" Scene="props/blood.xml"/>
  <SceneNode Name="lamp_amber" Position="-3 0 -3" Rotation="0 -90 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="lamp_cyan" Position="3 0 3.5" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="alarm" Position="3.75 0 -3.75" Rotation="0 135 0" Scene="props/alarm.xml"/>
  <SpawnPointNode Name="zombie" Position="2.75 0 -3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-1.75 0 -4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="3 0 0.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="5.5 0 -1.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="0.25 0 -1.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="1.75 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="0.5 0 -3.75"/>
  <SpawnPointNode Name="random_2" Position="5.25 0 0.5"/>
  <SpawnPointNode Name="random_3" Position="-0.5 0 -5.75"/>
</Scene>
