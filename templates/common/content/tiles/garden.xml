<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- Its tiles are the scenes in the folder of the same name. -->
  <TilesetNode Name="garden" TileSize="14" ExitWidth="5" WallHeight="1.3"/>
  <EnvironmentNode Name="dusk" Ambient="0.42 0.46 0.62" Background="0.09 0.22 0.17" ToneMapping="soft" Bloom="0.5"/>
  <DirectionalLightNode Name="moon" Rotation="-50 40 0" Color="0.8 0.85 1" Intensity="0.45" CastsShadows="true"/>
</Scene>
