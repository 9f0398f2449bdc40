<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" FloorTexture="textures/floor_mosaic.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_tiles.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -5"/>
    <Point Position="6.3 -5"/>
    <Point Position="6.3 6"/>
    <Point Position="-6.3 6"/>
    <Point Position="-6.3 -5"/>
    <Point Position="-2 -5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="-4.28 3.8"/>
    <Point Position="-4.12 3.8"/>
    <Point Position="-4.12 6"/>
    <Point Position="-4.28 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_2" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="-2.18 3.8"/>
    <Point Position="-2.02 3.8"/>
    <Point Position="-2.02 6"/>
    <Point Position="-2.18 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_3" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="-0.08 3.8"/>
    <Point Position="0.08 3.8"/>
    <Point Position="0.08 6"/>
    <Point Position="-0.08 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_4" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="2.02 3.8"/>
    <Point Position="2.18 3.8"/>
    <Point Position="2.18 6"/>
    <Point Position="2.02 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_5" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="4.12 3.8"/>
    <Point Position="4.28 3.8"/>
    <Point Position="4.28 6"/>
    <Point Position="4.12 6"/>
  </PolygonWallNode>
  <SceneNode Name="toilet" Position="-5.25 0 5.38" Scene="props/toilet.xml"/>
  <SceneNode Name="toilet_2" Position="-3.15 0 5.38" Scene="props/toilet.xml"/>
  <SceneNode Name="toilet_3" Position="-1.05 0 5.38" Scene="props/toilet.xml"/>
  <SceneNode Name="toilet_4" Position="1.05 0 5.38" Scene="props/toilet.xml"/>
  <SceneNode Name="toilet_5" Position="3.15 0 5.38" Scene="props/toilet.xml"/>
  <SceneNode Name="toilet_6" Position="5.25 0 5.38" Scene="props/toilet.xml"/>
  <SceneNode Name="sink_table" Position="-4.4 0 -4.53" Rotation="0 180 0" Scene="props/sink_table.xml"/>
  <SceneNode Name="sink_table_2" Position="4.4 0 -4.53" Rotation="0 180 0" Scene="props/sink_table.xml"/>
  <SceneNode Name="sink_table_3" Position="-5.83 0 -0.5" Rotation="0 -90 0" Scene="props/sink_table.xml"/>
  <SceneNode Name="drain" Scene="props/drain.xml"/>
  <SceneNode Name="slime" Position="3 0 2.6" Scene="props/slime.xml"/>
  <SceneNode Name="papers" Position="-2.6 0 2" Scene="props/papers.xml"/>
  <SceneNode Name="traffic_cone" Position="1.4 0 1.2" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="text_help" Tags="gore lettering" Position="-1.6 0 -2.2" Rotation="0 12 0" Scene="props/text_help.xml"/>
  <SceneNode Name="lockers" Position="5.95 0 -0.5" Rotation="0 90 0" Scene="props/lockers.xml"/>
  <SceneNode Name="lamp_failing" Position="-6.3 0 2" Rotation="0 -90 0" Scene="props/lamp_failing.xml"/>
  <SceneNode Name="lamp_cyan" Position="4.4 0 -5" Rotation="0 180 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_cyan_2" Position="0 0 6" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_pink" Position="-4.4 0 -5" Rotation="0 180 0" Scene="props/lamp_pink.xml"/>
  <SpawnPointNode Name="health" Position="-5 0 -2.75" Kind="Health" Likelihood="0.7"/>
  <SpawnPointNode Name="zombie" Position="-4.75 0 2.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="5 0 -2.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-0.25 0 -3.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="5 0 2.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-2.25 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-1.25 0 3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="2.25 0 -1.75"/>
  <SpawnPointNode Name="random_2" Position="4.5 0 0"/>
  <SpawnPointNode Name="random_3" Position="0.75 0 -5.5"/>
</Scene>
