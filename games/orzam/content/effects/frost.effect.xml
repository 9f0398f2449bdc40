<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="6" Life="0.8 1.5" Shape="box" Extent="0.6 0.2 1.1" Speed="0.1 0.4" Stamp="star" Size="0.25 0.45" Turn="10">
    <Key Size="0" Color="0.8 0.95 1" Brightness="2"/>
    <Key Time="0.3" Color="0.8 0.95 1" Brightness="2"/>
    <Key Time="1" Size="0" Color="0.6 0.85 1"/>
  </Particles>
</Effect>
