<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <Particles Burst="10" Life="0.3 0.55" Speed="1.5 4" Spread="80" Drag="3" Stamp="star" Size="0.25 0.5">
    <Key Color="1 1 0.85" Brightness="3"/>
    <Key Time="1" Size="0.3" Color="1 0.9 0.5 0" Brightness="2"/>
  </Particles>
</Effect>
