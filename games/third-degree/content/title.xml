<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SceneNode Name="mood" Scene="parts/mood.xml"/>
  <ObjectNode Name="play">
    <CameraNode Name="eye_1" Position="21.5 1.5 7.5" Rotation="7 0 0" FieldOfView="44"/>
    <ModelNode Name="convict_1" Position="22.6 0 1" Rotation="0 125 0" Model="models/convict.glb" Clip="focus" Rim="0.3 0.4 0.5">
      <PointLightNode Name="light" Position="0 1.8 -1" Color="0.4 0.85 1" Radius="3"/>
    </ModelNode>
  </ObjectNode>
  <ObjectNode Name="ground">
    <RigidBodyNode Name="block_1" Position="22 -3 0" Motion="static" Size="44 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-22 -11"/>
        <Point Position="22 -11"/>
        <Point Position="22 2.6"/>
        <Point Position="-22 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
  </ObjectNode>
  <ObjectNode Name="scenery">
    <ObjectNode Name="wall_1" Position="22 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-22.06 2.1"/>
        <Point Position="22.06 2.1"/>
        <Point Position="22.06 2.7"/>
        <Point Position="-22.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_1" Position="1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_2" Position="7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_3" Position="13 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_4" Position="19 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_5" Position="25 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_6" Position="31 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_7" Position="37 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_2" Position="22 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-22 -10.9"/>
        <Point Position="22 -10.9"/>
        <Point Position="22 -2"/>
        <Point Position="-22 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="terrace_1" Position="4 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_1" Position="4.88 0.14 -3.9" Rotation="0 7 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_1" Position="5.93 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="tavern_1" Position="10 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_2" Position="8.54 0.14 -3.9" Rotation="0 30 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_2" Position="9.59 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="cottage_1" Position="16 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="crate_3" Position="17.17 0.14 -3.9" Rotation="0 35 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_3" Position="18.22 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_3" Position="22 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_1" Position="22 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_1" Position="21.4 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <ObjectNode Name="wall_4" Position="28 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_2" Position="28 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_1" Position="28 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_1" Position="25.4 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <PropNode Name="pawnshop_1" Position="34 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_4" Position="32.93 0.14 -3.9" Rotation="0 37 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_5" Position="33.98 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="warehouse_1" Position="40 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="barrel_6" Position="38.06 0.14 -3.9" Rotation="0 11 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_7" Position="39.11 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <SceneNode Name="lamp_1" Position="3 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_2" Position="14 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_3" Position="25 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_4" Position="36 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_1" Position="0.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_3" Position="2.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_2" Position="13.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_4" Position="15.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_3" Position="26.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_5" Position="28.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_4" Position="39.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_6" Position="41.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_5" Position="15 -3.3 0">
      <PolygonWallNode Name="look" Position="0 -2.7 0" Height="5.4" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-55 -32"/>
        <Point Position="55 -32"/>
        <Point Position="55 -22"/>
        <Point Position="-55 -22"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="tavern_2" Position="-24 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="warehouse_2" Position="0 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_1" Position="18 -0.6 -25" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_2" Position="24 -0.6 -26" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_3" Position="42 -0.6 -25" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_4" Position="48 -0.6 -24" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_2" Position="54 -0.6 -26" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_1" Position="-48 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_2" Position="0 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_3" Position="48 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_4" Position="96 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_1" Position="22 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
  </ObjectNode>
  <ObjectNode Name="distance">
    <WaterNode Name="river_1" Position="15 -2.2 0" Size="230 200" Color="0.03 0.06 0.08" ShallowColor="0.1 0.15 0.16" Clarity="0.3" Reflection="0.45" RippleSize="5" FoamDepth="0.08"/>
  </ObjectNode>
</Scene>
