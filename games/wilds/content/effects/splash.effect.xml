<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="1" Life="0.9 0.9" Offset="0 0.08 0" Stamp="ring" Blend="alpha" Facing="ground" Size="2.2 2.2">
    <Key Size="0.2" Color="1 1 1 0.6"/>
    <Key Time="1" Color="1 1 1 0"/>
  </Particles>
  <Particles Burst="12" Life="0.35 0.55" Speed="2 3.4" Spread="35" Gravity="0 -11 0" Stamp="disc" Blend="alpha" Size="0.05 0.1">
    <Key Color="0.9 0.97 1 0.9"/>
    <Key Time="1" Color="0.9 0.97 1 0.3"/>
  </Particles>
</Effect>
