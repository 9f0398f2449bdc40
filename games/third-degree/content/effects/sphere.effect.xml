<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <!-- Speed over drag is how far they get: 7 m. -->
  <Particles Burst="1500" Life="0.6 0.85" Shape="sphere" Extent="0.3 0.3 0.3" Outward="33 34" Drag="5" Size="0.08 0.16" Stretch="0.018">
    <Key Color="0.7 1 1" Brightness="6"/>
    <Key Time="0.45" Color="0.25 0.8 1" Brightness="5"/>
    <Key Time="1" Color="0.6 0.3 1 0" Brightness="3"/>
  </Particles>
  <Light Color="0.3 0.8 1" Intensity="5" Radius="11" Seconds="0.6"/>
</Effect>
