<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="2">
  <Particles Rate="14" Life="1.4 2.4" Shape="ring" Extent="1.1 0 1.1" Offset="0 0.2 0" Speed="0.7 1.4" Texture="images/star.png" Blend="alpha" Size="0.25 0.45" Spin="90">
    <Key Size="0" Brightness="1.5"/>
    <Key Time="0.15" Brightness="1.5"/>
    <Key Time="0.7" Size="0.8" Brightness="1.3"/>
    <Key Time="1" Size="0"/>
  </Particles>
</Effect>
