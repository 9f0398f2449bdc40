<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" FloorTexture="textures/floor_concrete.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blocks.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="7 -7"/>
    <Point Position="7 -2"/>
    <Point Position="8 -2"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_blocks.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="8 2"/>
    <Point Position="7 2"/>
    <Point Position="7 7"/>
    <Point Position="-7 7"/>
    <Point Position="-7 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
  </PolygonWallNode>
  <SceneNode Name="shelf" Position="-6.47 0 -4.6" Rotation="0 -90 0" Scene="props/shelf.xml"/>
  <SceneNode Name="shelf_2" Position="-6.47 0 -1.2" Rotation="0 -90 0" Scene="props/shelf.xml"/>
  <SceneNode Name="shelf_3" Position="-6.47 0 2.2" Rotation="0 -90 0" Scene="props/shelf.xml"/>
  <SceneNode Name="shelf_4" Position="-1.4 0 6.47" Scene="props/shelf.xml"/>
  <SceneNode Name="shelf_5" Position="2 0 6.47" Scene="props/shelf.xml"/>
  <SceneNode Name="shelf_6" Position="5.3 0 6.47" Scene="props/shelf.xml"/>
  <SceneNode Name="crate_stack" Position="5.2 0 -6" Rotation="0 5 0" Scene="props/crate_stack.xml"/>
  <SceneNode Name="crate_stack_2" Position="-5.4 0 5.9" Rotation="0 -8 0" Scene="props/crate_stack.xml"/>
  <SceneNode Name="crate" Position="6 0 -4.4" Rotation="0 20 0" Scene="props/crate.xml"/>
  <SceneNode Name="crate_2" Position="2.6 0 2.6" Rotation="0 10 0" Scene="props/crate.xml"/>
  <SceneNode Name="crate_3" Position="-3.4 0 -2.6" Rotation="0 35 0" Scene="props/crate.xml"/>
  <SceneNode Name="forklift" Position="-1.4 0 1.4" Rotation="0 -50 0" Scene="props/forklift.xml"/>
  <SceneNode Name="barrel" Position="-3.6 0 -6" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_2" Position="-4.5 0 -6.2" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_3" Position="5.8 0 3.4" Scene="props/barrel.xml"/>
  <SceneNode Name="hazard_line" Position="0 0 -6.6" Scene="props/hazard_line.xml"/>
  <SceneNode Name="hazard_line_2" Position="6.6 0 0" Rotation="0 90 0" Scene="props/hazard_line.xml"/>
  <SceneNode Name="litter" Position="2.6 0 -2" Scene="props/litter.xml"/>
  <SceneNode Name="lamp_warm" Position="-7 0 -3" Rotation="0 -90 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_warm_2" Position="3.6 0 7" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_cold" Position="7 0 -4.4" Rotation="0 90 0" Scene="props/lamp_cold.xml"/>
  <SceneNode Name="lamp_green" Position="-4 0 7" Scene="props/lamp_green.xml"/>
  <SpawnPointNode Name="ammunition" Position="-4.5 0 4.25" Kind="Ammunition" Likelihood="0.8"/>
  <SpawnPointNode Name="weapon" Position="0.5 0 -0.75" Kind="Weapon" Likelihood="0.25"/>
  <SpawnPointNode Name="zombie" Position="0.75 0 4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-4.75 0 -1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="4.25 0 -4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="4.25 0 -0.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-0.25 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="2 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="3.5 0 4.75"/>
  <SpawnPointNode Name="random_2" Position="-2 0 -1.25"/>
  <SpawnPointNode Name="random_3" Position="-4.25 0 1.5"/>
</Scene>
