<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="14" Life="0.15 0.35" Speed="4 9" Spread="110" Drag="4" Size="0.07 0.11" Stretch="0.04">
    <Key Color="1 0.95 0.7" Brightness="6"/>
    <Key Time="1" Color="1 0.5 0.1 0" Brightness="3"/>
  </Particles>
  <Particles Burst="1" Life="0.14 0.14" Offset="0 0.4 0" Stamp="star" Size="1.5 1.5">
    <Key Color="1 1 0.9" Brightness="4"/>
    <Key Time="1" Size="0.3" Color="1 0.8 0.5 0"/>
  </Particles>
</Effect>
