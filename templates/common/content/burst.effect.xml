<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <Particles Burst="14" Life="0.3 0.6" Speed="3 7" Spread="70" Gravity="0 -14 0" Stamp="disc" Blend="alpha" Size="0.15 0.35" Floor="land">
    <Key Color="1 0.4 0.4" Brightness="1.5"/>
    <Key Time="1" Size="0.3" Color="1 0.3 0.3"/>
  </Particles>
</Effect>
