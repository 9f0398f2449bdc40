<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SystemNode Name="rules" Title="Frost and Fire" Life="330">
    <Need Item="crystal"/>
    <Need Item="melon"/>
    <Need Item="pumpkin"/>
    <Recipe Makes="melon" First="mushroom" Second="flower"/>
    <Recipe Makes="pumpkin" First="carrot" Second="pepper"/>
  </SystemNode>
  <SceneNode Name="space" Scene="space.xml"/>
  <PlanetNode Name="sun" Radius="7" Gravity="1" Falloff="0">
    <SceneNode Name="fire" Scale="1.17 1.17 1.17" Scene="sun.xml"/>
    <PlanetNode Name="garden" Tags="planet start" Position="46 0 0" Radius="5.5" Ground="planets/garden.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="2.5" Motion="circle" Period="380">
      <SceneNode Name="land" Scene="planets/garden.xml"/>
    </PlanetNode>
    <PlanetNode Name="ice" Tags="planet" Position="36.54 -4.81 -27.53" Radius="4.4" Ground="planets/ice.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="2.5" Motion="circle" Period="380">
      <SceneNode Name="land" Scene="planets/ice.xml"/>
    </PlanetNode>
    <PlanetNode Name="meadow" Tags="planet" Position="36.05 4.81 28.17" Radius="5" Ground="planets/meadow.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="2.5" Motion="circle" Period="380">
      <SceneNode Name="land" Scene="planets/meadow.xml"/>
    </PlanetNode>
    <PlanetNode Name="pluto" Tags="planet" Position="11.09 4.01 -44.46" Radius="5" Ground="planets/pluto.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="2.5" Motion="circle" Period="380">
      <SceneNode Name="land" Scene="planets/pluto.xml"/>
    </PlanetNode>
    <PlanetNode Name="volcano" Tags="planet" Position="18.9 -5.41 17.02" Radius="4.8" Ground="planets/volcano.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="2.5" Motion="circle" Period="230">
      <SceneNode Name="land" Scene="planets/volcano.xml"/>
    </PlanetNode>
    <PlanetNode Name="grove" Tags="planet" Position="19.13 -3.62 -17.23" Radius="4.6" Ground="planets/grove.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="2.5" Motion="circle" Period="230">
      <SceneNode Name="land" Scene="planets/grove.xml"/>
    </PlanetNode>
  </PlanetNode>
</Scene>
