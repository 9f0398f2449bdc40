<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="frame" Model="models/hoarding.glb">
    <BillboardNode Name="poster" Tags="hoarding" Position="0 3.4 0" Texture="textures/hoarding.jpg" Brightness="0.55" Size="4.5 3" Facing="fixed" SheetColumns="4" SheetRows="2" SheetFrames="8"/>
    <PointLightNode Name="light" Position="0 4.6 1" Color="1 0.74 0.44" Intensity="1.5"/>
  </ModelNode>
</Scene>
