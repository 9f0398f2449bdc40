<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <TileInfoNode Name="info" Type="corner" Role="vault" Weight="2" FloorTexture="flagstones.png" FloorTextureSize="3" FloorTextureOffset="1 0.5" Camera="true" CameraPosition="0 9 3" CameraRotation="0 0.6 0 0.8"/>
</Scene>
