<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="4" Life="0.9 1.6" Shape="disc" Extent="0.7 0 0.7" Speed="0.4 0.9" Sway="0.06" Stamp="ring" Size="0.16 0.34">
    <Key Size="0.3" Color="0.7 1 0.5" Brightness="2"/>
    <Key Time="0.9" Color="0.7 1 0.5" Brightness="2"/>
    <Key Time="1" Size="1.6" Color="0.7 1 0.5 0" Brightness="2"/>
  </Particles>
</Effect>
