<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- What shows where there is no tile. -->
  <PolygonNode Name="thicket" Position="0 -0.1 0" Texture="textures/thicket.png" TextureSize="6">
    <Point Position="-400 -400"/>
    <Point Position="400 -400"/>
    <Point Position="400 400"/>
    <Point Position="-400 400"/>
  </PolygonNode>
</Scene>
