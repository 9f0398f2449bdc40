<?xml version="1.0" encoding="UTF-8"?>
<Effect Version="1" Seconds="0.1">
  <!-- Drops that fly on along the shot, fall, and report where they land. -->
  <Particles Burst="25" Life="2 2" Speed="2 5" Spread="22" Gravity="0 -9.8 0" Stamp="disc" Blend="lit" Size="0.04 0.1" Stretch="0.02" Floor="land">
    <Key Color="1 1 1"/>
  </Particles>
</Effect>
