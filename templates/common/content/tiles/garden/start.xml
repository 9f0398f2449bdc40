<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="end" Role="start" FloorTexture="textures/grass.png"/>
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
  <SceneNode Name="lantern" Position="-3.5 0 -4" Scene="props/lantern.xml"/>
  <SceneNode Name="lantern_2" Position="3.5 0 4" Scene="props/lantern.xml"/>
  <SceneNode Name="tree" Position="-4 0 3.5" Scene="props/tree.xml"/>
  <ModelNode Name="flowers" Position="2 0 -2" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_2" Position="-2.5 0 0.5" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_3" Position="4.5 0 0" Model="models/flowers.glb"/>
  <ModelNode Name="flowers_4" Position="0 0 4" Model="models/flowers.glb"/>
</Scene>
