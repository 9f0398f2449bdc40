<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" FloorTexture="textures/floor_concrete.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blocks.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -5.5"/>
    <Point Position="6.5 -5.5"/>
    <Point Position="6.5 6.5"/>
    <Point Position="-6.5 6.5"/>
    <Point Position="-6.5 -5.5"/>
    <Point Position="-2 -5.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <SceneNode Name="incinerator" Position="0 0 5.5" Scene="props/incinerator.xml"/>
  <SceneNode Name="dumpster" Position="-5.8 0 -2" Rotation="0 -90 0" Scene="props/dumpster.xml"/>
  <SceneNode Name="dumpster_2" Position="-5.8 0 1.5" Rotation="0 -90 0" Scene="props/dumpster.xml"/>
  <SceneNode Name="dumpster_3" Position="5.8 0 0" Rotation="0 90 0" Scene="props/dumpster.xml"/>
  <SceneNode Name="trash_bags" Position="-5.4 0 5.4" Scene="props/trash_bags.xml"/>
  <SceneNode Name="trash_bags_2" Position="-3.4 0 5.6" Rotation="0 70 0" Scene="props/trash_bags.xml"/>
  <SceneNode Name="trash_bags_3" Position="5.4 0 5.3" Rotation="0 30 0" Scene="props/trash_bags.xml"/>
  <SceneNode Name="trash_bags_4" Position="5.4 0 -4.4" Rotation="0 100 0" Scene="props/trash_bags.xml"/>
  <SceneNode Name="litter" Position="-2 0 0" Scene="props/litter.xml"/>
  <SceneNode Name="litter_2" Position="2.4 0 2.6" Rotation="0 80 0" Scene="props/litter.xml"/>
  <SceneNode Name="litter_3" Position="1 0 -3" Rotation="0 200 0" Scene="props/litter.xml"/>
  <SceneNode Name="litter_4" Position="-3.4 0 3" Rotation="0 140 0" Scene="props/litter.xml"/>
  <SceneNode Name="toxic_barrel" Position="3 0 5.4" Scene="props/toxic_barrel.xml"/>
  <SceneNode Name="barrel" Position="-5.4 0 -4.4" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_2" Position="-4.4 0 -4.7" Scene="props/barrel.xml"/>
  <SceneNode Name="slime" Position="3.4 0 -1.6" Rotation="0 60 0" Scene="props/slime.xml"/>
  <SceneNode Name="drain" Position="0 0 0.5" Scene="props/drain.xml"/>
  <SceneNode Name="hazard_line" Position="0 0 3.8" Scene="props/hazard_line.xml"/>
  <SceneNode Name="lamp_green" Position="-6.5 0 0" Rotation="0 -90 0" Scene="props/lamp_green.xml"/>
  <SceneNode Name="lamp_failing" Position="4 0 -5.5" Rotation="0 180 0" Scene="props/lamp_failing.xml"/>
  <SpawnPointNode Name="ammunition" Position="-4.5 0 3.75" Kind="Ammunition" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie" Position="5.25 0 -2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-0.25 0 -0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="3.5 0 1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="1.5 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-4 0 0" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-0.75 0 3.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-1.5 0 -3.5"/>
  <SpawnPointNode Name="random_2" Position="2.5 0 -1.5"/>
  <SpawnPointNode Name="random_3" Position="5.25 0 3.25"/>
</Scene>
