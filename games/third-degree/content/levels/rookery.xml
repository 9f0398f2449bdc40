<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SceneNode Name="mood" Scene="parts/mood.xml"/>
  <ObjectNode Name="distance">
    <WeatherNode Name="rain_1" Rain="0.3"/>
    <BillboardNode Name="mist_1" Position="45.4 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_1" Position="45.4 -0.6 1" Color="0.4 0.62 0.7" Radius="5.4" Intensity="1.2"/>
    <BillboardNode Name="mist_2" Position="98.2 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_2" Position="98.2 -0.6 1" Color="0.4 0.62 0.7" Radius="5.4" Intensity="1.2"/>
    <BillboardNode Name="mist_3" Position="122.6 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_3" Position="122.6 -0.6 1" Color="0.4 0.62 0.7" Radius="14" Intensity="1.2"/>
    <BillboardNode Name="mist_4" Position="149.6 0.5 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <BillboardNode Name="mist_5" Position="161.6 0.5 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <BillboardNode Name="mist_6" Position="173.6 0.5 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <BillboardNode Name="mist_7" Position="185.6 0.5 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <BillboardNode Name="mist_8" Position="214.6 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_4" Position="214.6 3.1 1" Color="0.4 0.62 0.7" Radius="7" Intensity="1.2"/>
    <BillboardNode Name="mist_9" Position="239 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_5" Position="239 5.4 1" Color="0.4 0.62 0.7" Radius="5.4" Intensity="1.2"/>
    <BillboardNode Name="mist_10" Position="257.6 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_6" Position="257.6 5.4 1" Color="0.4 0.62 0.7" Radius="5.2" Intensity="1.2"/>
    <BillboardNode Name="mist_11" Position="284.55 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_7" Position="284.55 5 1" Color="0.4 0.62 0.7" Radius="9.75" Intensity="1.2"/>
    <BillboardNode Name="mist_12" Position="327.7 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_8" Position="327.7 2.2 1" Color="0.4 0.62 0.7" Radius="5.4" Intensity="1.2"/>
    <BillboardNode Name="mist_13" Position="346.4 -1.4 -3" Stamp="smoke" Color="0.36 0.45 0.54 0.3" Size="16 3.2" Softness="2"/>
    <PointLightNode Name="river_glow_9" Position="346.4 2.2 1" Color="0.4 0.62 0.7" Radius="9.3" Intensity="1.2"/>
    <WaterNode Name="river_2" Position="204.85 -2.2 0" Size="609.7 200" Color="0.03 0.06 0.08" ShallowColor="0.1 0.15 0.16" Clarity="0.3" Reflection="0.45" RippleSize="5" FoamDepth="0.08"/>
  </ObjectNode>
  <ObjectNode Name="play">
    <ObjectNode Name="start_1" Tags="start" Position="12 0 0"/>
    <GuardNode Name="guard_1" Position="27 0 0" Range="3"/>
    <SceneNode Name="gate_1" Position="38 0 0" Scene="parts/gate.xml"/>
    <SceneNode Name="checkpoint_1" Tags="checkpoint" Position="48.8 0 0" Scene="parts/checkpoint.xml"/>
    <SceneNode Name="spikes_1" Position="55.8 6.4 0" Scene="parts/spikes.xml">
      <Override Node="wall/pivot/script" Property="Field[0].Value" Value="36"/>
    </SceneNode>
    <SceneNode Name="spikes_2" Position="61.8 6.4 0" Scene="parts/spikes.xml">
      <Override Node="wall/pivot/script" Property="Field[0].Value" Value="-36"/>
    </SceneNode>
    <GuardNode Name="guard_2" Position="72.8 0 0"/>
    <SceneNode Name="heavy_crate_1" Position="85 0 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="heavy_crate_2" Position="85 1 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="heavy_crate_3" Position="85 2 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="rift_1" Position="81.6 0 0" Scene="parts/rift.xml">
      <Override Node="trigger/script" Property="Field[0].Value" Value="0.55"/>
    </SceneNode>
    <SceneNode Name="checkpoint_2" Tags="checkpoint" Position="105.6 0 0" Scene="parts/checkpoint.xml"/>
    <SceneNode Name="swing_1" Position="117.9 5.15 0" Scene="parts/swing.xml">
      <Override Node="arm/pivot/script" Property="Field[0].Value" Value="28"/>
    </SceneNode>
    <SceneNode Name="swing_2" Position="127.3 5.15 0" Scene="parts/swing.xml">
      <Override Node="arm/pivot/script" Property="Field[0].Value" Value="-28"/>
    </SceneNode>
    <SceneNode Name="checkpoint_3" Tags="checkpoint" Position="135.6 0 0" Scene="parts/checkpoint.xml"/>
    <RigidTriggerNode Name="zone_1" Position="163.6 14 0" Size="48 32 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/zone.lua">
        <Field Name="limit" Value="0.15"/>
        <Field Name="rate" Value="-0.8"/>
      </ScriptNode>
    </RigidTriggerNode>
    <RigidTriggerNode Name="prompt_1" Position="146.1 2 0" Size="11 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="Holy ground quiets the mind. There is no Fire Legs here."/>
      </ScriptNode>
    </RigidTriggerNode>
    <GuardNode Name="guard_3" Position="156.6 0 0" Range="3"/>
    <SceneNode Name="checkpoint_4" Tags="checkpoint" Position="165.6 0 0" Scene="parts/checkpoint.xml"/>
    <SceneNode Name="counterweight_1" Position="177.6 2.7 0" Scene="parts/counterweight.xml"/>
    <RigidTriggerNode Name="prompt_2" Position="179.6 2 0" Size="14 8 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/prompt.lua">
        <Field Name="text" Value="The seesaw needs a weight at this end. [{retry}] starts again."/>
      </ScriptNode>
    </RigidTriggerNode>
    <SceneNode Name="seesaw_1" Position="183.4 1.3 0" Scene="parts/seesaw.xml"/>
    <SceneNode Name="checkpoint_5" Tags="checkpoint" Position="190.6 3.7 0" Scene="parts/checkpoint.xml"/>
    <GuardNode Name="guard_4" Position="201.6 3.7 0"/>
    <SceneNode Name="rift_2" Position="209.2 3.7 0" Scene="parts/rift.xml">
      <Override Node="trigger/script" Property="Field[0].Value" Value="0.7"/>
    </SceneNode>
    <SceneNode Name="checkpoint_6" Tags="checkpoint" Position="220.6 7 0" Scene="parts/checkpoint.xml"/>
    <GuardNode Name="guard_5" Position="232.6 7 0"/>
    <GuardNode Name="guard_6" Position="251.4 6 0"/>
    <SceneNode Name="checkpoint_7" Tags="checkpoint" Position="260.8 6.6 0" Scene="parts/checkpoint.xml"/>
    <SceneNode Name="spikes_3" Position="266.8 13 0" Scene="parts/spikes.xml">
      <Override Node="wall/pivot/script" Property="Field[0].Value" Value="36"/>
    </SceneNode>
    <SceneNode Name="rift_3" Position="276.4 6.6 0" Scene="parts/rift.xml">
      <Override Node="trigger/script" Property="Field[0].Value" Value="0.76"/>
    </SceneNode>
    <SceneNode Name="checkpoint_8" Tags="checkpoint" Position="293.3 5.6 0" Scene="parts/checkpoint.xml"/>
    <GuardNode Name="guard_7" Position="303.3 5.6 0" Range="1.5"/>
    <SceneNode Name="heavy_crate_4" Position="314.5 5.6 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="heavy_crate_5" Position="314.5 6.6 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="heavy_crate_6" Position="314.5 7.6 0" Scene="parts/heavy_crate.xml"/>
    <SceneNode Name="rift_4" Position="311.1 5.6 0" Scene="parts/rift.xml">
      <Override Node="trigger/script" Property="Field[0].Value" Value="0.55"/>
    </SceneNode>
    <SceneNode Name="checkpoint_9" Tags="checkpoint" Position="336.1 2.8 0" Scene="parts/checkpoint.xml"/>
    <SceneNode Name="swing_3" Position="346.4 7.95 0" Scene="parts/swing.xml">
      <Override Node="arm/pivot/script" Property="Field[0].Value" Value="28"/>
    </SceneNode>
    <SceneNode Name="checkpoint_10" Tags="checkpoint" Position="354.7 2.8 0" Scene="parts/checkpoint.xml"/>
    <GuardNode Name="guard_8" Position="373.7 0 0"/>
    <GuardNode Name="guard_9" Position="379.7 0 0"/>
    <SceneNode Name="gate_2" Position="389.7 0 0" Scene="parts/gate.xml"/>
    <SceneNode Name="exit_1" Position="398.7 0 0" Scene="parts/exit.xml"/>
    <RigidTriggerNode Name="river_1" Position="204.85 -4.4 0" Size="409.7 3.2 2" Mask="4">
      <ScriptNode Name="script" Script="scripts/river.lua"/>
    </RigidTriggerNode>
  </ObjectNode>
  <ObjectNode Name="ground">
    <RigidBodyNode Name="block_1" Position="38 10.6 0" Motion="static" Size="3 14.8 4">
      <PolygonWallNode Name="look" Position="0 -7.4 0" Height="14.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -2"/>
        <Point Position="1.5 -2"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_2" Position="22 -3 0" Motion="static" Size="44 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-22 -11"/>
        <Point Position="22 -11"/>
        <Point Position="22 2.6"/>
        <Point Position="-22 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_3" Position="83.8 10.6 0" Motion="static" Size="3 14.8 4">
      <PolygonWallNode Name="look" Position="0 -7.4 0" Height="14.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -2"/>
        <Point Position="1.5 -2"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_4" Position="71.8 -3 0" Motion="static" Size="50 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-25 -11"/>
        <Point Position="25 -11"/>
        <Point Position="25 2.6"/>
        <Point Position="-25 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_5" Position="106.1 -3 0" Motion="static" Size="13 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-6.5 -11"/>
        <Point Position="6.5 -11"/>
        <Point Position="6.5 2.6"/>
        <Point Position="-6.5 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_6" Position="136.1 -3 0" Motion="static" Size="7 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3.5 -11"/>
        <Point Position="3.5 -11"/>
        <Point Position="3.5 2.6"/>
        <Point Position="-3.5 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_7" Position="170.1 0.68 0" Motion="static" Size="3 1.35 4">
      <PolygonWallNode Name="look" Position="0 -0.68 0" Height="1.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -1.7"/>
        <Point Position="1.5 -1.7"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_8" Position="175.4 1.35 0" Motion="static" Size="7.6 2.7 4">
      <PolygonWallNode Name="look" Position="0 -1.35 0" Height="2.7" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3.8 -1.7"/>
        <Point Position="3.8 -1.7"/>
        <Point Position="3.8 1.5"/>
        <Point Position="-3.8 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_9" Position="163.6 -3 0" Motion="static" Size="48 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-24 -11"/>
        <Point Position="24 -11"/>
        <Point Position="24 2.6"/>
        <Point Position="-24 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_10" Position="199.6 -1.15 0" Motion="static" Size="24 9.7 4">
      <PolygonWallNode Name="look" Position="0 -4.85 0" Height="9.7" SideTexture="textures/stock_brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-12 -5.2"/>
        <Point Position="12 -5.2"/>
        <Point Position="12 1.6"/>
        <Point Position="-12 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_11" Position="227.6 0.5 0" Motion="static" Size="20 13 4">
      <PolygonWallNode Name="look" Position="0 -6.5 0" Height="13" SideTexture="textures/stock_brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-10 -5.2"/>
        <Point Position="10 -5.2"/>
        <Point Position="10 1.6"/>
        <Point Position="-10 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_12" Position="248.4 0 0" Motion="static" Size="16 12 4">
      <PolygonWallNode Name="look" Position="0 -6 0" Height="12" SideTexture="textures/stock_brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-8 -5.2"/>
        <Point Position="8 -5.2"/>
        <Point Position="8 1.6"/>
        <Point Position="-8 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_13" Position="268.8 0.3 0" Motion="static" Size="20 12.6 4">
      <PolygonWallNode Name="look" Position="0 -6.3 0" Height="12.6" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-10 -5.2"/>
        <Point Position="10 -5.2"/>
        <Point Position="10 1.6"/>
        <Point Position="-10 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_14" Position="313.3 16.2 0" Motion="static" Size="3 14.8 4">
      <PolygonWallNode Name="look" Position="0 -7.4 0" Height="14.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -2"/>
        <Point Position="1.5 -2"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_15" Position="308.3 -0.2 0" Motion="static" Size="36 11.6 4">
      <PolygonWallNode Name="look" Position="0 -5.8 0" Height="11.6" SideTexture="textures/stock_brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-18 -5.2"/>
        <Point Position="18 -5.2"/>
        <Point Position="18 1.6"/>
        <Point Position="-18 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_16" Position="335.1 -1.6 0" Motion="static" Size="12 8.8 4">
      <PolygonWallNode Name="look" Position="0 -4.4 0" Height="8.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-6 -5.2"/>
        <Point Position="6 -5.2"/>
        <Point Position="6 1.6"/>
        <Point Position="-6 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_17" Position="355.7 -1.6 0" Motion="static" Size="8 8.8 4">
      <PolygonWallNode Name="look" Position="0 -4.4 0" Height="8.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-4 -5.2"/>
        <Point Position="4 -5.2"/>
        <Point Position="4 1.6"/>
        <Point Position="-4 1.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_18" Position="389.7 10.6 0" Motion="static" Size="3 14.8 4">
      <PolygonWallNode Name="look" Position="0 -7.4 0" Height="14.8" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -2"/>
        <Point Position="1.5 -2"/>
        <Point Position="1.5 1.5"/>
        <Point Position="-1.5 1.5"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="block_19" Position="384.7 -3 0" Motion="static" Size="50 6 4">
      <PolygonWallNode Name="look" Position="0 -3 0" Height="6" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-25 -11"/>
        <Point Position="25 -11"/>
        <Point Position="25 2.6"/>
        <Point Position="-25 2.6"/>
      </PolygonWallNode>
    </RigidBodyNode>
    <RigidBodyNode Name="end_1" Position="8 20 0" Motion="static" Size="1 80 4"/>
    <RigidBodyNode Name="end_2" Position="401.7 20 0" Motion="static" Size="1 80 4"/>
    <RigidBodyNode Name="block_20" Position="204.85 -6.5 0" Motion="static" Size="409.7 1 4">
      <PolygonWallNode Name="look" Position="0 -0.5 0" Height="1" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-204.85 -1"/>
        <Point Position="204.85 -1"/>
        <Point Position="204.85 1"/>
        <Point Position="-204.85 1"/>
      </PolygonWallNode>
    </RigidBodyNode>
  </ObjectNode>
  <ObjectNode Name="scenery">
    <ObjectNode Name="wall_1" Position="38 9 0">
      <PolygonWallNode Name="look" Position="0 -9 0" Height="18" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -6"/>
        <Point Position="1.5 -6"/>
        <Point Position="1.5 -2"/>
        <Point Position="-1.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="archway_1" Position="38 0 1.5" Model="models/archway.glb"/>
    <ModelNode Name="window_1" Position="38 4.4 1.5" Model="models/window.glb"/>
    <PointLightNode Name="glow_1" Position="37.2 2.6 2.6" Color="1 0.72 0.42" Radius="7" Intensity="2"/>
    <ObjectNode Name="wall_2" Position="22 -0.14 0">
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
    <ObjectNode Name="wall_3" Position="22 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-22 -10.9"/>
        <Point Position="22 -10.9"/>
        <Point Position="22 -2"/>
        <Point Position="-22 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="cottage_1" Position="4 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="barrel_1" Position="5.32 0.14 -3.9" Rotation="0 10 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_2" Position="6.37 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="pawnshop_1" Position="10 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_3" Position="7.84 0.14 -3.9" Rotation="0 24 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_4" Position="8.89 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_4" Position="16 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_1" Position="16 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_1" Position="16 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_1" Position="13.4 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <PropNode Name="warehouse_1" Position="22 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="barrel_5" Position="20.51 0.14 -3.9" Rotation="0 7 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_6" Position="21.56 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_5" Position="28 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_2" Position="28 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_1" Position="27.4 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="chandler_1" Position="34 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_7" Position="33.82 0.14 -3.9" Rotation="0 32 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_8" Position="34.87 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="terrace_1" Position="40 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_1" Position="40.05 0.14 -3.9" Rotation="0 39 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_9" Position="41.1 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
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
    <ObjectNode Name="wall_6" Position="83.8 9 0">
      <PolygonWallNode Name="look" Position="0 -9 0" Height="18" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -6"/>
        <Point Position="1.5 -6"/>
        <Point Position="1.5 -2"/>
        <Point Position="-1.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="archway_2" Position="83.8 0 1.5" Model="models/archway.glb"/>
    <ModelNode Name="window_2" Position="83.8 4.4 1.5" Model="models/window.glb"/>
    <PointLightNode Name="glow_2" Position="83 2.6 2.6" Color="1 0.72 0.42" Radius="7" Intensity="2"/>
    <ObjectNode Name="wall_7" Position="71.8 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-25.06 2.1"/>
        <Point Position="25.06 2.1"/>
        <Point Position="25.06 2.7"/>
        <Point Position="-25.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_8" Position="47.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_9" Position="53.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_10" Position="59.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_11" Position="65.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_12" Position="71.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_13" Position="77.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_14" Position="83.8 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_15" Position="89.8 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_8" Position="71.8 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-25 -10.9"/>
        <Point Position="25 -10.9"/>
        <Point Position="25 -2"/>
        <Point Position="-25 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="tavern_1" Position="50.8 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_2" Position="52.04 0.14 -3.9" Rotation="0 7 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_10" Position="53.09 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_9" Position="56.8 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_7" Position="56.8 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_2" Position="56.2 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <ObjectNode Name="wall_10" Position="62.8 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_8" Position="62.8 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_3" Position="62.2 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="cottage_2" Position="68.8 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="crate_3" Position="69.78 0.14 -3.9" Rotation="0 34 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_11" Position="70.83 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_11" Position="74.8 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_9" Position="74.8 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_2" Position="74.8 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_2" Position="72.2 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <PropNode Name="pawnshop_2" Position="80.8 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="crate_4" Position="82.03 0.14 -3.9" Rotation="0 32 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PropNode Name="barrel_12" Position="83.08 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="warehouse_2" Position="86.8 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="barrel_13" Position="87.87 0.14 -3.9" Rotation="0 40 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_14" Position="88.92 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_12" Position="92.8 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_10" Position="92.8 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_4" Position="92.2 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <SceneNode Name="lamp_5" Position="49.8 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_6" Position="60.8 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_7" Position="71.8 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_8" Position="82.8 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_9" Position="93.8 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_5" Position="47.4 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_11" Position="49.3 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_6" Position="60.4 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_12" Position="62.3 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_7" Position="73.4 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_13" Position="75.3 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_8" Position="86.4 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_14" Position="88.3 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_13" Position="106.1 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-6.56 2.1"/>
        <Point Position="6.56 2.1"/>
        <Point Position="6.56 2.7"/>
        <Point Position="-6.56 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_16" Position="100.6 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_14" Position="106.1 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-6.5 -10.9"/>
        <Point Position="6.5 -10.9"/>
        <Point Position="6.5 -2"/>
        <Point Position="-6.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="chandler_2" Position="103.1 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_15" Position="101.31 0.14 -3.9" Rotation="0 6 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_16" Position="102.36 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="terrace_2" Position="109.1 0.14 -5" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_17" Position="107.31 0.14 -3.9" Rotation="0 13 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_18" Position="108.36 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <SceneNode Name="lamp_10" Position="102.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_9" Position="100.2 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_15" Position="102.1 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ModelNode Name="ship_1" Position="122.6 -2.2 -14.5" Model="models/ship.glb">
      <PointLightNode Name="lantern" Position="-1 3 4" Color="1 0.72 0.42" Radius="11" Intensity="2.6"/>
    </ModelNode>
    <ObjectNode Name="wall_15" Position="136.1 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3.56 2.1"/>
        <Point Position="3.56 2.1"/>
        <Point Position="3.56 2.7"/>
        <Point Position="-3.56 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ObjectNode Name="wall_16" Position="136.1 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3.5 -10.9"/>
        <Point Position="3.5 -10.9"/>
        <Point Position="3.5 -2"/>
        <Point Position="-3.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ObjectNode Name="wall_17" Position="136.1 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_16" Position="136.1 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_5" Position="135.5 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <SceneNode Name="lamp_11" Position="135.6 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_10" Position="133.2 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_17" Position="135.1 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_18" Position="170.1 0.15 0">
      <PolygonWallNode Name="look" Position="0 -0.15 0" Height="0.3" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.58 -1.8"/>
        <Point Position="1.58 -1.8"/>
        <Point Position="1.58 1.6"/>
        <Point Position="-1.58 1.6"/>
      </PolygonWallNode>
    </ObjectNode>
    <ObjectNode Name="wall_19" Position="170.1 1.26 0">
      <PolygonWallNode Name="look" Position="0 -0.1 0" Height="0.21" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.58 -1.8"/>
        <Point Position="1.58 -1.8"/>
        <Point Position="1.58 1.6"/>
        <Point Position="-1.58 1.6"/>
      </PolygonWallNode>
    </ObjectNode>
    <PointLightNode Name="glow_3" Position="169.6 1.35 3.6" Color="1 0.72 0.42" Radius="6" Intensity="1.3"/>
    <ObjectNode Name="wall_20" Position="175.4 0.15 0">
      <PolygonWallNode Name="look" Position="0 -0.15 0" Height="0.3" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3.88 -1.8"/>
        <Point Position="3.88 -1.8"/>
        <Point Position="3.88 1.6"/>
        <Point Position="-3.88 1.6"/>
      </PolygonWallNode>
    </ObjectNode>
    <ObjectNode Name="wall_21" Position="175.4 2.6 0">
      <PolygonWallNode Name="look" Position="0 -0.1 0" Height="0.21" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3.88 -1.8"/>
        <Point Position="3.88 -1.8"/>
        <Point Position="3.88 1.6"/>
        <Point Position="-3.88 1.6"/>
      </PolygonWallNode>
    </ObjectNode>
    <PointLightNode Name="glow_4" Position="172.6 2.7 3.6" Color="1 0.72 0.42" Radius="6" Intensity="1.3"/>
    <ObjectNode Name="wall_22" Position="163.6 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-24.06 2.1"/>
        <Point Position="24.06 2.1"/>
        <Point Position="24.06 2.7"/>
        <Point Position="-24.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_17" Position="140.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_18" Position="146.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_19" Position="152.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_20" Position="158.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_21" Position="164.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_22" Position="170.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_23" Position="176.6 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="chapel_1" Position="142.6 0 -6" Model="models/chapel.glb"/>
    <ModelNode Name="headstone_1" Position="141.6 0 -3.6" Rotation="0 0 7" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_2" Position="144.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="chapel_2" Position="148.6 0 -6" Model="models/chapel.glb"/>
    <ModelNode Name="headstone_3" Position="147.6 0 -3.6" Rotation="0 0 7" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_4" Position="150.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_5" Position="153.6 0 -3.6" Rotation="0 0 2" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_6" Position="156.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="chapel_3" Position="160.6 0 -6" Model="models/chapel.glb"/>
    <ModelNode Name="headstone_7" Position="159.6 0 -3.6" Rotation="0 0 7" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_8" Position="162.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="chapel_4" Position="166.6 0 -6" Model="models/chapel.glb"/>
    <ModelNode Name="headstone_9" Position="165.6 0 -3.6" Rotation="0 0 8" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_10" Position="168.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="chapel_5" Position="172.6 0 -6" Model="models/chapel.glb"/>
    <ModelNode Name="headstone_11" Position="171.6 0 -3.6" Rotation="0 0 -4" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_12" Position="174.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_13" Position="177.6 0 -3.6" Rotation="0 0 5" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_14" Position="180.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <ModelNode Name="chapel_6" Position="184.6 0 -6" Model="models/chapel.glb"/>
    <ModelNode Name="headstone_15" Position="183.6 0 -3.6" Rotation="0 0 4" Model="models/headstone.glb"/>
    <ModelNode Name="headstone_16" Position="186.2 0 -2.7" Scale="0.7 0.7 0.7" Model="models/headstone.glb"/>
    <SceneNode Name="lamp_12" Position="144.6 0 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_13" Position="156.6 0 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_14" Position="168.6 0 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_15" Position="180.6 0 -2.3" Scene="parts/lamp.xml"/>
    <ObjectNode Name="wall_23" Position="199.6 3.62 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-12 1.4"/>
        <Point Position="12 1.4"/>
        <Point Position="12 1.75"/>
        <Point Position="-12 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_1" Position="189.6 3.7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_1" Position="189.6 1.4 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_2" Position="193.6 3.7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_2" Position="193.6 1.4 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_3" Position="197.6 3.7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_3" Position="197.6 1.4 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_4" Position="201.6 3.7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_4" Position="201.6 1.4 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_5" Position="205.6 3.7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_3" Position="205.6 1.4 1.6" Model="models/window.glb"/>
    <ModelNode Name="roof_6" Position="209.6 3.7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_5" Position="209.6 1.4 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="chimney_1" Position="191.6 4.6 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_1" Position="191.6 6.7 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_2" Position="199.6 4.6 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_2" Position="199.6 6.7 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_3" Position="207.6 4.6 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_3" Position="207.6 6.7 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_16" Position="189.6 2.7 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_17" Position="201.6 2.7 -1.3" Scene="parts/lamp.xml"/>
    <ModelNode Name="washing_1" Position="197.6 6.7 -2.6" Scale="0.98 0.8 1" Model="models/washing.glb"/>
    <ObjectNode Name="wall_24" Position="227.6 6.92 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-10 1.4"/>
        <Point Position="10 1.4"/>
        <Point Position="10 1.75"/>
        <Point Position="-10 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_7" Position="219.6 7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_6" Position="219.6 4.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_7" Position="219.6 1.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_8" Position="223.6 7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_4" Position="223.6 4.7 1.6" Model="models/window.glb"/>
    <ModelNode Name="window_dim_8" Position="223.6 1.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_9" Position="227.6 7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_9" Position="227.6 4.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_10" Position="227.6 1.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_10" Position="231.6 7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_11" Position="231.6 4.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_12" Position="231.6 1.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_11" Position="235.6 7 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_13" Position="235.6 4.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_14" Position="235.6 1.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="chimney_4" Position="221.6 7.9 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_4" Position="221.6 10 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_5" Position="229.6 7.9 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_5" Position="229.6 10 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_18" Position="219.6 6 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_19" Position="231.6 6 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="hoarding_3" Position="227.6 7 -4.6" Scene="parts/hoarding.xml"/>
    <ObjectNode Name="wall_25" Position="248.4 5.92 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-8 1.4"/>
        <Point Position="8 1.4"/>
        <Point Position="8 1.75"/>
        <Point Position="-8 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_12" Position="242.4 6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_15" Position="242.4 3.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_16" Position="242.4 0.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_13" Position="246.4 6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_17" Position="246.4 3.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_18" Position="246.4 0.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_14" Position="250.4 6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_19" Position="250.4 3.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_20" Position="250.4 0.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_15" Position="254.4 6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_21" Position="254.4 3.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_22" Position="254.4 0.7 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="chimney_6" Position="244.4 6.9 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_6" Position="244.4 9 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_7" Position="252.4 6.9 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_7" Position="252.4 9 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_20" Position="242.4 5 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_21" Position="254.4 5 -1.3" Scene="parts/lamp.xml"/>
    <ObjectNode Name="wall_26" Position="268.8 6.52 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-10 1.4"/>
        <Point Position="10 1.4"/>
        <Point Position="10 1.75"/>
        <Point Position="-10 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_16" Position="260.8 6.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_23" Position="260.8 4.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_24" Position="260.8 1.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_17" Position="264.8 6.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_5" Position="264.8 4.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="window_dim_25" Position="264.8 1.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_18" Position="268.8 6.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_26" Position="268.8 4.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_27" Position="268.8 1.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_19" Position="272.8 6.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_28" Position="272.8 4.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_29" Position="272.8 1.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_20" Position="276.8 6.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_30" Position="276.8 4.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_31" Position="276.8 1.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="chimney_8" Position="262.8 7.5 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_8" Position="262.8 9.6 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_9" Position="270.8 7.5 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_9" Position="270.8 9.6 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_22" Position="260.8 5.6 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_23" Position="272.8 5.6 -1.3" Scene="parts/lamp.xml"/>
    <ModelNode Name="washing_2" Position="268.8 9.6 -2.6" Scale="0.98 0.8 1" Model="models/washing.glb"/>
    <ModelNode Name="ship_2" Position="284.55 -2.2 -14.5" Model="models/ship.glb">
      <PointLightNode Name="lantern" Position="-1 3 4" Color="1 0.72 0.42" Radius="11" Intensity="2.6"/>
    </ModelNode>
    <ObjectNode Name="wall_27" Position="313.3 14.6 0">
      <PolygonWallNode Name="look" Position="0 -9 0" Height="18" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -6"/>
        <Point Position="1.5 -6"/>
        <Point Position="1.5 -2"/>
        <Point Position="-1.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="archway_3" Position="313.3 5.6 1.5" Model="models/archway.glb"/>
    <ModelNode Name="window_6" Position="313.3 10 1.5" Model="models/window.glb"/>
    <PointLightNode Name="glow_5" Position="312.5 8.2 2.6" Color="1 0.72 0.42" Radius="7" Intensity="2"/>
    <ObjectNode Name="wall_28" Position="308.3 5.52 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-18 1.4"/>
        <Point Position="18 1.4"/>
        <Point Position="18 1.75"/>
        <Point Position="-18 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_21" Position="292.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_32" Position="292.3 3.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_33" Position="292.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_22" Position="296.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_7" Position="296.3 3.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="window_dim_34" Position="296.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_23" Position="300.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_35" Position="300.3 3.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_36" Position="300.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_24" Position="304.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_37" Position="304.3 3.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_38" Position="304.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_25" Position="308.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_8" Position="308.3 3.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="window_dim_39" Position="308.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_26" Position="312.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_40" Position="312.3 3.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_9" Position="312.3 0.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="roof_27" Position="316.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_10" Position="316.3 3.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="window_dim_41" Position="316.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_28" Position="320.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_11" Position="320.3 3.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="window_12" Position="320.3 0.3 1.6" Model="models/window.glb"/>
    <ModelNode Name="roof_29" Position="324.3 5.6 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_42" Position="324.3 3.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="window_dim_43" Position="324.3 0.3 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="chimney_10" Position="294.3 6.5 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_10" Position="294.3 8.6 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_11" Position="302.3 6.5 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_11" Position="302.3 8.6 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_12" Position="310.3 6.5 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_12" Position="310.3 8.6 -3" Effect="effects/chimney.effect.xml"/>
    <ModelNode Name="chimney_13" Position="318.3 6.5 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_13" Position="318.3 8.6 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_24" Position="292.3 4.6 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_25" Position="304.3 4.6 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_26" Position="316.3 4.6 -1.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="hoarding_4" Position="308.3 5.6 -4.6" Scene="parts/hoarding.xml"/>
    <ObjectNode Name="wall_29" Position="335.1 2.72 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-6 1.4"/>
        <Point Position="6 1.4"/>
        <Point Position="6 1.75"/>
        <Point Position="-6 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_30" Position="331.1 2.8 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_44" Position="331.1 0.5 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_31" Position="335.1 2.8 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_45" Position="335.1 0.5 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_32" Position="339.1 2.8 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_13" Position="339.1 0.5 1.6" Model="models/window.glb"/>
    <ModelNode Name="chimney_14" Position="333.1 3.7 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_14" Position="333.1 5.8 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_27" Position="331.1 1.8 -1.3" Scene="parts/lamp.xml"/>
    <ModelNode Name="ship_3" Position="346.4 -2.2 -14.5" Model="models/ship.glb">
      <PointLightNode Name="lantern" Position="-1 3 4" Color="1 0.72 0.42" Radius="11" Intensity="2.6"/>
    </ModelNode>
    <ObjectNode Name="wall_30" Position="355.7 2.72 0">
      <PolygonWallNode Name="look" Position="0 -0.17 0" Height="0.35" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-4 1.4"/>
        <Point Position="4 1.4"/>
        <Point Position="4 1.75"/>
        <Point Position="-4 1.75"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="roof_33" Position="353.7 2.8 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_dim_46" Position="353.7 0.5 1.6" Model="models/window_dim.glb"/>
    <ModelNode Name="roof_34" Position="357.7 2.8 -3.2" Model="models/roof.glb"/>
    <ModelNode Name="window_14" Position="357.7 0.5 1.6" Model="models/window.glb"/>
    <ModelNode Name="chimney_15" Position="355.7 3.7 -3" Model="models/chimney.glb"/>
    <ParticleNode Name="smoke_15" Position="355.7 5.8 -3" Effect="effects/chimney.effect.xml"/>
    <SceneNode Name="lamp_28" Position="353.7 1.8 -1.3" Scene="parts/lamp.xml"/>
    <ObjectNode Name="wall_31" Position="389.7 9 0">
      <PolygonWallNode Name="look" Position="0 -9 0" Height="18" SideTexture="textures/brick.png" TopTexture="textures/slate.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-1.5 -6"/>
        <Point Position="1.5 -6"/>
        <Point Position="1.5 -2"/>
        <Point Position="-1.5 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="archway_4" Position="389.7 0 1.5" Model="models/archway.glb"/>
    <ModelNode Name="window_15" Position="389.7 4.4 1.5" Model="models/window.glb"/>
    <PointLightNode Name="glow_6" Position="388.9 2.6 2.6" Color="1 0.72 0.42" Radius="7" Intensity="2"/>
    <ObjectNode Name="wall_32" Position="384.7 -0.14 0">
      <PolygonWallNode Name="look" Position="0 -0.16 0" Height="0.32" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-25.06 2.1"/>
        <Point Position="25.06 2.1"/>
        <Point Position="25.06 2.7"/>
        <Point Position="-25.06 2.7"/>
      </PolygonWallNode>
    </ObjectNode>
    <ModelNode Name="fender_24" Position="360.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_25" Position="366.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_26" Position="372.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_27" Position="378.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_28" Position="384.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_29" Position="390.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_30" Position="396.7 0 2.65" Model="models/fender.glb"/>
    <ModelNode Name="fender_31" Position="402.7 0 2.65" Model="models/fender.glb"/>
    <ObjectNode Name="wall_33" Position="384.7 0.07 0">
      <PolygonWallNode Name="look" Position="0 -0.07 0" Height="0.14" SideTexture="textures/ashlar.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-25 -10.9"/>
        <Point Position="25 -10.9"/>
        <Point Position="25 -2"/>
        <Point Position="-25 -2"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="tavern_2" Position="363.7 0.14 -5" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_19" Position="364.62 0.14 -3.9" Rotation="0 18 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_20" Position="365.67 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="cottage_3" Position="369.7 0.14 -5" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large"/>
    <PropNode Name="barrel_21" Position="370.97 0.14 -3.9" Rotation="0 32 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_22" Position="372.02 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_34" Position="375.7 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_18" Position="375.7 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_6" Position="375.1 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="pawnshop_3" Position="381.7 0.14 -5" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_23" Position="382.79 0.14 -3.9" Rotation="0 8 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_24" Position="383.84 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="warehouse_3" Position="387.7 0.14 -5" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large"/>
    <PropNode Name="barrel_25" Position="386.65 0.14 -3.9" Rotation="0 20 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_26" Position="387.7 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <ObjectNode Name="wall_35" Position="393.7 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_19" Position="393.7 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <SceneNode Name="hoarding_5" Position="393.7 0.14 -4.8" Scene="parts/hoarding.xml"/>
    <PropNode Name="pillar_box_3" Position="391.1 0.14 -3" Model="models/pillar_box.glb" Future="models/pillar_box_future.glb" Size="medium"/>
    <ObjectNode Name="wall_36" Position="399.7 0.55 0">
      <PolygonWallNode Name="look" Position="0 -0.55 0" Height="1.1" SideTexture="textures/brick.png" TopTexture="textures/ashlar.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-3 -5.6"/>
        <Point Position="3 -5.6"/>
        <Point Position="3 -5.1"/>
        <Point Position="-3 -5.1"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="railing_20" Position="399.7 1.1 -5.3" Scale="2 1 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="cab_7" Position="399.1 0.14 -3.6" Model="models/cab.glb" Future="models/cab_future.glb" Size="medium"/>
    <PropNode Name="chandler_3" Position="405.7 0.14 -5" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large">
      <PointLightNode Name="light" Position="0 1.5 1.4" Color="1 0.72 0.42" Intensity="1.4"/>
    </PropNode>
    <PropNode Name="barrel_27" Position="405.89 0.14 -3.9" Rotation="0 12 0" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <PropNode Name="barrel_28" Position="406.94 0.14 -3.6" Model="models/barrel.glb" Future="models/barrel_future.glb" FutureLight="1 0.35 0.8"/>
    <SceneNode Name="lamp_29" Position="362.7 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_30" Position="373.7 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_31" Position="384.7 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_32" Position="395.7 0.14 -2.3" Scene="parts/lamp.xml"/>
    <SceneNode Name="lamp_33" Position="406.7 0.14 -2.3" Scene="parts/lamp.xml"/>
    <PropNode Name="bollard_11" Position="360.3 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_21" Position="362.2 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_12" Position="373.3 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_22" Position="375.2 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_13" Position="386.3 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_23" Position="388.2 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <PropNode Name="bollard_14" Position="399.3 0 2.3" Model="models/bollard.glb" Future="models/bollard_future.glb"/>
    <PropNode Name="railing_24" Position="401.2 0 2.4" Scale="1 0.8 1" Model="models/railing.glb" Future="models/railing_future.glb"/>
    <ObjectNode Name="wall_37" Position="204.85 -3.3 0">
      <PolygonWallNode Name="look" Position="0 -2.7 0" Height="5.4" SideTexture="textures/ashlar.png" TopTexture="textures/cobbles.png" TextureSize="3" BlocksLight="false" Layer="0">
        <Point Position="-244.85 -32"/>
        <Point Position="244.85 -32"/>
        <Point Position="244.85 -22"/>
        <Point Position="-244.85 -22"/>
      </PolygonWallNode>
    </ObjectNode>
    <PropNode Name="warehouse_4" Position="-18 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_3" Position="-12 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_4" Position="0 -0.6 -25" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_4" Position="6 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="pawnshop_4" Position="18 -0.6 -26" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_3" Position="30 -0.6 -25" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="cottage_4" Position="36 -0.6 -26" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_5" Position="78 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_5" Position="90 -0.6 -24" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_6" Position="96 -0.6 -26" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="cottage_5" Position="102 -0.6 -25" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_7" Position="108 -0.6 -25" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="pawnshop_5" Position="114 -0.6 -25" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_8" Position="144 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="cottage_6" Position="150 -0.6 -26" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_5" Position="156 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_7" Position="168 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_6" Position="174 -0.6 -24" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_8" Position="198 -0.6 -25" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_6" Position="204 -0.6 -24" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_9" Position="210 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_6" Position="216 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_7" Position="222 -0.6 -24" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="terrace_9" Position="228 -0.6 -24" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="pawnshop_7" Position="234 -0.6 -26" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_4" Position="240 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="terrace_10" Position="252 -0.6 -26" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_8" Position="264 -0.6 -26" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_10" Position="270 -0.6 -26" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_9" Position="276 -0.6 -26" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_8" Position="288 -0.6 -24" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_5" Position="294 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_10" Position="306 -0.6 -26" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_11" Position="312 -0.6 -25" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_7" Position="318 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="warehouse_8" Position="330 -0.6 -25" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_9" Position="336 -0.6 -26" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_6" Position="342 -0.6 -24" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="warehouse_9" Position="348 -0.6 -24" Model="models/warehouse.glb" Future="models/warehouse_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_11" Position="354 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_7" Position="360 -0.6 -25" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="tavern_8" Position="372 -0.6 -25" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="chandler_12" Position="384 -0.6 -24" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="tavern_9" Position="390 -0.6 -26" Model="models/tavern.glb" Future="models/tavern_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="terrace_11" Position="396 -0.6 -26" Model="models/terrace.glb" Future="models/terrace_future.glb" Size="large" FutureLight="1 0.35 0.8" CastsShadows="false"/>
    <PropNode Name="pawnshop_10" Position="402 -0.6 -26" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="chandler_13" Position="408 -0.6 -26" Model="models/chandler.glb" Future="models/chandler_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cottage_12" Position="420 -0.6 -24" Model="models/cottage.glb" Future="models/cottage_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="pawnshop_11" Position="432 -0.6 -25" Model="models/pawnshop.glb" Future="models/pawnshop_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_1" Position="-48 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_2" Position="0 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_3" Position="48 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_4" Position="96 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_5" Position="144 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_6" Position="192 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_7" Position="240 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_8" Position="288 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_9" Position="336 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_10" Position="384 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_11" Position="432 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="skyline_12" Position="480 -3.2 -62" Model="models/skyline.glb" Future="models/skyline_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_1" Position="22 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cathedral_1" Position="84 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/cathedral.glb" Future="models/cathedral_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_2" Position="146 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cathedral_2" Position="208 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/cathedral.glb" Future="models/cathedral_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_3" Position="270 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="cathedral_3" Position="332 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/cathedral.glb" Future="models/cathedral_future.glb" Size="large" CastsShadows="false"/>
    <PropNode Name="clock_tower_4" Position="394 -3.2 -76" Scale="0.9 0.9 0.9" Model="models/clock_tower.glb" Future="models/clock_tower_future.glb" Size="large" CastsShadows="false"/>
  </ObjectNode>
  <ObjectNode Name="hints">
    <HintNode Name="shoot_1" Position="32.5 0 0" Move="shoot" Target="3.1 4.8"/>
    <HintNode Name="focus_1" Position="83.2 0 0" Move="focus"/>
    <HintNode Name="ride_1" Position="112.1 0 0" Move="ride" Target="20.5 0"/>
    <HintNode Name="fly_1" Position="210.4 3.7 0" Target="8.7 3.3"/>
    <HintNode Name="fly_2" Position="277.6 6.6 0" Target="14.2 -1"/>
    <HintNode Name="focus_2" Position="312.7 5.6 0" Move="focus"/>
    <HintNode Name="ride_2" Position="340.6 2.8 0" Move="ride" Target="11.1 0"/>
    <HintNode Name="shoot_2" Position="384.2 0 0" Move="shoot" Target="3.1 4.8"/>
  </ObjectNode>
</Scene>
