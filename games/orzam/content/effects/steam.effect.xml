<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="4" Life="1.3 2" Shape="disc" Extent="0.3 0 0.3" Offset="0 0.2 0" Speed="0.9 1.4" Spread="14" Drag="0.4" Stamp="smoke" Blend="alpha" Size="0.7 1" Spin="40" Softness="0.3" Dissolve="0.3">
    <Key Size="0.5" Color="0.8 0.8 0.86 0"/>
    <Key Time="0.2" Color="0.7 0.7 0.78 0.3"/>
    <Key Time="1" Size="1.9" Color="0.55 0.55 0.66 0"/>
  </Particles>
</Effect>
