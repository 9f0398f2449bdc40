<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TilesetNode Name="Laboratory" TileSize="16" ExitWidth="4" WallHeight="2.5"/>
  <EnvironmentNode Name="mood" Ambient="0.36 0.37 0.46"/>
</Scene>
