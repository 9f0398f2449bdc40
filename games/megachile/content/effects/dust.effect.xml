<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="12" Life="0.35 0.7" Shape="ring" Extent="0.3 0 0.3" Offset="0 0.15 0" Speed="0.2 0.6" Outward="1.5 2.6" Drag="3.5" Stamp="smoke" Blend="alpha" Size="0.5 0.8" Spin="60">
    <Key Size="0.5" Color="0.95 0.92 0.9 0.7"/>
    <Key Time="1" Size="1.3" Color="0.9 0.88 0.92 0"/>
  </Particles>
</Effect>
