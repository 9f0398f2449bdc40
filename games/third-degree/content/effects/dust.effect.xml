<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="7" Life="0.3 0.55" Shape="ring" Extent="0.2 0 0.2" Offset="0 0.1 0" Speed="0.2 0.6" Outward="1.5 2.5" Drag="4" Stamp="smoke" Blend="lit" Size="0.4 0.6">
    <Key Size="0.5" Color="0.7 0.7 0.7 0.5"/>
    <Key Time="1" Size="1.4" Color="0.7 0.7 0.7 0"/>
  </Particles>
</Effect>
