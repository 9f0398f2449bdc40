<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2.5">
  <!-- The shock wave -->
  <Particles Burst="1" Life="0.3 0.3" Offset="0 0.05 0" Stamp="ring" Facing="ground" Size="9 9">
    <Key Size="0.1" Color="1 0.85 0.6" Brightness="2"/>
    <Key Time="0.35" Size="0.65" Color="1 0.65 0.35 0.4"/>
    <Key Time="1" Color="1 0.5 0.25 0" Brightness="0.3"/>
  </Particles>
  <!-- Dust along the ground -->
  <Particles Burst="14" Life="0.8 1.3" Shape="ring" Extent="0.6 0 0.6" Offset="0 0.3 0" Outward="6 10" Drag="3.4" Wind="0.5" Stamp="smoke" Blend="lit" Size="1.1 1.6" Spin="60" Softness="0.4">
    <Key Size="0.5" Color="0.6 0.55 0.5 0"/>
    <Key Time="0.15" Color="0.6 0.55 0.5 0.45"/>
    <Key Time="1" Size="1.6" Color="0.6 0.57 0.54 0"/>
  </Particles>
  <!-- Smoke -->
  <Particles Burst="14" Delay="0.06" Life="1.4 2.3" Shape="ball" Extent="0.7 0.5 0.7" Offset="0 0.7 0" Speed="1.5 5" Spread="80" Gravity="0 2.2 0" Drag="2.6" Wind="0.7" Stamp="smoke" Blend="lit" Size="1.7 2.4" Spin="35" Softness="0.6">
    <Key Size="0.6" Color="0.2 0.19 0.18 0"/>
    <Key Time="0.15" Color="0.2 0.19 0.18 0.85"/>
    <Key Time="0.55" Size="1.3" Color="0.22 0.21 0.2 0.6"/>
    <Key Time="1" Size="1.6" Color="0.3 0.29 0.28 0"/>
  </Particles>
  <!-- The fireball -->
  <Particles Burst="26" Life="0.45 0.85" Shape="ball" Extent="0.35 0.3 0.35" Offset="0 0.5 0" Speed="3 10" Spread="88" Gravity="0 7 0" Drag="6" Stamp="smoke" Blend="alpha" Size="1.3 2.1" Spin="110" Softness="0.3" Dissolve="0.7" Fringe="1">
    <Key Size="0.45" Color="1 0.92 0.5" Brightness="3"/>
    <Key Time="0.2" Color="1 0.74 0.16" Brightness="2"/>
    <Key Time="0.5" Size="1.15" Color="1 0.52 0.06 0.9" Brightness="1.3"/>
    <Key Time="0.75" Size="1.2" Color="0.6 0.22 0.05 0.6" Brightness="0.7"/>
    <Key Time="1" Size="1.25" Color="0.2 0.14 0.12 0" Brightness="0.5"/>
  </Particles>
  <!-- Its hot heart -->
  <Particles Burst="8" Life="0.25 0.5" Offset="0 0.6 0" Speed="1 6" Spread="80" Gravity="0 7 0" Drag="6" Stamp="flame" Size="1.5 2.1" Spin="140" Softness="0.3" Dissolve="0.6" Fringe="0.7">
    <Key Size="0.6" Color="1 0.95 0.65" Brightness="3"/>
    <Key Time="1" Size="1.1" Color="1 0.75 0.2 0"/>
  </Particles>
  <!-- The flash -->
  <Particles Burst="1" Life="0.14 0.14" Offset="0 0.7 0" Size="7 7" Softness="0.8">
    <Key Size="0.6" Color="1 0.92 0.75" Brightness="7"/>
    <Key Time="1" Color="1 0.6 0.25 0" Brightness="2"/>
  </Particles>
  <!-- Burning pieces -->
  <Particles Burst="40" Life="0.5 1.4" Offset="0 0.4 0" Speed="5 16" Spread="80" Gravity="0 -12 0" Drag="1.4" Size="0.05 0.1" Stretch="0.045" Floor="bounce">
    <Key Color="1 0.85 0.4" Brightness="7"/>
    <Key Time="0.5" Color="1 0.62 0.12" Brightness="4"/>
    <Key Time="1" Size="0.5" Color="1 0.2 0.03 0" Brightness="2"/>
  </Particles>
  <Light Color="1 0.7 0.3" Intensity="4" Radius="9" Height="1.3" Seconds="0.7" HazeRadius="2.5"/>
</Effect>
