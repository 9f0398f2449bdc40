<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.2">
  <Particles Burst="1" Life="0.45 0.45" Stamp="ring" Size="4 4">
    <Key Size="0.1" Color="1 0.9 0.5" Brightness="2"/>
    <Key Time="1" Color="1 0.8 0.3 0"/>
  </Particles>
  <Particles Burst="26" Life="0.6 1.2" Shape="sphere" Extent="0.2 0.2 0.2" Outward="3 7" Drag="3" Texture="images/star.png" Blend="alpha" Size="0.25 0.5" Spin="200">
    <Key Color="1 0.95 0.6" Brightness="1.6"/>
    <Key Time="0.6" Size="0.8" Color="1 0.9 0.5" Brightness="1.3"/>
    <Key Time="1" Size="0" Color="1 0.9 0.5"/>
  </Particles>
</Effect>
