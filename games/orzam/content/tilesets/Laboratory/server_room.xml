<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/floor_hexagons.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -7"/>
    <Point Position="5.5 -7"/>
    <Point Position="6.5 -6"/>
    <Point Position="6.5 6"/>
    <Point Position="5.5 7"/>
    <Point Position="2 7"/>
    <Point Position="2 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonWallNode Name="wall_2" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-2 8"/>
    <Point Position="-2 7"/>
    <Point Position="-5.5 7"/>
    <Point Position="-6.5 6"/>
    <Point Position="-6.5 -6"/>
    <Point Position="-5.5 -7"/>
    <Point Position="-2 -7"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
  </PolygonWallNode>
  <SceneNode Name="server" Position="0 0 -1.5" Rotation="0 90 0" Scene="props/server.xml"/>
  <SceneNode Name="server_2" Position="0 0 1.5" Rotation="0 90 0" Scene="props/server.xml"/>
  <SceneNode Name="server_3" Position="-5.97 0 -3.2" Rotation="0 -90 0" Scene="props/server.xml"/>
  <SceneNode Name="server_4" Position="-5.97 0 3.2" Rotation="0 -90 0" Scene="props/server.xml"/>
  <SceneNode Name="server_5" Position="5.97 0 -3.2" Rotation="0 90 0" Scene="props/server.xml"/>
  <SceneNode Name="server_6" Position="5.97 0 3.2" Rotation="0 90 0" Scene="props/server.xml"/>
  <SceneNode Name="computer" Position="-6.03 0 0" Rotation="0 -90 0" Scene="props/computer.xml"/>
  <SceneNode Name="computer_2" Position="6.03 0 0" Rotation="0 90 0" Scene="props/computer.xml"/>
  <SceneNode Name="chair" Position="4.4 0 0.4" Rotation="0 -70 0" Scene="props/chair.xml"/>
  <SceneNode Name="cables" Position="-2.8 0 -2.6" Scene="props/cables.xml"/>
  <SceneNode Name="cables_2" Position="2.8 0 2.2" Scene="props/cables.xml"/>
  <SceneNode Name="cables_3" Position="2.8 0 -3.2" Rotation="0 20 0" Scene="props/cables.xml"/>
  <SceneNode Name="vent" Position="0 0 -5.2" Scene="props/vent.xml"/>
  <SceneNode Name="vent_2" Position="0 0 5.2" Scene="props/vent.xml"/>
  <SceneNode Name="lamp_cyan" Position="-3.8 0 -7" Rotation="0 180 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_cyan_2" Position="3.8 0 7" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_pink" Position="3.8 0 -7" Rotation="0 180 0" Scene="props/lamp_pink.xml"/>
  <SceneNode Name="lamp_pink_2" Position="-3.8 0 7" Scene="props/lamp_pink.xml"/>
  <SpawnPointNode Name="ammunition" Position="-4.25 0 -0.25" Kind="Ammunition" Likelihood="0.4"/>
  <SpawnPointNode Name="zombie" Position="-5 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_2" Position="5 0 -5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_3" Position="-5 0 5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_4" Position="5 0 5.75" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_5" Position="1.75 0 -3" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="zombie_6" Position="-1.25 0 4" Kind="Zombie" Likelihood="0.8"/>
  <SpawnPointNode Name="random" Position="-2 0 -3.5"/>
  <SpawnPointNode Name="random_2" Position="2.25 0 3.25"/>
  <SpawnPointNode Name="random_3" Position="-4 0 2.75"/>
</Scene>
