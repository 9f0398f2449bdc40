<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="3" Life="0.5 0.9" Speed="1 3" Spread="15" Gravity="0 1.2 0" Drag="4" Stamp="smoke" Blend="lit" Size="0.3 0.45">
    <Key Size="0.5" Color="0.8 0.8 0.8 0.4"/>
    <Key Time="1" Size="2" Color="0.8 0.8 0.8 0"/>
  </Particles>
  <Particles Burst="5" Life="0.05 0.09" Speed="0 7" Spread="10" Stamp="star" Size="0.4 0.7">
    <Key Color="1 0.75 0.3" Brightness="6"/>
    <Key Time="1" Size="0.4" Color="1 0.4 0.1 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.7 0.3" Intensity="4" Radius="5" Seconds="0.1"/>
</Effect>
