<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <Particles Burst="1" Life="0.05 0.06" Stamp="star" Size="0.9 1.3">
    <Key Color="1 0.88 0.6" Brightness="5"/>
    <Key Time="1" Size="0.7" Color="1 0.55 0.2 0" Brightness="3"/>
  </Particles>
  <Particles Burst="3" Life="0.05 0.08" Speed="5 13" Spread="9" Size="0.3 0.5" Stretch="0.03">
    <Key Color="1 0.75 0.35" Brightness="4"/>
    <Key Time="1" Size="0.5" Color="1 0.4 0.1 0" Brightness="2"/>
  </Particles>
  <Light Color="1 0.75 0.38" Intensity="2.2" Radius="5" Height="0.1" Seconds="0.07"/>
</Effect>
