<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- Only Focus moves it. -->
  <RigidBodyNode Name="body" Tags="loose" Position="0 0.5 0" Mass="150" Plane="xy" Layer="2">
    <PropNode Name="look" Position="0 -0.5 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
  </RigidBodyNode>
</Scene>
