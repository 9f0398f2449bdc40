<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.6">
  <!-- The flash -->
  <Particles Burst="1" Life="0.08 0.08" Offset="0 0.08 0" Stamp="star" Size="0.9 1.2">
    <Key Color="1 0.9 0.7" Brightness="6"/>
    <Key Time="1" Size="0.5" Color="1 0.6 0.25 0" Brightness="3"/>
  </Particles>
  <!-- Sparks, each with a light -->
  <Particles Burst="10" Life="0.3 0.75" Offset="0 0.05 0" Speed="2.5 8" Spread="60" Gravity="0 -11 0" Drag="1.3" Size="0.05 0.08" Stretch="0.045" Floor="bounce" LightRadius="1.2" LightIntensity="0.35">
    <Key Color="1 0.9 0.62" Brightness="10"/>
    <Key Time="0.5" Color="1 0.68 0.18" Brightness="5"/>
    <Key Time="1" Size="0.6" Color="1 0.25 0.04 0" Brightness="3"/>
  </Particles>
</Effect>
