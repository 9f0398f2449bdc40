<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="3" Life="1.5 2.5" Shape="ball" Extent="0.5 0.25 0.5" Speed="0.05 0.3" Spread="180" Sway="0.3" SwayRate="1.4" Stamp="disc" Blend="alpha" Size="0.06 0.09">
    <Key Size="0" Color="0.8 0.9 0.5"/>
    <Key Time="0.15" Color="0.8 0.9 0.5"/>
    <Key Time="0.85" Color="0.8 0.9 0.5"/>
    <Key Time="1" Size="0" Color="0.8 0.9 0.5"/>
  </Particles>
</Effect>
