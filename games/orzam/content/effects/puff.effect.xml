<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <Particles Burst="9" Life="0.4 0.8" Speed="1 6" Spread="35" Drag="4" Stamp="smoke" Blend="alpha" Size="0.6 1" Spin="90">
    <Key Color="0.75 1 0.45 0.8"/>
    <Key Time="1" Size="2" Color="0.5 0.65 0.45 0"/>
  </Particles>
  <Light Color="0.6 1 0.35" Intensity="3" Radius="6" Seconds="0.2"/>
</Effect>
