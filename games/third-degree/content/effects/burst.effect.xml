<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.2">
  <Particles Burst="44" Life="0.35 0.7" Shape="ball" Extent="0.3 0.08 0.3" Offset="0 0.3 0" Speed="0.5 2" Outward="3 10" Drag="4.5" Gravity="0 5 0" Stamp="flame" Blend="alpha" Size="0.7 1.2" Dissolve="0.8" Fringe="1">
    <Key Size="0.6" Color="1 0.85 0.4" Brightness="4"/>
    <Key Time="0.35" Color="1 0.55 0.1" Brightness="2.4"/>
    <Key Time="1" Size="0.6" Color="0.9 0.25 0.04 0.2"/>
  </Particles>
  <Particles Burst="50" Life="0.6 1.3" Speed="4 10" Spread="75" Gravity="0 -9 0" Drag="1" Size="0.05 0.09" Stretch="0.03">
    <Key Color="1 0.75 0.25" Brightness="7"/>
    <Key Time="1" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.5 0.18" Intensity="7" Radius="9" Height="1" Seconds="0.7" HazeRadius="1.6"/>
</Effect>
