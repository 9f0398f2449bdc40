<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/floor_concrete.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blocks.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="6.5 -6.5"/>
    <Point Position="6.5 6.5"/>
    <Point Position="2 6.5"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_blocks.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 6.5"/>
    <Point Position="-6.5 6.5"/>
    <Point Position="-6.5 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <SceneNode Name="cage" Position="-5.33 0 -4.6" Rotation="0 -90 0" Scene="props/cage.xml"/>
  <SceneNode Name="cage_2" Position="-5.33 0 -1.55" Rotation="0 -90 0" Scene="props/cage.xml"/>
  <SceneNode Name="cage_3" Position="-5.33 0 1.55" Rotation="0 -90 0" Scene="props/cage.xml"/>
  <SceneNode Name="cage_4" Position="-5.33 0 4.6" Rotation="0 -90 0" Scene="props/cage.xml"/>
  <SceneNode Name="cage_5" Position="5.33 0 -4.6" Rotation="0 90 0" Scene="props/cage.xml"/>
  <SceneNode Name="cage_6" Position="5.33 0 4.6" Rotation="0 90 0" Scene="props/cage.xml"/>
  <SceneNode Name="sink_table" Position="6.03 0 0" Rotation="0 90 0" Scene="props/sink_table.xml"/>
  <SceneNode Name="text_do_not_feed" Tags="lettering" Rotation="0 90 0" Scene="props/text_do_not_feed.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="-2 0 -3.4" Rotation="0 -30 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="paw_prints_2" Tags="gore" Position="2.2 0 3.6" Rotation="0 150 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="2.8 0 -1.6" Scene="props/blood.xml"/>
  <SceneNode Name="litter" Position="-2.4 0 2.6" Scene="props/litter.xml"/>
  <SceneNode Name="barrel" Position="5.6 0 2.3" Scene="props/barrel.xml"/>
  <SceneNode Name="lamp_cyan" Position="6.5 0 0" Rotation="0 90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_warm" Position="-3 0 -6.5" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="alarm" Position="-6.5 0 0" Rotation="0 -90 0" Scene="props/alarm.xml"/>
  <SceneNode Name="lamp_amber" Position="-3 0 6.5" Scene="props/lamp_amber.xml"/>
  <SpawnPointNode Name="bigzombie" Position="-3 0 0" Kind="BigZombie" Likelihood="0.15"/>
  <SpawnPointNode Name="zombie" Position="3 0 -3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="0.75 0 3.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-3 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-3 0 5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="0.5 0 -0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="0.25 0 -4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="3.5 0 0"/>
  <SpawnPointNode Name="random_2" Position="3 0 5.25"/>
  <SpawnPointNode Name="random_3" Position="-2 0 2.5"/>
</Scene>
