<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Role="point" FloorTexture="textures/floor_hexagons.png" Camera="true" CameraPosition="0 12.5 9" CameraRotation="-55 0 0"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="4 -7"/>
    <Point Position="7.5 -3.5"/>
    <Point Position="7.5 4"/>
    <Point Position="4 7.5"/>
    <Point Position="-4 7.5"/>
    <Point Position="-7.5 4"/>
    <Point Position="-7.5 -3.5"/>
    <Point Position="-4 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <SceneNode Name="doomsday_device" Position="0 0 1" Scene="props/doomsday_device.xml"/>
  <SceneNode Name="hazard_ring" Position="0 0 1" Scene="props/hazard_ring.xml"/>
  <SceneNode Name="text_danger" Tags="lettering" Position="0 0 -4.2" Scene="props/text_danger.xml"/>
  <SceneNode Name="console" Position="-5.33 0 -4.83" Rotation="0 -135 0" Scene="props/console.xml"/>
  <SceneNode Name="console_2" Position="5.33 0 -4.83" Rotation="0 135 0" Scene="props/console.xml"/>
  <SceneNode Name="toxic_barrel" Position="5.4 0 5.2" Scene="props/toxic_barrel.xml"/>
  <SceneNode Name="toxic_barrel_2" Position="-5.2 0 5.4" Scene="props/toxic_barrel.xml"/>
  <SceneNode Name="cables" Position="-5 0 1" Scene="props/cables.xml"/>
  <SceneNode Name="cables_2" Position="5 0 1" Scene="props/cables.xml"/>
  <SceneNode Name="lamp_violet" Position="-7.5 0 -1" Rotation="0 -90 0" Scene="props/lamp_violet.xml"/>
  <SceneNode Name="lamp_violet_2" Position="7.5 0 -1" Rotation="0 90 0" Scene="props/lamp_violet.xml"/>
  <SceneNode Name="alarm" Position="0 0 7.5" Scene="props/alarm.xml"/>
  <SpawnPointNode Name="weapon" Position="-6.25 0 -2.5" Kind="Weapon" Likelihood="0.8"/>
  <SpawnPointNode Name="health" Position="6.25 0 -2.5" Kind="Health"/>
  <SpawnPointNode Name="ammunition" Position="0 0 6.25" Kind="Ammunition"/>
  <SpawnPointNode Name="zombielauncher" Position="-1 0 -3" Kind="ZombieLauncher" Likelihood="0.5"/>
  <SpawnPointNode Name="zombie" Position="-4 0 1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="4 0 1.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="2.75 0 -4.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-3 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="2.5 0 4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-2.5 0 4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="3.25 0 -1.75"/>
  <SpawnPointNode Name="random_2" Position="-3.5 0 -1.75"/>
  <SpawnPointNode Name="random_3" Position="-6.25 0 2.75"/>
</Scene>
