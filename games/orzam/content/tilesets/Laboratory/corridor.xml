<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/floor_panels.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="3 -7"/>
    <Point Position="3 -3.5"/>
    <Point Position="4.5 -2"/>
    <Point Position="4.5 2"/>
    <Point Position="3 3.5"/>
    <Point Position="3 7"/>
    <Point Position="2 7"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7"/>
    <Point Position="-3 7"/>
    <Point Position="-3 3.5"/>
    <Point Position="-4.5 2"/>
    <Point Position="-4.5 -2"/>
    <Point Position="-3 -3.5"/>
    <Point Position="-3 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_tiles.png">
    <Point Position="-1 -8"/>
    <Point Position="1 -8"/>
    <Point Position="1 8"/>
    <Point Position="-1 8"/>
  </PolygonNode>
  <SceneNode Name="vending_machine" Position="-4.05 0 -1" Rotation="0 -90 0" Scene="props/vending_machine.xml"/>
  <SceneNode Name="sofa" Position="4.03 0 0" Rotation="0 90 0" Scene="props/sofa.xml"/>
  <SceneNode Name="plant" Position="-3.8 0 1.2" Scene="props/plant.xml"/>
  <SceneNode Name="pipes" Position="3 0 -5.2" Rotation="0 90 0" Scene="props/pipes.xml"/>
  <SceneNode Name="pipes_2" Position="-3 0 5.2" Rotation="0 -90 0" Scene="props/pipes.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="0.6 0 3.6" Rotation="0 8 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="vent" Position="0 0 -5" Scene="props/vent.xml"/>
  <SceneNode Name="papers" Position="-0.6 0 -1" Scene="props/papers.xml"/>
  <SceneNode Name="lamp_cyan" Position="-3 0 -5.2" Rotation="0 -90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_cyan_2" Position="3 0 5.2" Rotation="0 90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_failing" Position="4.5 0 0" Rotation="0 90 0" Scene="props/lamp_failing.xml"/>
  <SpawnPointNode Name="zombie" Position="2.5 0 -1.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="1.75 0 3.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-1.75 0 -3.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-1.75 0 4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-0.5 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="1.5 0 -5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="1.25 0 5.75"/>
  <SpawnPointNode Name="random_2" Position="2 0 0.75"/>
  <SpawnPointNode Name="random_3" Position="-2.5 0 -1.5"/>
</Scene>
