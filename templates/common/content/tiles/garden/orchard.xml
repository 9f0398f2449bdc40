<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="crossing" FloorTexture="textures/grass.png"/>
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
    <Point Position="2.5 7"/>
    <Point Position="2.5 6"/>
    <Point Position="4 6"/>
    <Point Position="6 4"/>
    <Point Position="6 2.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="hedge_3" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="-2.5 7"/>
    <Point Position="-7 7"/>
    <Point Position="-7 2.5"/>
    <Point Position="-6 2.5"/>
    <Point Position="-6 4"/>
    <Point Position="-4 6"/>
    <Point Position="-2.5 6"/>
  </PolygonWallNode>
  <PolygonWallNode Name="hedge_4" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="-7 -2.5"/>
    <Point Position="-7 -7"/>
    <Point Position="-2.5 -7"/>
    <Point Position="-2.5 -6"/>
    <Point Position="-4 -6"/>
    <Point Position="-6 -4"/>
    <Point Position="-6 -2.5"/>
  </PolygonWallNode>
  <SceneNode Name="tree" Position="-3.8 0 -3.8" Scene="props/tree.xml"/>
  <SceneNode Name="tree_2" Position="3.8 0 3.8" Scene="props/tree.xml"/>
  <SceneNode Name="lantern" Position="3.8 0 -3.8" Scene="props/lantern.xml"/>
  <SceneNode Name="lantern_2" Position="-3.8 0 3.8" Scene="props/lantern.xml"/>
  <ModelNode Name="flowers" Position="1 0 1" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_2" Position="-1.5 0 -1.5" Model="models/flowers.glb"/>
  <SpawnPointNode Name="slimes" Kind="Slime"/>
</Scene>
