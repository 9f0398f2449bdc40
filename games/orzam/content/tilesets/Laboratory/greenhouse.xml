<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" FloorTexture="textures/floor_tiles.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_green.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="5 -6.5"/>
    <Point Position="6.5 -5"/>
    <Point Position="6.5 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_green.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="6.5 2"/>
    <Point Position="6.5 5.5"/>
    <Point Position="5 7"/>
    <Point Position="-5.5 7"/>
    <Point Position="-7 5.5"/>
    <Point Position="-7 -5"/>
    <Point Position="-5.5 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="-6.8 -4.5"/>
    <Point Position="-3.8 -4.5"/>
    <Point Position="-3.8 5.5"/>
    <Point Position="-6.8 5.5"/>
  </PolygonNode>
  <SceneNode Name="banana_tree" Position="-5.2 0 -3.6" Scene="props/banana_tree.xml"/>
  <SceneNode Name="banana_tree_2" Position="-5.2 0 0.6" Rotation="0 70 0" Scene="props/banana_tree.xml"/>
  <SceneNode Name="banana_tree_3" Position="-4.8 0 4.8" Rotation="0 140 0" Scene="props/banana_tree.xml"/>
  <SceneNode Name="banana_tree_4" Position="-0.6 0 5.2" Rotation="0 200 0" Scene="props/banana_tree.xml"/>
  <SceneNode Name="banana_tree_5" Position="3.6 0 5.2" Rotation="0 20 0" Scene="props/banana_tree.xml"/>
  <SceneNode Name="banana_tree_6" Position="4.4 0 -4.4" Rotation="0 90 0" Scene="props/banana_tree.xml"/>
  <SceneNode Name="banana_tree_7" Position="-0.6 0 0.6" Rotation="0 45 0" Scene="props/banana_tree.xml"/>
  <SceneNode Name="plant" Position="-3 0 -5.4" Scene="props/plant.xml"/>
  <SceneNode Name="plant_2" Position="5.6 0 3" Scene="props/plant.xml"/>
  <SceneNode Name="plant_3" Position="-5.8 0 -1.5" Scene="props/plant.xml"/>
  <SceneNode Name="litter" Position="2 0 -1.4" Scene="props/litter.xml"/>
  <SceneNode Name="litter_2" Position="-2.6 0 2.8" Rotation="0 90 0" Scene="props/litter.xml"/>
  <SceneNode Name="pipes" Position="-7 0 2.6" Rotation="0 -90 0" Scene="props/pipes.xml"/>
  <SceneNode Name="pipes_2" Position="-2.6 0 7" Scene="props/pipes.xml"/>
  <SceneNode Name="drain" Position="2.4 0 2" Scene="props/drain.xml"/>
  <SceneNode Name="lamp_pink" Position="-7 0 -1.5" Rotation="0 -90 0" Scene="props/lamp_pink.xml"/>
  <SceneNode Name="lamp_pink_2" Position="1.5 0 7" Scene="props/lamp_pink.xml"/>
  <SceneNode Name="lamp_warm" Position="5.75 0 -5.75" Rotation="0 135 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_warm_2" Position="-6.25 0 6.25" Rotation="0 -45 0" Scene="props/lamp_warm.xml"/>
  <SpawnPointNode Name="health" Position="-2.5 0 4.25" Kind="Health" Likelihood="0.6"/>
  <SpawnPointNode Name="zombie" Position="2.25 0 -2.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="1.25 0 2" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-1.75 0 -1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="0.25 0 -4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="4.75 0 -0.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-3.25 0 1.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="1.5 0 4.75"/>
  <SpawnPointNode Name="random_2" Position="2.5 0 0"/>
  <SpawnPointNode Name="random_3" Position="-1.75 0 -3.5"/>
</Scene>
