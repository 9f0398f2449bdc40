<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="crossing" FloorTexture="textures/floor_tiles.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7.3"/>
    <Point Position="6.3 -7.3"/>
    <Point Position="7.3 -6.3"/>
    <Point Position="7.3 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7.3 2"/>
    <Point Position="7.3 6.3"/>
    <Point Position="6.3 7.3"/>
    <Point Position="2 7.3"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_3" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7.3"/>
    <Point Position="-6.3 7.3"/>
    <Point Position="-7.3 6.3"/>
    <Point Position="-7.3 2"/>
    <Point Position="-8 2"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_4" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-8 -2"/>
    <Point Position="-7.3 -2"/>
    <Point Position="-7.3 -6.3"/>
    <Point Position="-6.3 -7.3"/>
    <Point Position="-2 -7.3"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_5" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-4.25 -4.5"/>
    <Point Position="-3.75 -4.5"/>
    <Point Position="-3.5 -4.25"/>
    <Point Position="-3.5 -3.75"/>
    <Point Position="-3.75 -3.5"/>
    <Point Position="-4.25 -3.5"/>
    <Point Position="-4.5 -3.75"/>
    <Point Position="-4.5 -4.25"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_6" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-4.25 3.5"/>
    <Point Position="-3.75 3.5"/>
    <Point Position="-3.5 3.75"/>
    <Point Position="-3.5 4.25"/>
    <Point Position="-3.75 4.5"/>
    <Point Position="-4.25 4.5"/>
    <Point Position="-4.5 4.25"/>
    <Point Position="-4.5 3.75"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_7" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="3.75 -4.5"/>
    <Point Position="4.25 -4.5"/>
    <Point Position="4.5 -4.25"/>
    <Point Position="4.5 -3.75"/>
    <Point Position="4.25 -3.5"/>
    <Point Position="3.75 -3.5"/>
    <Point Position="3.5 -3.75"/>
    <Point Position="3.5 -4.25"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_8" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="3.75 3.5"/>
    <Point Position="4.25 3.5"/>
    <Point Position="4.5 3.75"/>
    <Point Position="4.5 4.25"/>
    <Point Position="4.25 4.5"/>
    <Point Position="3.75 4.5"/>
    <Point Position="3.5 4.25"/>
    <Point Position="3.5 3.75"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_carpet.png">
    <Point Position="3.53 0.7"/>
    <Point Position="2.99 2"/>
    <Point Position="2 2.99"/>
    <Point Position="0.7 3.53"/>
    <Point Position="-0.7 3.53"/>
    <Point Position="-2 2.99"/>
    <Point Position="-2.99 2"/>
    <Point Position="-3.53 0.7"/>
    <Point Position="-3.53 -0.7"/>
    <Point Position="-2.99 -2"/>
    <Point Position="-2 -2.99"/>
    <Point Position="-0.7 -3.53"/>
    <Point Position="0.7 -3.53"/>
    <Point Position="2 -2.99"/>
    <Point Position="2.99 -2"/>
    <Point Position="3.53 -0.7"/>
  </PolygonNode>
  <SceneNode Name="reception" Scene="props/reception.xml"/>
  <SceneNode Name="sofa" Position="-4.6 0 -6.83" Rotation="0 180 0" Scene="props/sofa.xml"/>
  <SceneNode Name="sofa_2" Position="4.6 0 6.83" Scene="props/sofa.xml"/>
  <SceneNode Name="vending_machine" Position="5.2 0 -6.85" Rotation="0 180 0" Scene="props/vending_machine.xml"/>
  <SceneNode Name="plant" Position="-6.4 0 5.6" Scene="props/plant.xml"/>
  <SceneNode Name="plant_2" Position="6.4 0 -3" Scene="props/plant.xml"/>
  <SceneNode Name="plant_3" Position="-2.8 0 6.4" Scene="props/plant.xml"/>
  <SceneNode Name="papers" Position="2.6 0 1.6" Scene="props/papers.xml"/>
  <SceneNode Name="papers_2" Position="-2 0 -3" Rotation="0 60 0" Scene="props/papers.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="-3.4 0 1" Scene="props/blood.xml"/>
  <SceneNode Name="lamp_warm" Position="-4.6 0 -7.3" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_warm_2" Position="4.6 0 7.3" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_cyan" Position="-7.3 0 4.6" Rotation="0 -90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_cyan_2" Position="7.3 0 -4.6" Rotation="0 90 0" Scene="props/lamp_cyan.xml"/>
  <SpawnPointNode Name="zombielauncher" Position="-2 0 -2" Kind="ZombieLauncher" Likelihood="0.2"/>
  <SpawnPointNode Name="zombie" Position="2.5 0 2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-6 0 -5.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="2 0 -4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="6 0 5.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-3.75 0 2" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-2.5 0 -5.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="3.75 0 -0.75"/>
  <SpawnPointNode Name="random_2" Position="-0.75 0 3.5"/>
  <SpawnPointNode Name="random_3" Position="-5.25 0 -1.75"/>
</Scene>
