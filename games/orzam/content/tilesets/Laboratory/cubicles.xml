<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/floor_carpet.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="7 -7"/>
    <Point Position="7 7"/>
    <Point Position="2 7"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7"/>
    <Point Position="-7 7"/>
    <Point Position="-7 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="-7 -3.6"/>
    <Point Position="-3.6 -3.6"/>
    <Point Position="-3.6 -3.4"/>
    <Point Position="-7 -3.4"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_2" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="-7 -0.1"/>
    <Point Position="-3.6 -0.1"/>
    <Point Position="-3.6 0.1"/>
    <Point Position="-7 0.1"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_3" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="-7 3.4"/>
    <Point Position="-3.6 3.4"/>
    <Point Position="-3.6 3.6"/>
    <Point Position="-7 3.6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_4" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="3.6 -3.6"/>
    <Point Position="7 -3.6"/>
    <Point Position="7 -3.4"/>
    <Point Position="3.6 -3.4"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_5" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="3.6 -0.1"/>
    <Point Position="7 -0.1"/>
    <Point Position="7 0.1"/>
    <Point Position="3.6 0.1"/>
  </PolygonWallNode>
  <PolygonWallNode Name="partition_6" Height="1.4" SideTexture="textures/wall_partition.png" TopTexture="textures/floor_tiles.png" TextureSize="2.5">
    <Point Position="3.6 3.4"/>
    <Point Position="7 3.4"/>
    <Point Position="7 3.6"/>
    <Point Position="3.6 3.6"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_tiles.png">
    <Point Position="-2 -8"/>
    <Point Position="2 -8"/>
    <Point Position="2 8"/>
    <Point Position="-2 8"/>
  </PolygonNode>
  <SceneNode Name="computer" Position="-6.53 0 -5.2" Rotation="0 -90 0" Scene="props/computer.xml"/>
  <SceneNode Name="computer_2" Position="-6.53 0 -1.75" Rotation="0 -90 0" Scene="props/computer.xml"/>
  <SceneNode Name="computer_3" Position="-6.53 0 5.2" Rotation="0 -90 0" Scene="props/computer.xml"/>
  <SceneNode Name="computer_4" Position="6.53 0 -1.75" Rotation="0 90 0" Scene="props/computer.xml"/>
  <SceneNode Name="computer_5" Position="6.53 0 1.75" Rotation="0 90 0" Scene="props/computer.xml"/>
  <SceneNode Name="computer_6" Position="6.53 0 5.2" Rotation="0 90 0" Scene="props/computer.xml"/>
  <SceneNode Name="server" Position="6.47 0 -5.3" Rotation="0 90 0" Scene="props/server.xml"/>
  <SceneNode Name="lockers" Position="-6.65 0 1.75" Rotation="0 -90 0" Scene="props/lockers.xml"/>
  <SceneNode Name="chair" Position="-5 0 -5" Rotation="0 70 0" Scene="props/chair.xml"/>
  <SceneNode Name="chair_2" Position="-4.4 0 -1.4" Rotation="0 200 0" Scene="props/chair.xml"/>
  <SceneNode Name="chair_3" Position="5 0 1.9" Rotation="0 -80 0" Scene="props/chair.xml"/>
  <SceneNode Name="chair_4" Position="2.4 0 4.8" Rotation="0 30 0" Scene="props/chair.xml"/>
  <SceneNode Name="plant" Position="-2.9 0 0" Scene="props/plant.xml"/>
  <SceneNode Name="plant_2" Position="2.9 0 -3.5" Scene="props/plant.xml"/>
  <SceneNode Name="papers" Position="0.6 0 -2" Scene="props/papers.xml"/>
  <SceneNode Name="papers_2" Position="-1.4 0 3" Rotation="0 50 0" Scene="props/papers.xml"/>
  <SceneNode Name="papers_3" Position="4.6 0 -1.6" Scene="props/papers.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="-4.4 0 5" Scene="props/blood.xml"/>
  <SceneNode Name="lamp_warm" Position="-3.6 0 -7" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_warm_2" Position="3.6 0 7" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_amber" Position="3.6 0 -7" Rotation="0 180 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="lamp_amber_2" Position="-3.6 0 7" Scene="props/lamp_amber.xml"/>
  <SpawnPointNode Name="zombie" Position="-4.75 0 5.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="1.25 0 0.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-1 0 -4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-1.25 0 3.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-5 0 2.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="4.75 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="4.75 0 -1.25"/>
  <SpawnPointNode Name="random_2" Position="1.5 0 -5.75"/>
  <SpawnPointNode Name="random_3" Position="4.75 0 5.75"/>
</Scene>
