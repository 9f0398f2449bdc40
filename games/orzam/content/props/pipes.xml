<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/pipes.glb" Fades="true"/>
</Scene>
