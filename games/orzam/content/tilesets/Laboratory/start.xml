<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Role="start" FloorTexture="textures/floor_tiles.png"/>
  <PolygonWallNode Name="wall" SideTexture="textures/wall_blue.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="2 -8"/>
    <Point Position="2 -6.5"/>
    <Point Position="5.5 -6.5"/>
    <Point Position="7 -5"/>
    <Point Position="7 5"/>
    <Point Position="5.5 6.5"/>
    <Point Position="-5.5 6.5"/>
    <Point Position="-7 5"/>
    <Point Position="-7 -5"/>
    <Point Position="-5.5 -6.5"/>
    <Point Position="-2 -6.5"/>
    <Point Position="-2 -8"/>
    <Point Position="-8 -8"/>
    <Point Position="-8 8"/>
    <Point Position="8 8"/>
    <Point Position="8 -8"/>
  </PolygonWallNode>
  <PolygonNode Name="inlay" Position="0 0.01 0" Texture="textures/floor_panels.png">
    <Point Position="-4 -0.6"/>
    <Point Position="4 -0.6"/>
    <Point Position="5 0.4"/>
    <Point Position="5 2.4"/>
    <Point Position="4 3.4"/>
    <Point Position="-4 3.4"/>
    <Point Position="-5 2.4"/>
    <Point Position="-5 0.4"/>
  </PolygonNode>
  <SceneNode Name="start_pad" Position="-1.2 0 1" Scene="props/start_pad.xml"/>
  <SceneNode Name="start_pad_2" Position="1.2 0 1" Scene="props/start_pad.xml"/>
  <SceneNode Name="start_pad_3" Position="-3.6 0 1.8" Scene="props/start_pad.xml"/>
  <SceneNode Name="start_pad_4" Position="3.6 0 1.8" Scene="props/start_pad.xml"/>
  <SceneNode Name="cage" Position="0 0 5.33" Scene="props/cage.xml"/>
  <SceneNode Name="console" Position="-3.6 0 5.9" Scene="props/console.xml"/>
  <SceneNode Name="computer" Position="3.4 0 6.03" Scene="props/computer.xml"/>
  <SceneNode Name="lab_table" Position="-6.47 0 -1" Rotation="0 -90 0" Scene="props/lab_table.xml"/>
  <SceneNode Name="lab_table_2" Position="6.47 0 -1" Rotation="0 90 0" Scene="props/lab_table.xml"/>
  <SceneNode Name="lockers" Position="-3.8 0 -6.15" Rotation="0 180 0" Scene="props/lockers.xml"/>
  <SceneNode Name="vending_machine" Position="3.4 0 -6.05" Rotation="0 180 0" Scene="props/vending_machine.xml"/>
  <SceneNode Name="banana_tree" Position="5.4 0 -4.6" Scene="props/banana_tree.xml"/>
  <SceneNode Name="vat" Position="-5.6 0 -3.8" Rotation="0 -120 0" Scene="props/vat.xml"/>
  <SceneNode Name="chair" Position="4.6 0 4.4" Rotation="0 140 0" Scene="props/chair.xml"/>
  <SceneNode Name="papers" Position="-4.2 0 -0.8" Scene="props/papers.xml"/>
  <SceneNode Name="papers_2" Position="2 0 3.6" Rotation="0 70 0" Scene="props/papers.xml"/>
  <SceneNode Name="litter" Position="3.4 0 -2.6" Scene="props/litter.xml"/>
  <SceneNode Name="hazard_line" Position="0 0 -6.9" Scene="props/hazard_line.xml"/>
  <SceneNode Name="text_do_not_feed" Tags="lettering" Position="0 0 -2.6" Scene="props/text_do_not_feed.xml"/>
  <SceneNode Name="lamp_cyan" Position="-7 0 2.5" Rotation="0 -90 0" Scene="props/lamp_cyan.xml"/>
  <SceneNode Name="lamp_pink" Position="7 0 2.5" Rotation="0 90 0" Scene="props/lamp_pink.xml"/>
  <SceneNode Name="lamp_warm" Position="-3.5 0 -6.5" Rotation="0 180 0" Scene="props/lamp_warm.xml"/>
  <SceneNode Name="lamp_warm_2" Position="0 0 6.5" Scene="props/lamp_warm.xml"/>
  <SpawnPointNode Name="player" Position="-1.2 0 1" Kind="Player"/>
  <SpawnPointNode Name="player_2" Position="1.2 0 1" Kind="Player"/>
  <SpawnPointNode Name="player_3" Position="-3.6 0 1.8" Kind="Player"/>
  <SpawnPointNode Name="player_4" Position="3.6 0 1.8" Kind="Player"/>
  <SpawnPointNode Name="ammunition" Position="-3.5 0 -4" Kind="Ammunition"/>
</Scene>
