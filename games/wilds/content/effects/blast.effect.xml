<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="1.6">
  <!-- Smoke -->
  <Particles Burst="7" Delay="0.15" Life="0.9 1.5" Shape="disc" Extent="1.1 0 1.1" Offset="0 0.8 0" Speed="0.8 1.6" Wind="0.6" Stamp="smoke" Blend="lit" Size="1.3 1.9" Spin="40" Softness="0.4">
    <Key Size="0.7" Color="0.25 0.22 0.2 0"/>
    <Key Time="0.2" Color="0.25 0.23 0.22 0.4"/>
    <Key Time="1" Size="1.7" Color="0.4 0.4 0.4 0"/>
  </Particles>
  <!-- The burst -->
  <Particles Burst="34" Life="0.35 0.6" Shape="ball" Extent="0.3 0.12 0.3" Offset="0 0.7 0" Speed="0.5 2" Outward="3 9" Drag="4.5" Gravity="0 5 0" Stamp="flame" Blend="alpha" Size="1 1.6" Softness="0.2" Dissolve="0.8" Fringe="1">
    <Key Size="0.6" Color="1 0.88 0.4" Brightness="3"/>
    <Key Time="0.35" Color="1 0.62 0.1" Brightness="1.8"/>
    <Key Time="1" Size="0.6" Color="0.9 0.3 0.04 0.2"/>
  </Particles>
  <!-- Grass that burns on -->
  <Particles Rate="22" Life="0.4 0.7" Shape="disc" Extent="1.4 0 1.4" Offset="0 0.25 0" Speed="0.4 0.9" Gravity="0 2.5 0" Stamp="flame" Blend="alpha" Size="0.4 0.65" Stretch="0.2" Dissolve="0.7" Fringe="1">
    <Key Size="0.6" Color="1 0.8 0.25 0" Brightness="1.8"/>
    <Key Time="0.15" Color="1 0.7 0.14" Brightness="1.8"/>
    <Key Time="1" Size="0.35" Color="0.9 0.35 0.04 0.3"/>
  </Particles>
  <Particles Burst="40" Life="0.5 1.1" Offset="0 0.6 0" Speed="4 9" Spread="75" Gravity="0 -7 0" Drag="1" Size="0.06 0.1" Stretch="0.03">
    <Key Color="1 0.75 0.25" Brightness="7"/>
    <Key Time="1" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.55 0.2" Intensity="5" Radius="7.5" Height="1.3" Seconds="1.6" HazeRadius="1.6"/>
</Effect>
