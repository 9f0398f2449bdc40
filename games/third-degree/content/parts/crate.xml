<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- Light enough to push. -->
  <RigidBodyNode Name="body" Tags="loose" Position="0 0.5 0" Mass="60" Friction="0.3" Plane="xy" Layer="2">
    <PropNode Name="look" Position="0 -0.5 0" Model="models/crate.glb" Future="models/crate_future.glb"/>
    <PointLightNode Name="light" Position="0 0 1.5" Color="1 0.85 0.65" Radius="2.6" Intensity="2.5"/>
  </RigidBodyNode>
</Scene>
