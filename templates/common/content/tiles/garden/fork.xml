<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="tee" FloorTexture="textures/grass.png"/>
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
    <Point Position="-7 2.5"/>
    <Point Position="-6 2.5"/>
    <Point Position="-6 4"/>
    <Point Position="-4 6"/>
    <Point Position="4 6"/>
    <Point Position="6 4"/>
    <Point Position="6 2.5"/>
  </PolygonWallNode>
  <PolygonWallNode Name="hedge_3" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="-7 -2.5"/>
    <Point Position="-7 -7"/>
    <Point Position="-2.5 -7"/>
    <Point Position="-2.5 -6"/>
    <Point Position="-4 -6"/>
    <Point Position="-6 -4"/>
    <Point Position="-6 -2.5"/>
  </PolygonWallNode>
  <SceneNode Name="lantern" Position="0 0 4.8" Scene="props/lantern.xml"/>
  <SceneNode Name="egg" Position="0 0 3" Scene="props/egg.xml"/>
  <ModelNode Name="flowers" Position="-3 0 3.5" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_2" Position="2.5 0 3.5" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_3" Position="-3.5 0 -4" Model="models/flowers.glb"/>
  <SceneNode Name="tree" Position="4 0 -4" Scene="props/tree.xml"/>
  <SpawnPointNode Name="slimes" Kind="Slime"/>
</Scene>
