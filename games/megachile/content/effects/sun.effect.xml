<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <!-- Flames -->
  <Particles Rate="130" Life="1 1.8" Shape="sphere" Extent="5.7 5.7 5.7" Outward="0.6 1.5" Stamp="flame" Size="2 3.2" Spin="30" Dissolve="0.6" Fringe="1">
    <Key Size="0.6" Color="1 0.7 0.2 0" Brightness="1.3"/>
    <Key Time="0.25" Color="1 0.55 0.1 0.8" Brightness="1.3"/>
    <Key Time="1" Size="0.6" Color="1 0.25 0.05 0"/>
  </Particles>
  <!-- Embers -->
  <Particles Rate="30" Life="1.2 2.4" Shape="sphere" Extent="6 6 6" Outward="1.5 3.5" Drag="0.4" Size="0.2 0.4" Stretch="0.1">
    <Key Color="1 0.75 0.3" Brightness="4"/>
    <Key Time="1" Size="0.5" Color="1 0.3 0.05 0" Brightness="2"/>
  </Particles>
</Effect>
