<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="16" Life="0.4 0.7" Shape="box" Extent="0.6 0 0.4" Speed="0.5 1" Gravity="0 2 0" Stamp="flame" Size="0.5 0.8" Stretch="0.12" Dissolve="0.7">
    <Key Size="0.6" Color="1 0.7 0.3 0" Brightness="1.6"/>
    <Key Time="0.2" Color="1 0.5 0.12 0.8" Brightness="1.8"/>
    <Key Time="1" Size="0.45" Color="0.8 0.14 0.02 0"/>
  </Particles>
  <Particles Rate="7" Life="0.9 1.7" Shape="box" Extent="0.6 0 0.4" Speed="1 2.2" Spread="25" Sway="0.1" Size="0.06 0.1" Stretch="0.035">
    <Key Color="1 0.7 0.3" Brightness="7"/>
    <Key Time="1" Size="0.5" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.55 0.2" Intensity="1.2" Radius="3" Height="0.6" Flicker="0.4" HazeRadius="1"/>
</Effect>
