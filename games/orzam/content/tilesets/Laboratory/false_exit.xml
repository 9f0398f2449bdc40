<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Role="false_exit" FloorTexture="textures/floor_panels.png" Camera="true" CameraPosition="0 12.5 9" CameraRotation="-55 0 0"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_green.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6"/>
    <Point Position="4 -6"/>
    <Point Position="6.5 -3.5"/>
    <Point Position="6.5 4"/>
    <Point Position="4 6.5"/>
    <Point Position="-4 6.5"/>
    <Point Position="-6.5 4"/>
    <Point Position="-6.5 -3.5"/>
    <Point Position="-4 -6"/>
    <Point Position="-2 -6"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_carpet.png">
    <Point Position="-1.5 -6"/>
    <Point Position="1.5 -6"/>
    <Point Position="1.5 2"/>
    <Point Position="-1.5 2"/>
  </PolygonNode>
  <SceneNode Name="broken_lift" Position="0 0 4" Scene="props/broken_lift.xml"/>
  <SceneNode Name="traffic_cone" Position="-1.4 0 1.4" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="traffic_cone_2" Position="0.2 0 1.1" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="traffic_cone_3" Position="1.6 0 1.5" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="sofa" Position="6.03 0 0.5" Rotation="0 90 0" Scene="props/sofa.xml"/>
  <SceneNode Name="generator_small" Position="-5.95 0 2" Rotation="0 -90 0" Scene="props/generator_small.xml"/>
  <SceneNode Name="cables" Position="-3.8 0 2.6" Rotation="0 -15 0" Scene="props/cables.xml"/>
  <SceneNode Name="crate_stack" Position="-4.79 0 -4.29" Rotation="0 -135 0" Scene="props/crate_stack.xml"/>
  <SceneNode Name="blood" Tags="gore" Position="2.5 0 -2" Scene="props/blood.xml"/>
  <SceneNode Name="barrel" Position="3.2 0 5.2" Scene="props/barrel.xml"/>
  <SceneNode Name="lamp_failing" Position="-6.5 0 -2" Rotation="0 -90 0" Scene="props/lamp_failing.xml"/>
  <SceneNode Name="lamp_amber" Position="6.5 0 -2" Rotation="0 90 0" Scene="props/lamp_amber.xml"/>
  <ObjectNode Name="exit" Tags="exit" Position="0 0 4"/>
  <SpawnPointNode Name="weapon" Position="4.5 0 -3.75" Kind="Weapon" Likelihood="0.8"/>
  <SpawnPointNode Name="health" Position="-3 0 -3.5" Kind="Health"/>
  <SpawnPointNode Name="ammunition" Position="-4.75 0 4" Kind="Ammunition"/>
  <SpawnPointNode Name="zombielauncher" Position="-5.25 0 0" Kind="ZombieLauncher" Likelihood="0.5"/>
  <SpawnPointNode Name="zombie" Position="0.75 0 -2.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="4.25 0 -0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="4.75 0 2.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-0.75 0 -5.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-1.5 0 -1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="2.25 0 -4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-2.5 0 4.75"/>
  <SpawnPointNode Name="random_2" Position="-3.75 0 1.75"/>
  <SpawnPointNode Name="random_3" Position="2 0 -0.75"/>
</Scene>
