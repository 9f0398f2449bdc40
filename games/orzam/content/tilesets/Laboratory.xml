<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TilesetNode Name="Laboratory" WallHeight="2.5"/>
  <EnvironmentNode Name="mood" Ambient="0.36 0.37 0.46" Background="0.07 0.07 0.11" ToneMapping="soft" Bloom="0.6" BloomThreshold="0.9" Occlusion="0.8"/>
</Scene>
