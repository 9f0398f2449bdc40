<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.8">
  <Particles Burst="1" Life="0.9 0.9" Offset="0 0.6 0" Stamp="ring" Facing="ground" Size="20 20">
    <Key Size="0.05" Color="1 0.8 0.35" Brightness="3"/>
    <Key Time="1" Color="1 0.6 0.2 0"/>
  </Particles>
  <Particles Rate="120" Life="1 2.2" Shape="disc" Extent="4 0 4" Offset="0 0.3 0" Speed="1 4" Drag="0.6" Sway="0.25" Stamp="star" Size="0.25 0.55">
    <Key Color="1 0.85 0.4" Brightness="5"/>
    <Key Time="1" Size="0.3" Color="1 0.6 0.2 0" Brightness="2"/>
  </Particles>
  <Light Color="1 0.8 0.4" Intensity="3" Radius="14" Height="3" Seconds="0.8"/>
</Effect>
