<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SystemNode Name="rules" Title="The Furnace" Life="450">
    <Need Item="cactus"/>
    <Need Item="pepper"/>
    <Need Item="pumpkin"/>
    <Need Item="starfruit"/>
    <Recipe Makes="melon" First="mushroom" Second="flower"/>
    <Recipe Makes="pumpkin" First="carrot" Second="pepper"/>
    <Recipe Makes="starfruit" First="melon" Second="crystal"/>
  </SystemNode>
  <SceneNode Name="space" Scene="space.xml"/>
  <PlanetNode Name="sun" Radius="9" Gravity="1.6" Falloff="0">
    <SceneNode Name="fire" Scale="1.5 1.5 1.5" Scene="sun.xml"/>
    <PlanetNode Name="garden" Tags="planet start" Position="46 0 0" Radius="5.5" Ground="planets/garden.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="300">
      <SceneNode Name="land" Scene="planets/garden.xml"/>
    </PlanetNode>
    <PlanetNode Name="dunes" Tags="planet" Position="34.98 -5.61 -29.35" Radius="4.4" Ground="planets/dunes.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="300">
      <SceneNode Name="land" Scene="planets/dunes.xml"/>
    </PlanetNode>
    <PlanetNode Name="ice" Tags="planet" Position="34.9 6.4 29.28" Radius="4.4" Ground="planets/ice.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="300">
      <SceneNode Name="land" Scene="planets/ice.xml"/>
    </PlanetNode>
    <PlanetNode Name="meadow" Tags="planet" Position="3.96 7.2 -45.26" Radius="5" Ground="planets/meadow.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="300">
      <SceneNode Name="land" Scene="planets/meadow.xml"/>
    </PlanetNode>
    <PlanetNode Name="volcano" Tags="planet" Position="18.29 -5.41 17.67" Radius="4.8" Ground="planets/volcano.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="-170">
      <SceneNode Name="land" Scene="planets/volcano.xml"/>
    </PlanetNode>
    <PlanetNode Name="grove" Tags="planet" Position="16.88 -6.29 -18.75" Radius="4.6" Ground="planets/grove.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="-170">
      <SceneNode Name="land" Scene="planets/grove.xml"/>
    </PlanetNode>
    <PlanetNode Name="pluto" Tags="planet" Position="-25.05 5.41 -4.42" Radius="5" Ground="planets/pluto.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="4" Motion="circle" Period="-170">
      <SceneNode Name="land" Scene="planets/pluto.xml"/>
    </PlanetNode>
  </PlanetNode>
</Scene>
