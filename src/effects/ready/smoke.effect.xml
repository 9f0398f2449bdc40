<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="11" Life="2.4 3.6" Shape="disc" Extent="0.18 0 0.18" Offset="0 0.15 0" Speed="0.8 1.3" Spread="14" Gravity="0 0.35 0" Drag="0.5" Wind="1" Sway="0.16" SwayRate="0.3" Stamp="smoke" Blend="lit" Size="0.8 1.15" Spin="35" Softness="0.4" Dissolve="0.3">
    <Key Size="0.45" Color="0.75 0.75 0.77 0"/>
    <Key Time="0.08" Size="0.75" Color="0.75 0.75 0.77 0.75"/>
    <Key Time="0.5" Size="1.6" Color="0.82 0.82 0.84 0.4"/>
    <Key Time="1" Size="2.5" Color="0.88 0.88 0.9 0"/>
  </Particles>
</Effect>
