<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <Particles Burst="1" Life="0.07 0.07" Stamp="star" Size="0.7 1">
    <Key Color="1 0.9 0.7" Brightness="5"/>
    <Key Time="1" Size="0.5" Color="1 0.6 0.25 0" Brightness="3"/>
  </Particles>
  <Particles Burst="4" Life="0.25 0.55" Speed="3 9" Spread="28" Gravity="0 -11 0" Drag="1.3" Size="0.07 0.11" Stretch="0.045" Floor="bounce" LightRadius="1.4" LightIntensity="0.7">
    <Key Color="1 0.9 0.62" Brightness="9"/>
    <Key Time="1" Size="0.6" Color="1 0.3 0.05 0" Brightness="3"/>
  </Particles>
</Effect>
