<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1">
  <Particles Rate="260" Life="0.2 0.5" Shape="ball" Extent="0.14 0.14 0.14" Outward="0.2 1.2" Gravity="0 3 0" Stamp="flame" Blend="alpha" Size="0.55 0.9" Dissolve="0.6" Fringe="1">
    <Key Size="0.7" Color="1 0.85 0.4" Brightness="4"/>
    <Key Time="0.35" Color="1 0.52 0.08" Brightness="2.4"/>
    <Key Time="1" Size="0.3" Color="0.9 0.22 0.04 0.2"/>
  </Particles>
  <Particles Rate="110" Life="0.4 1" Shape="ball" Extent="0.2 0.2 0.2" Outward="0.5 3" Gravity="0 -4 0" Size="0.05 0.1">
    <Key Color="1 0.7 0.2" Brightness="7"/>
    <Key Time="1" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.5 0.18" Intensity="4" Radius="9" Flicker="0.2"/>
</Effect>
