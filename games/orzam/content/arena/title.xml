<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <EnvironmentNode Name="mood" Ambient="0.36 0.37 0.46" Background="0.07 0.07 0.11" ToneMapping="soft" Bloom="0.6" BloomThreshold="0.9" Occlusion="0.8"/>
  <SceneNode Name="reactor" Scene="tilesets/Laboratory/reactor.xml"/>
  <SceneNode Name="vats" Position="0 0 -16" Scene="tilesets/Laboratory/vats.xml"/>
  <SceneNode Name="server_room" Position="0 0 16" Scene="tilesets/Laboratory/server_room.xml"/>
  <SceneNode Name="turbine_hall" Position="-16 0 0" Rotation="0 90 0" Scene="tilesets/Laboratory/turbine_hall.xml"/>
  <SceneNode Name="kennels" Position="16 0 0" Rotation="0 90 0" Scene="tilesets/Laboratory/kennels.xml"/>
  <SceneNode Name="control_room" Position="-16 0 -16" Rotation="0 180 0" Scene="tilesets/Laboratory/control_room.xml"/>
  <SceneNode Name="cold_store" Position="16 0 -16" Rotation="0 180 0" Scene="tilesets/Laboratory/cold_store.xml"/>
  <SceneNode Name="toilets" Position="-16 0 16" Scene="tilesets/Laboratory/toilets.xml"/>
  <SceneNode Name="trash_room" Position="16 0 16" Scene="tilesets/Laboratory/trash_room.xml"/>
</Scene>
