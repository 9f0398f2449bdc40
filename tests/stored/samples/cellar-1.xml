<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TilesetNode Name="cellar" TileSize="12" ExitWidth="3" WallHeight="2.5"/>
</Scene>
