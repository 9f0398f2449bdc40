<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="end" FloorTexture="textures/grass.png"/>
  <PolygonWallNode Name="hedge" SideTexture="textures/hedge.png" TopTexture="textures/hedge.png" TextureSize="3">
    <Point Position="2.5 -7"/>
    <Point Position="7 -7"/>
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
    <Point Position="6 -4"/>
    <Point Position="4 -6"/>
    <Point Position="2.5 -6"/>
  </PolygonWallNode>
  <ModelNode Name="nest" Position="0 0 2.5" Model="models/nest.glb"/>
  <SceneNode Name="egg" Position="0 0 2.5" Scene="props/egg.xml"/>
  <SceneNode Name="lantern" Position="3.5 0 3.5" Scene="props/lantern.xml"/>
  <SceneNode Name="tree" Position="-3.8 0 -2" Scene="props/tree.xml"/>
  <ModelNode Name="flowers" Position="-2.5 0 3.5" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_2" Position="3 0 -2" Model="models/flowers.glb"/>
  <SpawnPointNode Name="slimes" Position="3 0 0" Kind="Slime"/>
</Scene>
