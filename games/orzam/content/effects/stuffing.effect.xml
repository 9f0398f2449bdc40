<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.05">
  <Particles Burst="6" Life="0.7 1.3" Speed="2 6" Spread="35" Gravity="0 -3 0" Drag="3.5" Stamp="smoke" Blend="alpha" Size="0.25 0.45" Spin="120" Floor="land">
    <Key Color="1 0.98 0.93"/>
    <Key Time="0.7" Color="0.92 0.9 0.86"/>
    <Key Time="1" Color="0.9 0.88 0.84 0"/>
  </Particles>
</Effect>
