<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <ModelNode Name="model" Model="models/vent.glb"/>
  <ParticleNode Name="steam" Position="0 0.05 0" Effect="effects/steam.effect.xml"/>
</Scene>
