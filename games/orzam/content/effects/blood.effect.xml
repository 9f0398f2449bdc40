<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <!-- Drops. The game counts those that land. -->
  <Particles Burst="12" Life="0.9 1.5" Speed="1.5 6" Spread="24" Gravity="0 -13 0" Drag="0.6" Stamp="disc" Blend="alpha" Size="0.08 0.19" Stretch="0.02" Floor="land">
    <Key Color="0.8 0.05 0.06"/>
    <Key Time="0.75" Color="0.55 0.03 0.04"/>
    <Key Time="1" Color="0.45 0.02 0.03 0"/>
  </Particles>
  <!-- Mist -->
  <Particles Burst="2" Life="0.2 0.3" Speed="1 3" Spread="25" Stamp="smoke" Blend="alpha" Size="0.5 0.8">
    <Key Color="0.75 0.04 0.05 0.8"/>
    <Key Time="1" Size="1.8" Color="0.6 0.03 0.04 0"/>
  </Particles>
</Effect>
