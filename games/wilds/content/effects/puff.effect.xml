<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <Particles Burst="12" Life="0.5 0.9" Shape="disc" Extent="0.5 0 0.5" Offset="0 0.5 0" Speed="0.4 1.8" Outward="1 3.5" Drag="3" Stamp="smoke" Blend="lit" Size="0.8 1.3" Spin="60" Softness="0.3">
    <Key Size="0.7" Color="0.9 0.88 0.82 0.8"/>
    <Key Time="1" Size="1.5" Color="0.9 0.88 0.82 0"/>
  </Particles>
</Effect>
