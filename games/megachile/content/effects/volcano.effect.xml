<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <!-- Smoke -->
  <Particles Rate="7" Life="2.4 3.4" Shape="disc" Extent="0.15 0 0.15" Speed="1.1 1.5" Spread="12" Drag="0.3" Stamp="smoke" Blend="alpha" Size="0.9 1.3" Spin="35" Dissolve="0.3">
    <Key Size="0.5" Color="1 0.5 0.2 0"/>
    <Key Time="0.1" Size="0.8" Color="0.75 0.42 0.32 0.8"/>
    <Key Time="0.45" Size="1.5" Color="0.52 0.46 0.54 0.55"/>
    <Key Time="1" Size="2.3" Color="0.5 0.47 0.58 0"/>
  </Particles>
  <!-- Cinders -->
  <Particles Rate="8" Life="0.6 1.1" Speed="2 4" Spread="28" Drag="1.5" Size="0.08 0.16" Stretch="0.05">
    <Key Color="1 0.7 0.2" Brightness="4"/>
    <Key Time="1" Color="1 0.25 0.05 0" Brightness="2"/>
  </Particles>
</Effect>
