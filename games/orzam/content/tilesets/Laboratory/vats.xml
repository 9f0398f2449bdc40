<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/floor_tiles.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_green.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="4 -7"/>
    <Point Position="6 -5"/>
    <Point Position="6 5"/>
    <Point Position="4 7"/>
    <Point Position="2 7"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_green.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7"/>
    <Point Position="-4 7"/>
    <Point Position="-6 5"/>
    <Point Position="-6 -5"/>
    <Point Position="-4 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="-6 -5"/>
    <Point Position="-3 -5"/>
    <Point Position="-3 5"/>
    <Point Position="-6 5"/>
  </PolygonNode>
  <PolygonNode Name="inlay_2" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="3 -5"/>
    <Point Position="6 -5"/>
    <Point Position="6 5"/>
    <Point Position="3 5"/>
  </PolygonNode>
  <SceneNode Name="vat" Position="-4.6 0 -3.2" Rotation="0 -90 0" Scene="props/vat.xml"/>
  <SceneNode Name="vat_2" Position="-4.6 0 0" Rotation="0 -90 0" Scene="props/vat.xml"/>
  <SceneNode Name="vat_3" Position="-4.6 0 3.2" Rotation="0 -90 0" Scene="props/vat.xml"/>
  <SceneNode Name="vat_4" Position="4.6 0 -3.2" Rotation="0 90 0" Scene="props/vat.xml"/>
  <SceneNode Name="vat_5" Position="4.6 0 3.2" Rotation="0 90 0" Scene="props/vat.xml"/>
  <SceneNode Name="console" Position="5.4 0 0" Rotation="0 90 0" Scene="props/console.xml"/>
  <SceneNode Name="slime" Position="1.4 0 1.2" Scene="props/slime.xml"/>
  <SceneNode Name="drain" Position="0 0 -3" Scene="props/drain.xml"/>
  <SceneNode Name="drain_2" Position="0 0 4" Scene="props/drain.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="-0.6 0 -3.6" Rotation="0 15 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="lamp_violet" Position="5 0 -6" Rotation="0 135 0" Scene="props/lamp_violet.xml"/>
  <SceneNode Name="lamp_violet_2" Position="-5 0 6" Rotation="0 -45 0" Scene="props/lamp_violet.xml"/>
  <SpawnPointNode Name="zombie" Position="3.5 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-3 0 -1.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-2.5 0 3.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="4 0 -5.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="4 0 5.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-3.5 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="0.25 0 -4"/>
  <SpawnPointNode Name="random_2" Position="0 0 0.75"/>
  <SpawnPointNode Name="random_3" Position="0.75 0 4.25"/>
</Scene>
