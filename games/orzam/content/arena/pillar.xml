<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PolygonWallNode Name="pillar" Height="2.5" SideTexture="textures/wall_doom.png" TopTexture="textures/wall_top.png" TextureSize="2.5">
    <Point Position="-1 -1.5"/>
    <Point Position="1 -1.5"/>
    <Point Position="1.5 -1"/>
    <Point Position="1.5 1"/>
    <Point Position="1 1.5"/>
    <Point Position="-1 1.5"/>
    <Point Position="-1.5 1"/>
    <Point Position="-1.5 -1"/>
  </PolygonWallNode>
  <SceneNode Name="lamp_amber" Position="0 0 -1.5" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="lamp_amber_2" Position="0 0 1.5" Rotation="0 180 0" Scene="props/lamp_amber.xml"/>
  <SceneNode Name="alarm" Position="-1.5 0 0" Rotation="0 90 0" Scene="props/alarm.xml"/>
  <SceneNode Name="alarm_2" Position="1.5 0 0" Rotation="0 -90 0" Scene="props/alarm.xml"/>
  <SceneNode Name="drain" Position="4 0 3" Scene="props/drain.xml"/>
</Scene>
