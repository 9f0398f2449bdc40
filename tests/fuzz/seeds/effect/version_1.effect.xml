<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="3">
  <Particles Rate="5" Burst="2" Delay="0.5" Life="1 2" Shape="box" Extent="1 2 3" Offset="0 1 0" Speed="1 2" Spread="30" Outward="0 1" Gravity="0 -9 0" Drag="0.5" Wind="1" Sway="0.1" SwayRate="2" Stamp="star" Columns="2" Rows="3" Animated="true" Blend="lit" Facing="ground" Size="1 2" Turn="45" Spin="90" Stretch="0.1" Softness="0.2" Dissolve="0.3" Fringe="0.4" Floor="bounce" Bounce="0.6" LightRadius="2" LightIntensity="3" LightShare="0.5">
    <Key Time="0.25" Size="2" Color="1 0.5 0 0.5" Brightness="4"/>
  </Particles>
  <Light Color="1 0 0" Intensity="2" Radius="7" Height="1" Flicker="0.5" Seconds="2" HazeRadius="1.5"/>
</Effect>
