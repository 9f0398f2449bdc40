<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="hallway" FloorTexture="textures/grass.png"/>
  <PolygonWallNode Name="hedge" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="2.5 -7"/>
    <Point Position="7 -7"/>
    <Point Position="7 7"/>
    <Point Position="2.5 7"/>
    <Point Position="2.5 6"/>
    <Point Position="4 6"/>
    <Point Position="6 4"/>
    <Point Position="6 -4"/>
    <Point Position="4 -6"/>
    <Point Position="2.5 -6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="hedge_2" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="-2.5 7"/>
    <Point Position="-7 7"/>
    <Point Position="-7 -7"/>
    <Point Position="-2.5 -7"/>
    <Point Position="-2.5 -6"/>
    <Point Position="-4 -6"/>
    <Point Position="-6 -4"/>
    <Point Position="-6 4"/>
    <Point Position="-4 6"/>
    <Point Position="-2.5 6"/>
  </PolygonWallNode>
  <SceneNode Name="tree" Position="-3.8 0 -2" Scene="props/tree.xml"/>
  <SceneNode Name="tree_2" Position="3.8 0 2" Scene="props/tree.xml"/>
  <SceneNode Name="lantern" Position="-3.8 0 2.5" Scene="props/lantern.xml"/>
  <ModelNode Name="flowers" Position="3.5 0 -3" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_2" Position="-1 0 4.5" Model="models/flowers.glb"/>
  <SceneNode Name="egg" Position="4.5 0 -1" Scene="props/egg.xml"/>
  <SpawnPointNode Name="slimes" Kind="Slime"/>
</Scene>
