<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Role="exit" FloorTexture="textures/floor_panels.png" Camera="true" CameraPosition="0 12.5 9" CameraRotation="-55 0 0"/>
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
  <SceneNode Name="lift" Position="0 0 4" Scene="props/lift.xml"/>
  <SceneNode Name="plant" Position="-3 0 5.5" Scene="props/plant.xml"/>
  <SceneNode Name="plant_2" Position="3 0 5.5" Scene="props/plant.xml"/>
  <SceneNode Name="sofa" Position="-6.03 0 0.5" Rotation="0 -90 0" Scene="props/sofa.xml"/>
  <SceneNode Name="vending_machine" Position="6.05 0 1.5" Rotation="0 90 0" Scene="props/vending_machine.xml"/>
  <SceneNode Name="console" Position="4.83 0 -4.33" Rotation="0 135 0" Scene="props/console.xml"/>
  <SceneNode Name="paw_prints" Tags="gore" Position="-2.5 0 -2" Rotation="0 200 0" Scene="props/paw_prints.xml"/>
  <SceneNode Name="papers" Position="3 0 -1" Scene="props/papers.xml"/>
  <SceneNode Name="traffic_cone" Position="-3.8 0 2.6" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="traffic_cone_2" Position="4.2 0 -2" Scene="props/traffic_cone.xml"/>
  <SceneNode Name="lamp_warm" Position="-6.5 0 -2" Rotation="0 -90 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_cyan" Position="6.5 0 -2" Rotation="0 90 0" Scene="props/lamp_cyan.xml"/>
  <ObjectNode Name="exit" Tags="exit" Position="0 0 4"/>
  <SpawnPointNode Name="zombie" Position="-4.5 0 -3.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-0.5 0 -1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="4.5 0 2" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="1.25 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="-4.25 0 -0.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="1.5 0 1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-1.75 0 -4.75"/>
  <SpawnPointNode Name="random_2" Position="-1.25 0 1.5"/>
  <SpawnPointNode Name="random_3" Position="1.75 0 -2"/>
</Scene>
