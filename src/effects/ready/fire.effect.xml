<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <!-- Smoke -->
  <Particles Rate="7" Life="1.6 2.4" Shape="disc" Extent="0.2 0 0.2" Offset="0 0.9 0" Speed="0.9 1.3" Spread="12" Gravity="0 0.3 0" Drag="0.4" Wind="0.7" Sway="0.12" SwayRate="0.4" Stamp="smoke" Blend="lit" Size="0.8 1.1" Spin="40" Softness="0.4">
    <Key Size="0.7" Color="0.3 0.28 0.27 0"/>
    <Key Time="0.25" Size="1.1" Color="0.3 0.29 0.28 0.5"/>
    <Key Time="1" Size="2.2" Color="0.4 0.4 0.4 0"/>
  </Particles>
  <!-- Flames -->
  <Particles Rate="44" Life="0.6 1" Shape="disc" Extent="0.36 0 0.36" Offset="0 0.2 0" Speed="0.6 1.1" Spread="8" Outward="-0.4 -0.15" Gravity="0 3 0" Drag="0.4" Wind="0.25" Sway="0.04" SwayRate="1.3" Stamp="flame" Blend="alpha" Size="0.7 1" Stretch="0.2" Softness="0.15" Dissolve="0.7" Fringe="1">
    <Key Size="0.6" Color="1 0.8 0.25 0" Brightness="1.6"/>
    <Key Time="0.12" Color="1 0.72 0.14" Brightness="1.7"/>
    <Key Time="0.55" Size="0.8" Color="1 0.58 0.08" Brightness="1.4"/>
    <Key Time="1" Size="0.35" Color="0.9 0.35 0.04 0.3"/>
  </Particles>
  <!-- Their hot heart -->
  <Particles Rate="16" Life="0.35 0.55" Shape="disc" Extent="0.16 0 0.16" Offset="0 0.22 0" Speed="0.6 1" Gravity="0 2.5 0" Stamp="flame" Size="0.5 0.7" Stretch="0.12" Softness="0.15" Dissolve="0.5" Fringe="0.6">
    <Key Size="0.7" Color="1 0.92 0.5 0"/>
    <Key Time="0.25" Color="1 0.9 0.42" Brightness="1.3"/>
    <Key Time="1" Size="0.6" Color="1 0.75 0.2 0"/>
  </Particles>
  <!-- Embers -->
  <Particles Rate="9" Life="0.9 1.9" Shape="disc" Extent="0.3 0 0.3" Offset="0 0.3 0" Speed="1 2.4" Spread="25" Gravity="0 0.6 0" Drag="0.6" Wind="0.6" Sway="0.1" SwayRate="0.9" Size="0.04 0.08" Stretch="0.035">
    <Key Color="1 0.75 0.25" Brightness="6"/>
    <Key Time="0.7" Color="1 0.55 0.1" Brightness="4"/>
    <Key Time="1" Size="0.5" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.64 0.25" Intensity="1.8" Radius="5.5" Height="0.8" Flicker="0.3" HazeRadius="0.9"/>
</Effect>
