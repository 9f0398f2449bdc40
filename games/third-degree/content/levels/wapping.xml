<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SceneNode Name="mood" Scene="parts/mood.xml"/>
  <ObjectNode Name="play">
    <ObjectNode Name="start_1" Tags="start" Position="12 0 0"/>
    <RigidTriggerNode Name="prompt_1" Position="13.5 2 0" Size="11 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="[{left}] and [{right}] run. The bar rises all the time: do not linger."/>
      </ScriptNode>
    </RigidTriggerNode>
    <RigidTriggerNode Name="prompt_2" Position="28 2 0" Size="14 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="[{jump}] jumps. Hold it to jump higher."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="checkpoint_1" Tags="checkpoint" Position="40.6 0 0" Scene="parts/checkpoint.xml"/>
    <RigidTriggerNode Name="prompt_3" Position="41.35 2 0" Size="4.5 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="A brazier is a checkpoint. [{retry}] takes you back to it."/>
      </ScriptNode>
    </RigidTriggerNode>
    <RigidTriggerNode Name="prompt_4" Position="48.85 2 0" Size="7.5 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Too high? Push the crate to the wall."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="crate_3" Position="47.6 0 0" Scene="parts/crate.xml"/>
    <RigidTriggerNode Name="prompt_5" Position="61.1 2 0" Size="13 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Aim with the mouse. [{shoot}] shoots. Wounds raise the bar."/>
      </ScriptNode>
    </RigidTriggerNode>
    <GuardNode Name="guard_1" Position="69.6 0 0"/>
    <RigidTriggerNode Name="prompt_6" Position="77.1 2 0" Size="7 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Shoot the bell to raise the gate."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="gate_1" Position="81.6 0 0" Scene="parts/gate.xml"/>
    <SceneNode Name="checkpoint_2" Tags="checkpoint" Position="85.6 0 0" Scene="parts/checkpoint.xml"/>
    <RigidTriggerNode Name="prompt_7" Position="91.1 2 0" Size="7 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="A shard raises the bar. Past the mark, [{fire_legs}] arms Fire Legs: aim high, and [{shoot}] launches you. The higher the bar, the farther."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="rift_1" Position="92.2 0 0" Scene="parts/rift.xml">
      <Override Node="trigger/script" Property="Field[0].Value" Value="0.58"/>
    </SceneNode>
    <SceneNode Name="checkpoint_3" Tags="checkpoint" Position="105.1 0 0" Scene="parts/checkpoint.xml"/>
    <GuardNode Name="guard_2" Position="116.1 0 0" Range="2.5"/>
    <RigidTriggerNode Name="prompt_8" Position="125.6 2 0" Size="9 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Hold [{focus}] to drain the bar into Focus. Let go, and it throws the crates."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="heavy_crate_1" Position="130.3 0 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="heavy_crate_2" Position="130.3 1 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="heavy_crate_3" Position="130.3 2 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="rift_2" Position="126.9 0 0" Scene="parts/rift.xml">
      <Override Node="trigger/script" Property="Field[0].Value" Value="0.55"/>
    </SceneNode>
    <SceneNode Name="checkpoint_4" Tags="checkpoint" Position="152.9 0 0" Scene="parts/checkpoint.xml"/>
    <RigidTriggerNode Name="prompt_9" Position="150.9 2 0" Size="6 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="A full bar is death, and you have three lives. Focus lowers it anywhere."/>
      </ScriptNode>
    </RigidTriggerNode>
    <RigidTriggerNode Name="prompt_10" Position="158.4 2 0" Size="5 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Wait for the deck to swing to you."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="swing_1" Position="166.2 5.15 0" Scene="parts/swing.xml">
      <Override Node="arm/pivot/script" Property="Field[0].Value" Value="28"/>
    </SceneNode>
    <SceneNode Name="checkpoint_5" Tags="checkpoint" Position="174.5 0 0" Scene="parts/checkpoint.xml"/>
    <RigidTriggerNode Name="prompt_11" Position="179 2 0" Size="5 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Let the spikes swing past, then run."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="spikes_1" Position="182.5 6.4 0" Scene="parts/spikes.xml">
      <Override Node="wall/pivot/script" Property="Field[0].Value" Value="36"/>
    </SceneNode>
    <GuardNode Name="guard_3" Position="196.5 0 0" Range="3"/>
    <SceneNode Name="exit_1" Position="213.5 0 0" Scene="parts/exit.xml"/>
    <RigidTriggerNode Name="river_1" Position="112.75 -4.4 0" Size="225.5 3.2 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/river.lua"/>
    </RigidTriggerNode>
  </ObjectNode>
  <ObjectNode Name="ground">
    <RigidBodyNode Name="timber_1" Position="26.5 0.45 0" Motion="static" Size="3 0.9 4">
      <ModelNode Name="look" Position="0 -0.45 0" Model="models/timber.glb"/>
    </RigidBodyNode>
    <RigidBodyNode Name="block_1" Position="18 -3 0" Motion="static" Size="36 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-18 -11"/>
        <Point Position="18 -11"/>
        <Point Position="18 2.6"/>
        <Point Position="-18 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_2" Position="55.6 1.1 0" Motion="static" Size="4 2.2 4">
      <PolygonWallNode Name="look" Position="0 -1.1 0" Height="2.2" SideTexture="textures/brick.png" TopTexture="textures/brick.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-2 -1.7"/>
        <Point Position="2 -1.7"/>
        <Point Position="2 1.5"/>
        <Point Position="-2 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_3" Position="81.6 10.6 0" Motion="static" Size="3 14.8 4">
      <PolygonWallNode Name="look" Position="0 -7.4 0" Height="14.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -2"/>
        <Point Position="1.5 -2"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_4" Position="66.6 -3 0" Motion="static" Size="56 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-28 -11"/>
        <Point Position="28 -11"/>
        <Point Position="28 2.6"/>
        <Point Position="-28 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_5" Position="129.1 10.6 0" Motion="static" Size="3 14.8 4">
      <PolygonWallNode Name="look" Position="0 -7.4 0" Height="14.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -2"/>
        <Point Position="1.5 -2"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_6" Position="123.1 -3 0" Motion="static" Size="42 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-21 -11"/>
        <Point Position="21 -11"/>
        <Point Position="21 2.6"/>
        <Point Position="-21 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_7" Position="153.9 -3 0" Motion="static" Size="14 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-7 -11"/>
        <Point Position="7 -11"/>
        <Point Position="7 2.6"/>
        <Point Position="-7 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_8" Position="198.5 -3 0" Motion="static" Size="54 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-27 -11"/>
        <Point Position="27 -11"/>
        <Point Position="27 2.6"/>
        <Point Position="-27 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="end_1" Position="8 20 0" Motion="static" Size="1 80 4"/>
    <RigidBodyNode Name="end_2" Position="217.5 20 0" Motion="static" Size="1 80 4"/>
    <RigidBodyNode Name="block_9" Position="112.75 -6.5 0" Motion="static" Size="225.5 1 4">
      <PolygonWallNode Name="look" Position="0 -0.5 0" Height="1" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-112.75 -1"/>
        <Point Position="112.75 -1"/>
        <Point Position="112.75 1"/>
        <Point Position="-112.75 1"/>
      </PolygonWallNode>
    </RigidBodyNode>
  </ObjectNode>
  <ObjectNode Name="scenery">
    <PointLightNode Name="glow_1" Position="25.5 1.4 3" Color="1 0.72 0.42" Intensity="1.3"/>
    <ObjectNode Name="wall_1" Position="18 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-18.06 2.1"/>
        <Point Position="18.06 2.1"/>
        <Point Position="18.06 2.7"/>
        <Point Position="-18.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_1" Position="1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_2" Position="7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_3" Position="13 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_4" Position="19 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_5" Position="25 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_2" Position="18 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-18 -10.9"/>
        <Point Position="18 -10.9"/>
        <Point Position="18 -2"/>
        <Point Position="-18 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="chandler_1" Position="3 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_1" Position="2.99 0.14 -3.9" Rotation="0 38 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_1" Position="4.04 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="terrace_1" Position="9 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_2" Position="6.62 0.14 -3.9" Rotation="0 20 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_2" Position="7.67 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_3" Position="15 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_1" Position="15 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_1" Position="14.4 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="tavern_1" Position="21 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_3" Position="21.1 0.14 -3.9" Rotation="0 12 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_4" Position="22.15 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="cottage_1" Position="27 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="barrel_5" Position="25.99 0.14 -3.9" Rotation="0 29 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_6" Position="27.04 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_4" Position="33 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_2" Position="33 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_1" Position="33 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_1" Position="30.4 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <SceneNode Name="lamp_1" Position="3 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_2" Position="14 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_3" Position="25 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_1" Position="0.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_3" Position="2.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_2" Position="13.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_4" Position="15.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_3" Position="26.6 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_5" Position="28.5 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_5" Position="55.6 0.15 0">
      <PolygonWallNode Name="look" Position="0 -0.15 0" Height="0.3" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-2.08 -1.8"/>
        <Point Position="2.08 -1.8"/>
        <Point Position="2.08 1.6"/>
        <Point Position="-2.08 1.6"/>
      </PolygonWallNode>
    </ObjectNode>
    <ObjectNode Name="wall_6" Position="55.6 2.1 0">
      <PolygonWallNode Name="look" Position="0 -0.1 0" Height="0.21" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-2.08 -1.8"/>
        <Point Position="2.08 -1.8"/>
        <Point Position="2.08 1.6"/>
        <Point Position="-2.08 1.6"/>
      </PolygonWallNode>
    </ObjectNode>
    <PointLightNode Name="glow_2" Position="54.6 2.2 3.6" Color="1 0.72 0.42" Radius="6" Intensity="1.3"/>
    <ObjectNode Name="wall_7" Position="81.6 9 0">
      <PolygonWallNode Name="look" Position="0 -9 0" Height="18" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -6"/>
        <Point Position="1.5 -6"/>
        <Point Position="1.5 -2"/>
        <Point Position="-1.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="archway_1" Position="81.6 0 1.5" Model="models/archway.glb"/>
    <ModelNode Name="window_1" Position="81.6 4.4 1.5" Model="models/window.glb"/>
    <PointLightNode Name="glow_3" Position="80.8 2.6 2.6" Color="1 0.72 0.42" Radius="7" Intensity="2"/>
    <ObjectNode Name="wall_8" Position="66.6 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-28.06 2.1"/>
        <Point Position="28.06 2.1"/>
        <Point Position="28.06 2.7"/>
        <Point Position="-28.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_6" Position="39.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_7" Position="45.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_8" Position="51.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_9" Position="57.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_10" Position="63.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_11" Position="69.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_12" Position="75.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_13" Position="81.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_14" Position="87.6 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_9" Position="66.6 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-28 -10.9"/>
        <Point Position="28 -10.9"/>
        <Point Position="28 -2"/>
        <Point Position="-28 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="pawnshop_1" Position="42.6 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_7" Position="42.28 0.14 -3.9" Rotation="0 5 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_8" Position="43.33 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="warehouse_1" Position="48.6 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="crate_4" Position="49.02 0.14 -3.9" Rotation="0 22 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_9" Position="50.07 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_10" Position="54.6 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_6" Position="54.6 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_2" Position="54 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="chandler_2" Position="60.6 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_5" Position="58.83 0.14 -3.9" Rotation="0 15 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_10" Position="59.88 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_11" Position="66.6 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_7" Position="66.6 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_2" Position="66.6 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_2" Position="64 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <PropNode Name="terrace_2" Position="72.6 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_11" Position="73.15 0.14 -3.9" Rotation="0 13 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_12" Position="74.2 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="tavern_2" Position="78.6 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_6" Position="78.57 0.14 -3.9" Rotation="0 13 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_13" Position="79.62 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_12" Position="84.6 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_8" Position="84.6 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_3" Position="84 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="cottage_2" Position="90.6 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="barrel_14" Position="88.63 0.14 -3.9" Rotation="0 18 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_15" Position="89.68 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <SceneNode Name="lamp_4" Position="41.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_5" Position="52.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_6" Position="63.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_7" Position="74.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_8" Position="85.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_4" Position="39.2 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_9" Position="41.1 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_5" Position="52.2 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_10" Position="54.1 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_6" Position="65.2 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_11" Position="67.1 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_7" Position="78.2 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_12" Position="80.1 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ModelNode Name="ship_1" Position="98.35 -2.2 -14.5" Model="models/ship.glb">
      <PointLightNode Name="lantern" Position="-1 3 4" Color="1 0.72 0.42" Radius="11" Intensity="2.6"/>
    </ModelNode>
    <ObjectNode Name="wall_13" Position="129.1 9 0">
      <PolygonWallNode Name="look" Position="0 -9 0" Height="18" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -6"/>
        <Point Position="1.5 -6"/>
        <Point Position="1.5 -2"/>
        <Point Position="-1.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="archway_2" Position="129.1 0 1.5" Model="models/archway.glb"/>
    <ModelNode Name="window_2" Position="129.1 4.4 1.5" Model="models/window.glb"/>
    <PointLightNode Name="glow_4" Position="128.3 2.6 2.6" Color="1 0.72 0.42" Radius="7" Intensity="2"/>
    <ObjectNode Name="wall_14" Position="123.1 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-21.06 2.1"/>
        <Point Position="21.06 2.1"/>
        <Point Position="21.06 2.7"/>
        <Point Position="-21.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_15" Position="103.1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_16" Position="109.1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_17" Position="115.1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_18" Position="121.1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_19" Position="127.1 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_20" Position="133.1 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_15" Position="123.1 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-21 -10.9"/>
        <Point Position="21 -10.9"/>
        <Point Position="21 -2"/>
        <Point Position="-21 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="pawnshop_2" Position="105.1 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_16" Position="105.69 0.14 -3.9" Rotation="0 15 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_17" Position="106.74 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_16" Position="111.1 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_13" Position="111.1 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_4" Position="110.5 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="warehouse_2" Position="117.1 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="barrel_18" Position="115.76 0.14 -3.9" Rotation="0 39 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_19" Position="116.81 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="chandler_3" Position="123.1 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_20" Position="124.1 0.14 -3.9" Rotation="0 16 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_21" Position="125.15 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="terrace_3" Position="129.1 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_22" Position="130.36 0.14 -3.9" Rotation="0 29 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_23" Position="131.41 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_17" Position="135.1 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_14" Position="135.1 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_5" Position="134.5 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="tavern_3" Position="141.1 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_7" Position="139.8 0.14 -3.9" Rotation="0 31 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_24" Position="140.85 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <SceneNode Name="lamp_9" Position="105.1 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_10" Position="116.1 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_11" Position="127.1 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_12" Position="138.1 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_8" Position="102.7 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_15" Position="104.6 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_9" Position="115.7 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_16" Position="117.6 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_10" Position="128.7 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_17" Position="130.6 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_18" Position="153.9 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-7.06 2.1"/>
        <Point Position="7.06 2.1"/>
        <Point Position="7.06 2.7"/>
        <Point Position="-7.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_21" Position="147.9 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_22" Position="153.9 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_19" Position="153.9 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-7 -10.9"/>
        <Point Position="7 -10.9"/>
        <Point Position="7 -2"/>
        <Point Position="-7 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="cottage_3" Position="150.9 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="barrel_25" Position="149.06 0.14 -3.9" Rotation="0 21 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_26" Position="150.11 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_20" Position="156.9 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_18" Position="156.9 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_3" Position="156.9 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_3" Position="154.3 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <SceneNode Name="lamp_13" Position="149.9 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_11" Position="147.5 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_19" Position="149.4 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ModelNode Name="ship_2" Position="166.2 -2.2 -14.5" Model="models/ship.glb">
      <PointLightNode Name="lantern" Position="-1 3 4" Color="1 0.72 0.42" Radius="11" Intensity="2.6"/>
    </ModelNode>
    <ObjectNode Name="wall_21" Position="198.5 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-27.06 2.1"/>
        <Point Position="27.06 2.1"/>
        <Point Position="27.06 2.7"/>
        <Point Position="-27.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_23" Position="172.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_24" Position="178.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_25" Position="184.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_26" Position="190.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_27" Position="196.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_28" Position="202.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_29" Position="208.5 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_30" Position="214.5 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_22" Position="198.5 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-27 -10.9"/>
        <Point Position="27 -10.9"/>
        <Point Position="27 -2"/>
        <Point Position="-27 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="pawnshop_3" Position="174.5 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_8" Position="172.26 0.14 -3.9" Rotation="0 5 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_27" Position="173.31 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_23" Position="180.5 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_20" Position="180.5 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_6" Position="179.9 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="warehouse_3" Position="186.5 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="crate_9" Position="186.38 0.14 -3.9" Rotation="0 9 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_28" Position="187.43 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="chandler_4" Position="192.5 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_10" Position="191.24 0.14 -3.9" Rotation="0 35 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_29" Position="192.29 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_24" Position="198.5 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_21" Position="198.5 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_4" Position="198.5 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_4" Position="195.9 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <PropNode Name="terrace_4" Position="204.5 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_30" Position="204.79 0.14 -3.9" Rotation="0 35 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_31" Position="205.84 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_25" Position="210.5 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_22" Position="210.5 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_7" Position="209.9 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="tavern_4" Position="216.5 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_32" Position="215.89 0.14 -3.9" Rotation="0 8 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_33" Position="216.94 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="cottage_4" Position="222.5 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="barrel_34" Position="221.02 0.14 -3.9" Rotation="0 27 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_35" Position="222.07 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <SceneNode Name="lamp_14" Position="174.5 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_15" Position="185.5 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_16" Position="196.5 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_17" Position="207.5 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_18" Position="218.5 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_12" Position="172.1 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_23" Position="174 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_13" Position="185.1 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_24" Position="187 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_14" Position="198.1 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_25" Position="200 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_15" Position="211.1 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_26" Position="213 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_26" Position="112.75 -3.3 0">
      <PolygonWallNode Name="look" Position="0 -2.7 0" Height="5.4" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-152.75 -32"/>
        <Point Position="152.75 -32"/>
        <Point Position="152.75 -22"/>
        <Point Position="-152.75 -22"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="cottage_5" Position="-18 -0.6 -25" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_5" Position="-12 -0.6 -25" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_5" Position="-6 -0.6 -26" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="terrace_6" Position="6 -0.6 -25" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="tavern_5" Position="12 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="cottage_6" Position="18 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_6" Position="24 -0.6 -25" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_6" Position="30 -0.6 -24" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_4" Position="36 -0.6 -25" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_4" Position="48 -0.6 -26" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_5" Position="54 -0.6 -25" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_7" Position="60 -0.6 -26" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_6" Position="66 -0.6 -25" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_8" Position="78 -0.6 -24" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_7" Position="90 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_5" Position="96 -0.6 -25" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_8" Position="108 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_7" Position="114 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_7" Position="126 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="terrace_8" Position="138 -0.6 -26" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="terrace_9" Position="150 -0.6 -25" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_9" Position="156 -0.6 -25" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_9" Position="162 -0.6 -26" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_10" Position="180 -0.6 -26" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_7" Position="192 -0.6 -25" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="terrace_10" Position="198 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="pawnshop_6" Position="204 -0.6 -24" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_8" Position="216 -0.6 -24" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="tavern_9" Position="222 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="tavern_10" Position="240 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_10" Position="246 -0.6 -25" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_8" Position="252 -0.6 -26" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_1" Position="-48 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_2" Position="0 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_3" Position="48 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_4" Position="96 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_5" Position="144 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_6" Position="192 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_7" Position="240 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_8" Position="288 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_1" Position="22 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cathedral_1" Position="84 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/cathedral.glb" Future="models/cathedral_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_2" Position="146 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cathedral_2" Position="208 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/cathedral.glb" Future="models/cathedral_future.glb" Size="large" CastsShadows="false"/>
  </ObjectNode>
  <ObjectNode Name="distance">
    <BillboardNode Name="mist_1" Position="37.3 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_1" Position="37.3 -0.6 1" Color="0.4 0.62 0.7" Radius="5.3" Intensity="1.2"/>
    <BillboardNode Name="mist_2" Position="98.35 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_2" Position="98.35 -0.6 1" Color="0.4 0.62 0.7" Radius="7.75" Intensity="1.2"/>
    <BillboardNode Name="mist_3" Position="145.5 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_3" Position="145.5 -0.6 1" Color="0.4 0.62 0.7" Radius="5.4" Intensity="1.2"/>
    <BillboardNode Name="mist_4" Position="166.2 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_4" Position="166.2 -0.6 1" Color="0.4 0.62 0.7" Radius="9.3" Intensity="1.2"/>
    <WaterNode Name="river_2" Position="112.75 -2.2 0" Size="425.5 200" Color="0.03 0.06 0.08" ShallowColor="0.1 0.15 0.16" Clarity="0.3" Reflection="0.45" RippleSize="5" FoamDepth="0.08"/>
  </ObjectNode>
  <ObjectNode Name="hints">
    <HintNode Name="shoot_1" Position="76.1 0 0" Move="shoot" Target="3.1 4.8"/>
    <HintNode Name="fly_1" Position="93.4 0 0" Target="10.2 0"/>
    <HintNode Name="focus_1" Position="128.5 0 0" Move="focus"/>
    <HintNode Name="ride_1" Position="160.4 0 0" Move="ride" Target="11.1 0"/>
  </ObjectNode>
</Scene>
