<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <!-- Motes drawn in toward the machine -->
  <Particles Rate="26" Life="0.7 1" Shape="sphere" Extent="1.9 1 1.9" Outward="-1.9 -1.3" Size="0.08 0.15" Stretch="0.12">
    <Key Color="0.8 0.6 1 0" Brightness="3"/>
    <Key Time="0.5" Color="0.8 0.6 1" Brightness="4"/>
    <Key Time="1" Size="0.5" Color="1 0.9 1 0" Brightness="4"/>
  </Particles>
  <!-- Waves that leave it -->
  <Particles Rate="1" Life="1.2 1.2" Stamp="ring" Facing="ground" Size="4 4">
    <Key Size="0.15" Color="0.8 0.6 1 0.6" Brightness="1.5"/>
    <Key Time="1" Color="0.8 0.6 1 0" Brightness="1.5"/>
  </Particles>
</Effect>
