<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" FloorTexture="textures/floor_mosaic.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_tiles.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="4.5 -6.5"/>
    <Point Position="6.5 -4.5"/>
    <Point Position="6.5 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_tiles.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="6.5 2"/>
    <Point Position="6.5 4.5"/>
    <Point Position="4.5 6.5"/>
    <Point Position="-4.5 6.5"/>
    <Point Position="-6.5 4.5"/>
    <Point Position="-6.5 -4.5"/>
    <Point Position="-4.5 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <SceneNode Name="operating_table" Position="-1 0 1" Rotation="0 -45 0" Scene="props/operating_table.xml"/>
  <SceneNode Name="sink_table" Position="-6.03 0 -2.6" Rotation="0 -90 0" Scene="props/sink_table.xml"/>
  <SceneNode Name="lab_table" Position="-5.97 0 1.6" Rotation="0 -90 0" Scene="props/lab_table.xml"/>
  <SceneNode Name="lab_table_2" Position="2.6 0 5.97" Scene="props/lab_table.xml"/>
  <SceneNode Name="computer" Position="-1.6 0 6.03" Scene="props/computer.xml"/>
  <SceneNode Name="vat" Position="4.6 0 -4.6" Rotation="0 135 0" Scene="props/vat.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="1.2 0 -0.4" Scene="props/blood.xml"/>
  <SceneNode Name="blood_2" Tags="gore" Position="-3.4 0 3.6" Rotation="0 100 0" Scene="props/blood.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="3.6 0 0.4" Rotation="0 -80 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="drain" Position="1.6 0 2.6" Scene="props/drain.xml"/>
  <SceneNode Name="chair" Position="-3.6 0 -4" Rotation="0 30 0" Scene="props/chair.xml"/>
  <SceneNode Name="lamp_pink" Position="-5.5 0 5.5" Rotation="0 -45 0" Scene="props/lamp_pink.xml"/>
  <SceneNode Name="lamp_failing" Position="-5.5 0 -5.5" Rotation="0 -135 0" Scene="props/lamp_failing.xml"/>
  <SceneNode Name="lamp_cyan" Position="5.5 0 5.5" Rotation="0 45 0" Scene="props/lamp_cyan.xml"/>
  <SpawnPointNode Name="health" Position="-4 0 5.25" Kind="Health" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie" Position="2.75 0 4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="2.25 0 -2.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-4.25 0 0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="4.5 0 1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-0.75 0 3.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-0.25 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="5.25 0 -2.5"/>
  <SpawnPointNode Name="random_2" Position="-2 0 -1.5"/>
  <SpawnPointNode Name="random_3" Position="2.5 0 -5.25"/>
</Scene>
