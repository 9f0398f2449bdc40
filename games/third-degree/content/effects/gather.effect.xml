<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1">
  <Particles Rate="160" Life="0.4 0.4" Shape="sphere" Extent="2.2 2.2 2.2" Outward="-5 -5" Size="0.06 0.1" Stretch="0.05">
    <Key Color="0.5 0.4 1 0" Brightness="3"/>
    <Key Time="0.7" Color="0.3 0.85 1" Brightness="5"/>
    <Key Time="1" Color="0.8 1 1" Brightness="6"/>
  </Particles>
  <Light Color="0.3 0.8 1" Intensity="2.5" Radius="6" Flicker="0.3"/>
</Effect>
