<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2.3">
  <Particles Burst="1" Life="0.12 0.12" Stamp="star" Size="1.2 1.5">
    <Key Color="0.8 0.9 1" Brightness="5"/>
    <Key Time="1" Size="0.5" Color="0.5 0.7 1 0" Brightness="3"/>
  </Particles>
  <Particles Burst="14" Life="0.4 0.9" Speed="1.5 4.5" Spread="70" Gravity="0 -10 0" Drag="1" Size="0.06 0.1" Stretch="0.045" Floor="bounce">
    <Key Color="0.85 0.95 1" Brightness="7"/>
    <Key Time="1" Size="0.6" Color="0.3 0.5 1 0" Brightness="3"/>
  </Particles>
  <Light Color="0.6 0.8 1" Intensity="2" Radius="3.5" Flicker="0.6" Seconds="0.3"/>
</Effect>
