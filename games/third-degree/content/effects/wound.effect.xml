<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="22" Life="0.25 0.5" Shape="ball" Extent="0.15 0.25 0.15" Outward="1.5 5" Gravity="0 -9 0" Size="0.08 0.16" Stretch="0.03">
    <Key Color="1 0.25 0.15" Brightness="4"/>
    <Key Time="1" Color="0.8 0.05 0.05 0" Brightness="2"/>
  </Particles>
</Effect>
