<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="tee" FloorTexture="textures/floor_checks.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7.3"/>
    <Point Position="7.3 -7.3"/>
    <Point Position="7.3 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7.3 2"/>
    <Point Position="7.3 7.3"/>
    <Point Position="-7.3 7.3"/>
    <Point Position="-7.3 2"/>
    <Point Position="-8 2"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_3" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-8 -2"/>
    <Point Position="-7.3 -2"/>
    <Point Position="-7.3 -7.3"/>
    <Point Position="-2 -7.3"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
  </PolygonWallNode>
  <SceneNode Name="table" Position="-4.6 0 -4.6" Scene="props/table.xml"/>
  <SceneNode Name="table_2" Position="4.6 0 -4.6" Rotation="0 6 0" Scene="props/table.xml"/>
  <SceneNode Name="table_3" Position="-4.4 0 2.9" Rotation="0 -8 0" Scene="props/table.xml"/>
  <SceneNode Name="table_4" Position="0 0 2.4" Scene="props/table.xml"/>
  <SceneNode Name="table_5" Position="4.6 0 3" Scene="props/table.xml"/>
  <SceneNode Name="counter" Position="-2.4 0 6.72" Scene="props/counter.xml"/>
  <SceneNode Name="sink_table" Position="1.4 0 6.83" Scene="props/sink_table.xml"/>
  <SceneNode Name="vending_machine" Position="4.6 0 6.85" Scene="props/vending_machine.xml"/>
  <SceneNode Name="plant" Position="6.5 0 6.5" Scene="props/plant.xml"/>
  <SceneNode Name="plant_2" Position="-6.4 0 6.4" Scene="props/plant.xml"/>
  <SceneNode Name="litter" Position="0.6 0 -2" Scene="props/litter.xml"/>
  <SceneNode Name="litter_2" Position="-3.4 0 -0.8" Rotation="0 120 0" Scene="props/litter.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="3 0 -0.8" Scene="props/blood.xml"/>
  <SceneNode Name="lamp_warm" Position="-4.6 0 -7.3" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_warm_2" Position="4.6 0 -7.3" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_cyan" Position="-7.3 0 3.4" Rotation="0 -90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_failing" Position="7.3 0 3.4" Rotation="0 90 0" Scene="props/lamp_failing.xml"/>
  <SpawnPointNode Name="health" Position="0 0 0.25" Kind="Health" Likelihood="0.5"/>
  <SpawnPointNode Name="zombie" Position="-4 0 -2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="2.25 0 -3.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="4 0 0.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-1.25 0 -4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="5.5 0 -2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-4.75 0 0.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="0 0 -2.5"/>
  <SpawnPointNode Name="random_2" Position="2.25 0 -1.25"/>
  <SpawnPointNode Name="random_3" Position="-2.5 0 -0.5"/>
</Scene>
