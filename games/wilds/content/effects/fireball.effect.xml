<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1">
  <Particles Rate="130" Life="0.2 0.42" Shape="ball" Extent="0.14 0.14 0.14" Outward="0.2 0.8" Gravity="0 3 0" Stamp="flame" Blend="alpha" Size="0.7 1" Dissolve="0.6" Fringe="1">
    <Key Color="1 0.85 0.35" Brightness="3"/>
    <Key Time="0.4" Size="0.75" Color="1 0.55 0.08" Brightness="1.8"/>
    <Key Time="1" Size="0.25" Color="0.9 0.25 0.04 0.2"/>
  </Particles>
  <Particles Rate="50" Life="0.3 0.8" Shape="ball" Extent="0.2 0.2 0.2" Outward="0.5 2.5" Gravity="0 -2 0" Size="0.06 0.11">
    <Key Color="1 0.7 0.2" Brightness="6"/>
    <Key Time="1" Color="1 0.2 0.05 0" Brightness="3"/>
  </Particles>
  <Light Color="1 0.55 0.2" Intensity="5" Radius="6" Height="0.4" Flicker="0.2"/>
</Effect>
