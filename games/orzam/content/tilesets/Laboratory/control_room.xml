<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" FloorTexture="textures/floor_carpet.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_orange.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -5.5"/>
    <Point Position="3.5 -5.5"/>
    <Point Position="6.5 -2.5"/>
    <Point Position="6.5 3.5"/>
    <Point Position="3.5 6.5"/>
    <Point Position="-3.5 6.5"/>
    <Point Position="-6.5 3.5"/>
    <Point Position="-6.5 -2.5"/>
    <Point Position="-3.5 -5.5"/>
    <Point Position="-2 -5.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_grate.png">
    <Point Position="-0.8 -1"/>
    <Point Position="0.8 -1"/>
    <Point Position="2 0.2"/>
    <Point Position="2 1.8"/>
    <Point Position="0.8 3"/>
    <Point Position="-0.8 3"/>
    <Point Position="-2 1.8"/>
    <Point Position="-2 0.2"/>
  </PolygonNode>
  <SceneNode Name="brain_jar" Position="0 0 1" Scene="props/brain_jar.xml"/>
  <SceneNode Name="console" Position="-1.3 0 5.9" Scene="props/console.xml"/>
  <SceneNode Name="console_2" Position="1.3 0 5.9" Scene="props/console.xml"/>
  <SceneNode Name="console_3" Position="-4.58 0 4.58" Rotation="0 -45 0" Scene="props/console.xml"/>
  <SceneNode Name="console_4" Position="4.58 0 4.58" Rotation="0 45 0" Scene="props/console.xml"/>
  <SceneNode Name="server" Position="-5.97 0 0.5" Rotation="0 -90 0" Scene="props/server.xml"/>
  <SceneNode Name="server_2" Position="5.97 0 0.5" Rotation="0 90 0" Scene="props/server.xml"/>
  <SceneNode Name="chair" Position="-1.4 0 4.4" Rotation="0 160 0" Scene="props/chair.xml"/>
  <SceneNode Name="chair_2" Position="3.4 0 3.6" Rotation="0 250 0" Scene="props/chair.xml"/>
  <SceneNode Name="papers" Position="-3 0 -1.6" Scene="props/papers.xml"/>
  <SceneNode Name="papers_2" Position="2.6 0 -2.4" Rotation="0 40 0" Scene="props/papers.xml"/>
  <SceneNode Name="cables" Position="-3.2 0 1" Scene="props/cables.xml"/>
  <SceneNode Name="cables_2" Position="3.2 0 1" Scene="props/cables.xml"/>
  <SceneNode Name="lamp_amber" Position="-5 0 -4" Rotation="0 -135 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="alarm" Position="5 0 -4" Rotation="0 135 0" Scene="props/alarm.xml"/>
  <SceneNode Name="lamp_violet" Position="0 0 6.5" Scene="props/lamp_violet.xml"/>
  <SpawnPointNode Name="weapon" Position="-5 0 -2.25" Kind="Weapon" Likelihood="0.5"/>
  <SpawnPointNode Name="zombie" Position="4.25 0 -3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="-0.25 0 -1" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-4.25 0 1.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="-1.5 0 -4.5" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="3 0 0.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="1.5 0 -4.25" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-3 0 -0.5"/>
  <SpawnPointNode Name="random_2" Position="0.75 0 3"/>
  <SpawnPointNode Name="random_3" Position="2 0 -2"/>
</Scene>
