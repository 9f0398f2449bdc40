<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="50" Life="0.5 0.9" Shape="disc" Extent="0.4 0 0.4" Speed="4 9" Spread="22" Gravity="0 -16 0" Blend="alpha" Size="0.12 0.3" Stretch="0.03">
    <Key Color="0.6 0.75 0.85 0.8"/>
    <Key Time="1" Color="0.6 0.75 0.85 0"/>
  </Particles>
</Effect>
