<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1">
  <Particles Rate="34" Life="0.4 0.7" Shape="disc" Extent="0.2 0 0.2" Speed="0.3 0.8" Gravity="0 2 0" Stamp="flame" Blend="alpha" Size="0.4 0.6" Dissolve="0.7" Fringe="1">
    <Key Size="0.7" Color="1 0.8 0.3" Brightness="3"/>
    <Key Time="1" Size="0.3" Color="0.9 0.3 0.04 0.3"/>
  </Particles>
</Effect>
