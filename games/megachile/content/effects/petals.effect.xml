<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="1">
  <!-- Petals -->
  <Particles Rate="50" Life="2 3" Shape="box" Extent="4 0.5 2" Offset="0 3.6 -1" Speed="-1.8 -1" Spread="25" Stamp="disc" Blend="alpha" Size="0.06 0.11" Stretch="0.025">
    <Key Size="0" Color="1 0.65 0.8"/>
    <Key Time="0.1" Color="1 0.6 0.78"/>
    <Key Time="0.9" Color="1 0.9 0.95"/>
    <Key Time="1" Size="0" Color="1 0.9 0.95"/>
  </Particles>
  <!-- Stars -->
  <Particles Rate="10" Life="1 1.8" Shape="ball" Extent="3 1.5 2" Offset="0 1.8 -1" Speed="0.2 0.6" Texture="images/star.png" Blend="alpha" Size="0.15 0.3" Spin="120">
    <Key Size="0" Brightness="1.4"/>
    <Key Time="0.3" Brightness="1.4"/>
    <Key Time="1" Size="0"/>
  </Particles>
</Effect>
