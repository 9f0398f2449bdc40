<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <!-- Speed over drag is how far they get: 7 m. -->
  <Particles Burst="2200" Life="0.6 0.85" Shape="sphere" Extent="0.3 0.3 0.3" Outward="31 35" Drag="5" Size="0.035 0.1" Stretch="0.012">
    <Key Color="0.4 0.9 1" Brightness="5"/>
    <Key Time="0.45" Color="0.25 0.8 1" Brightness="5"/>
    <Key Time="1" Color="0.6 0.3 1 0" Brightness="3"/>
  </Particles>
  <Light Color="0.3 0.8 1" Intensity="5" Radius="11" Seconds="0.6"/>
</Effect>
