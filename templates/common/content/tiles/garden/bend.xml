<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" FloorTexture="textures/grass.png"/>
  <PolygonWallNode Name="hedge" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="2.5 -7"/>
    <Point Position="7 -7"/>
    <Point Position="7 -2.5"/>
    <Point Position="6 -2.5"/>
    <Point Position="6 -4"/>
    <Point Position="4 -6"/>
    <Point Position="2.5 -6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="hedge_2" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="7 2.5"/>
    <Point Position="7 7"/>
    <Point Position="-7 7"/>
    <Point Position="-7 -7"/>
    <Point Position="-2.5 -7"/>
    <Point Position="-2.5 -6"/>
    <Point Position="-4 -6"/>
    <Point Position="-6 -4"/>
    <Point Position="-6 4"/>
    <Point Position="-4 6"/>
    <Point Position="4 6"/>
    <Point Position="6 4"/>
    <Point Position="6 2.5"/>
  </PolygonWallNode>
  <SceneNode Name="tree" Position="-3.5 0 3.5" Scene="props/tree.xml"/>
  <SceneNode Name="lantern" Position="3.5 0 -3.5" Scene="props/lantern.xml"/>
  <ModelNode Name="flowers" Position="-4.5 0 -1" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_2" Position="1 0 4.3" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_3" Position="-1 0 0" Model="models/flowers.glb"/>
  <SpawnPointNode Name="slimes" Position="-2 0 -2" Kind="Slime"/>
  <SpawnPointNode Name="slimes_2" Position="2 0 2" Kind="Slime"/>
</Scene>
