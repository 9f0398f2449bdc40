<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="1.5">
  <!-- Rings that close in on the ground -->
  <Particles Rate="1.2" Life="1.6 1.6" Offset="0 0.04 0" Stamp="ring" Facing="ground" Size="2.2 2.2">
    <Key Color="0.55 0.35 1 0" Brightness="2"/>
    <Key Time="0.25" Size="0.9" Color="0.55 0.4 1 0.8" Brightness="2"/>
    <Key Time="1" Size="0.35" Color="0.3 0.75 1 0" Brightness="2"/>
  </Particles>
  <!-- Mist -->
  <Particles Rate="10" Life="1.1 1.6" Shape="disc" Extent="0.4 0 0.4" Offset="0 0.3 0" Speed="0.4 0.9" Sway="0.15" SwayRate="0.6" Stamp="flame" Size="0.9 1.3" Spin="70" Softness="0.4" Dissolve="0.5">
    <Key Size="0.7" Color="0.6 0.3 1 0"/>
    <Key Time="0.3" Color="0.55 0.3 1 0.7"/>
    <Key Time="1" Size="0.8" Color="0.2 0.6 1 0"/>
  </Particles>
  <!-- Streaks that spiral up -->
  <Particles Rate="20" Life="0.9 1.4" Shape="disc" Extent="0.3 0 0.3" Speed="0.9 1.6" Sway="0.3" SwayRate="1.1" Size="0.07 0.12" Stretch="0.09">
    <Key Color="0.75 0.5 1 0" Brightness="4"/>
    <Key Time="0.2" Color="0.7 0.5 1" Brightness="5"/>
    <Key Time="1" Size="0.6" Color="0.3 0.9 1 0" Brightness="4"/>
  </Particles>
  <!-- Stars that twinkle -->
  <Particles Rate="14" Life="0.6 1.1" Shape="ball" Extent="0.7 0.8 0.7" Offset="0 1 0" Speed="0.1 0.5" Stamp="star" Size="0.3 0.6" Turn="10">
    <Key Size="0" Color="0.9 0.8 1" Brightness="4"/>
    <Key Time="0.2" Color="0.85 0.85 1" Brightness="4"/>
    <Key Time="0.45" Size="0.4" Color="0.6 0.8 1" Brightness="3"/>
    <Key Time="0.65" Size="0.8" Color="0.6 0.9 1" Brightness="3"/>
    <Key Time="1" Size="0" Color="0.4 0.9 1" Brightness="2"/>
  </Particles>
  <Light Color="0.55 0.42 1" Intensity="1.1" Radius="3.5" Height="0.9" Flicker="0.12"/>
</Effect>
