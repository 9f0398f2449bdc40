<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="tee" FloorTexture="textures/floor_tiles.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="6 -6.5"/>
    <Point Position="7 -5.5"/>
    <Point Position="7 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7 2"/>
    <Point Position="7 5.5"/>
    <Point Position="6 6.5"/>
    <Point Position="-6 6.5"/>
    <Point Position="-7 5.5"/>
    <Point Position="-7 2"/>
    <Point Position="-8 2"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_3" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-8 -2"/>
    <Point Position="-7 -2"/>
    <Point Position="-7 -5.5"/>
    <Point Position="-6 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
  </PolygonWallNode>
  <SceneNode Name="lab_table" Position="-1.35 0 1.6" Scene="props/lab_table.xml"/>
  <SceneNode Name="lab_table_2" Position="1.35 0 1.6" Rotation="0 180 0" Scene="props/lab_table.xml"/>
  <SceneNode Name="lab_table_3" Position="-4.2 0 -5.97" Rotation="0 180 0" Scene="props/lab_table.xml"/>
  <SceneNode Name="lab_table_4" Position="3.8 0 5.97" Scene="props/lab_table.xml"/>
  <SceneNode Name="sink_table" Position="4.2 0 -6.03" Rotation="0 180 0" Scene="props/sink_table.xml"/>
  <SceneNode Name="sink_table_2" Position="-3.8 0 6.03" Scene="props/sink_table.xml"/>
  <SceneNode Name="computer" Position="0 0 6.03" Scene="props/computer.xml"/>
  <SceneNode Name="chair" Position="1 0 3.6" Rotation="0 200 0" Scene="props/chair.xml"/>
  <SceneNode Name="chair_2" Position="-4 0 -4.2" Rotation="0 20 0" Scene="props/chair.xml"/>
  <SceneNode Name="toxic_barrel" Position="6 0 4.4" Scene="props/toxic_barrel.xml"/>
  <SceneNode Name="slime" Position="-4.6 0 3.2" Scene="props/slime.xml"/>
  <SceneNode Name="papers" Position="1.6 0 -2" Scene="props/papers.xml"/>
  <SceneNode Name="lamp_cold" Position="-4.2 0 -6.5" Rotation="0 180 0" Scene="props/lamp_cold.xml"/>
  <SceneNode Name="lamp_pink" Position="4.2 0 -6.5" Rotation="0 180 0" Scene="props/lamp_pink.xml"/>
  <SceneNode Name="lamp_violet" Position="2 0 6.5" Scene="props/lamp_violet.xml"/>
  <SpawnPointNode Name="ammunition" Position="2.5 0 -2.5" Kind="Ammunition" Likelihood="0.4"/>
  <SpawnPointNode Name="zombie" Position="-4.5 0 4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-1.5 0 -0.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="4.25 0 1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="5.75 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-0.5 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-4.75 0 0.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-5.75 0 -2"/>
  <SpawnPointNode Name="random_2" Position="5.25 0 -1.75"/>
  <SpawnPointNode Name="random_3" Position="-1.75 0 4.75"/>
</Scene>
