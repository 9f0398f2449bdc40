<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1">
  <Particles Rate="26" Life="1.4 2.4" Shape="box" Extent="2 0.1 1.2" Speed="0.6 1.5" Sway="0.15" SwayRate="0.5" Size="0.06 0.14">
    <Key Color="0.7 0.45 1 0" Brightness="5"/>
    <Key Time="0.2" Color="0.7 0.45 1" Brightness="5"/>
    <Key Time="1" Color="0.7 0.45 1 0" Brightness="3"/>
  </Particles>
</Effect>
