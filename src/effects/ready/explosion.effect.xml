<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2.5">
  <!-- The shock wave -->
  <Particles Burst="1" Life="0.4 0.4" Offset="0 0.05 0" Stamp="ring" Facing="ground" Size="9 9">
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
    <Key Size="0.6" Color="0.25 0.23 0.22 0"/>
    <Key Time="0.15" Color="0.25 0.23 0.22 0.85"/>
    <Key Time="1" Size="1.6" Color="0.42 0.41 0.4 0"/>
  </Particles>
  <!-- The fireball -->
  <Particles Burst="26" Life="0.4 0.8" Shape="ball" Extent="0.35 0.3 0.35" Offset="0 0.5 0" Speed="2 10" Spread="88" Gravity="0 7 0" Drag="6" Stamp="flame" Size="1.6 2.5" Spin="110" Softness="0.4" Dissolve="0.8">
    <Key Size="0.45" Color="1 0.85 0.55" Brightness="2.5"/>
    <Key Time="0.2" Color="1 0.55 0.14" Brightness="2"/>
    <Key Time="0.55" Size="1.15" Color="1 0.3 0.04 0.9" Brightness="1.5"/>
    <Key Time="1" Size="1.25" Color="0.6 0.1 0.02 0"/>
  </Particles>
  <!-- The flash -->
  <Particles Burst="1" Life="0.14 0.14" Offset="0 0.7 0" Size="7 7" Softness="0.8">
    <Key Size="0.6" Color="1 0.92 0.75" Brightness="7"/>
    <Key Time="1" Color="1 0.6 0.25 0" Brightness="2"/>
  </Particles>
  <!-- Burning pieces -->
  <Particles Burst="40" Life="0.5 1.4" Offset="0 0.4 0" Speed="5 16" Spread="80" Gravity="0 -12 0" Drag="1.4" Size="0.09 0.17" Stretch="0.045" Floor="bounce">
    <Key Color="1 0.85 0.5" Brightness="10"/>
    <Key Time="0.5" Color="1 0.5 0.12" Brightness="6"/>
    <Key Time="1" Size="0.5" Color="1 0.2 0.03 0" Brightness="2"/>
  </Particles>
  <Light Color="1 0.62 0.3" Intensity="6" Radius="10" Height="1.3" Seconds="0.7" HazeRadius="2.5"/>
</Effect>
