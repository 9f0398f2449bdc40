<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <SystemNode Name="rules" Title="Clover Cluster" Life="240" Advises="true">
    <Need Item="carrot"/>
    <Need Item="melon"/>
    <Recipe Makes="melon" First="mushroom" Second="flower"/>
  </SystemNode>
  <SceneNode Name="space" Scene="space.xml"/>
  <PlanetNode Name="sun" Radius="6" Gravity="0.5" Falloff="0">
    <SceneNode Name="fire" Scale="1 1 1" Scene="sun.xml"/>
    <PlanetNode Name="garden" Tags="planet start" Position="46 0 0" Radius="5.5" Ground="planets/garden.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="1.5" Motion="circle" Period="420">
      <SceneNode Name="land" Scene="planets/garden.xml"/>
    </PlanetNode>
    <PlanetNode Name="pluto" Tags="planet" Position="37.63 -2.41 -26.35" Radius="5" Ground="planets/pluto.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="1.5" Motion="circle" Period="420">
      <SceneNode Name="land" Scene="planets/pluto.xml"/>
    </PlanetNode>
    <PlanetNode Name="volcano" Tags="planet" Position="36.6 4.01 27.58" Radius="4.8" Ground="planets/volcano.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="1.5" Motion="circle" Period="420">
      <SceneNode Name="land" Scene="planets/volcano.xml"/>
    </PlanetNode>
    <PlanetNode Name="meadow" Tags="planet" Position="19.33 -6.29 -16.22" Radius="5" Ground="planets/meadow.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="1.5" Motion="circle" Period="420">
      <SceneNode Name="land" Scene="planets/meadow.xml"/>
    </PlanetNode>
    <PlanetNode Name="grove" Tags="planet" Position="19.03 -4.51 17.13" Radius="4.6" Ground="planets/grove.glb" Gravity="17" Falloff="1.5" Reach="11" Spin="1.5" Motion="circle" Period="420">
      <SceneNode Name="land" Scene="planets/grove.xml"/>
    </PlanetNode>
  </PlanetNode>
</Scene>
