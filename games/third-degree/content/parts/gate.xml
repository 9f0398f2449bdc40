<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <RigidBodyNode Name="gate" Position="0 1.6 0" Motion="moved" Size="0.7 3.2 3">
    <ModelNode Name="look" Position="0 0 -0.25" Model="models/gate.glb"/>
  </RigidBodyNode>
  <RigidBodyNode Name="bell" Position="-2.4 4.8 0" Motion="static" Shape="sphere" Radius="0.55" Layer="32" Mask="0">
    <ModelNode Name="look" Model="models/bell.glb"/>
    <PointLightNode Name="light" Position="-0.3 0.3 1" Color="1 0.74 0.44" Radius="3" Intensity="2.5" Pulse="0.4"/>
    <ScriptNode Name="script" Script="scripts/bell.lua"/>
  </RigidBodyNode>
</Scene>
