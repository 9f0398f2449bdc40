<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Role="point" FloorTexture="textures/floor_concrete.png" Camera="true" CameraPosition="0 12.5 9" CameraRotation="-55 0 0"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_steel.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="6 -6.5"/>
    <Point Position="7 -5.5"/>
    <Point Position="7 6.5"/>
    <Point Position="6 7.5"/>
    <Point Position="-6 7.5"/>
    <Point Position="-7 6.5"/>
    <Point Position="-7 -5.5"/>
    <Point Position="-6 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <SceneNode Name="fat_boy" Position="0 0 1.5" Rotation="0 65 0" Scene="props/fat_boy.xml"/>
  <SceneNode Name="text_danger" Tags="lettering" Position="0 0 -3.6" Scene="props/text_danger.xml"/>
  <SceneNode Name="hazard_ring" Position="0 0 1.5" Scene="props/hazard_ring.xml"/>
  <SceneNode Name="shelf" Position="-4.2 0 -5.97" Rotation="0 180 0" Scene="props/shelf.xml"/>
  <SceneNode Name="crate_stack" Position="4.2 0 -5.85" Rotation="0 180 0" Scene="props/crate_stack.xml"/>
  <SceneNode Name="crate_stack_2" Position="-4 0 6.85" Scene="props/crate_stack.xml"/>
  <SceneNode Name="barrel" Position="5.8 0 6.2" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_2" Position="5 0 6.6" Scene="props/barrel.xml"/>
  <SceneNode Name="barrel_3" Position="6.2 0 5.3" Scene="props/barrel.xml"/>
  <SceneNode Name="traffic_cone" Position="-3 0 -1.6" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="traffic_cone_2" Position="3 0 -1.6" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="lamp_amber" Position="-7 0 -2" Rotation="0 -90 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="lamp_amber_2" Position="7 0 -2" Rotation="0 90 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="lamp_cyan" Position="0 0 7.5" Scene="props/lamp_cyan.xml"/>
  <SpawnPointNode Name="weapon" Position="-5.75 0 5" Kind="Weapon" Likelihood="0.8"/>
  <SpawnPointNode Name="health" Position="-0.25 0 4.25" Kind="Health"/>
  <SpawnPointNode Name="ammunition" Position="5.75 0 1.25" Kind="Ammunition"/>
  <SpawnPointNode Name="zombielauncher" Position="0 0 -4" Kind="ZombieLauncher" Likelihood="0.5"/>
  <SpawnPointNode Name="zombie" Position="-5.75 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-5.75 0 1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="5.75 0 -4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="3 0 3.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-3.25 0 3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="2 0 6.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="0.25 0 -1.25"/>
  <SpawnPointNode Name="random_2" Position="-2.75 0 -4.25"/>
  <SpawnPointNode Name="random_3" Position="5.5 0 -1.25"/>
</Scene>
