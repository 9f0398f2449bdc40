<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <WalkerNode Name="chow" Acceleration="45" Righting="300">
    <ScriptNode Name="script" Script="chow/chow.lua"/>
    <ModelNode Name="body" Model="models/chow.glb" Clip="idle" Rim="0.3 0.3 0.4" Shader="shaders/starlit.glsl" Parameter0="0 0.25 0 0">
      <ModelNode Name="bee" Position="0 2.15 0" Model="models/bee.glb" Shader="shaders/starlit.glsl" Parameter0="0 0.25 0 0"/>
    </ModelNode>
    <TrailNode Name="trail" Position="0 0.5 0" Color="0.6 0.8 1 0.6" Playing="false" Seconds="0.35" Width="0.4"/>
  </WalkerNode>
</Scene>
