<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <!-- Smoke -->
  <Particles Rate="7" Life="1.6 2.4" Shape="disc" Extent="0.2 0 0.2" Offset="0 0.9 0" Speed="0.9 1.3" Spread="12" Gravity="0 0.3 0" Drag="0.4" Wind="0.7" Sway="0.12" SwayRate="0.4" Stamp="smoke" Blend="lit" Size="0.8 1.1" Spin="40" Softness="0.4">
    <Key Size="0.7" Color="0.3 0.28 0.27 0"/>
    <Key Time="0.25" Size="1.1" Color="0.3 0.29 0.28 0.5"/>
    <Key Time="1" Size="2.2" Color="0.4 0.4 0.4 0"/>
  </Particles>
  <!-- Flames -->
  <Particles Rate="46" Life="0.55 0.95" Shape="disc" Extent="0.32 0 0.32" Offset="0 0.12 0" Speed="0.5 1" Spread="10" Outward="-0.35 -0.1" Gravity="0 2.6 0" Drag="0.4" Wind="0.25" Sway="0.04" SwayRate="1.3" Stamp="flame" Size="0.65 0.95" Stretch="0.14" Softness="0.2" Dissolve="0.75">
    <Key Size="0.6" Color="1 0.7 0.3 0" Brightness="1.6"/>
    <Key Time="0.15" Color="1 0.58 0.16 0.8" Brightness="1.8"/>
    <Key Time="0.55" Size="0.85" Color="1 0.36 0.06 0.8" Brightness="1.7"/>
    <Key Time="1" Size="0.45" Color="0.8 0.14 0.02 0"/>
  </Particles>
  <!-- Embers -->
  <Particles Rate="9" Life="0.9 1.9" Shape="disc" Extent="0.3 0 0.3" Offset="0 0.3 0" Speed="1 2.4" Spread="25" Gravity="0 0.6 0" Drag="0.6" Wind="0.6" Sway="0.1" SwayRate="0.9" Size="0.06 0.11" Stretch="0.035">
    <Key Color="1 0.7 0.3" Brightness="9"/>
    <Key Time="0.7" Color="1 0.4 0.1" Brightness="6"/>
    <Key Time="1" Size="0.5" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.58 0.25" Intensity="1.8" Radius="5.5" Height="0.8" Flicker="0.3" HazeRadius="0.9"/>
</Effect>
