<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1">
  <Particles Rate="2.5" Life="3.5 5" Speed="0.5 0.8" Spread="10" Gravity="0.2 0 0" Stamp="smoke" Blend="alpha" Size="0.7 1" Spin="15">
    <Key Size="0.4" Color="0.3 0.34 0.4 0"/>
    <Key Time="0.15" Color="0.3 0.34 0.4 0.35"/>
    <Key Time="1" Size="2.6" Color="0.25 0.3 0.36 0"/>
  </Particles>
</Effect>
