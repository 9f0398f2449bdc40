<?xml version="1.0" encoding="UTF-8"?>
<Behavior Version="1" Sight="11" SightAngle="220" Reach="2.7" Courage="0.82" Memory="6">
  <!-- No blow staggers it, and it flees only at the very last. -->
  <Signal Name="hit"/>
  <Signal Name="alarm"/>
  <State Name="rest">
    <Transition To="chase" When="alarm"/>
    <Transition To="chase" When="hit"/>
    <Transition To="chase" When="remembers"/>
    <Transition To="patrol" After="1.5" Chance="0.06"/>
  </State>
  <State Name="patrol" Steer="path" Speed="1.2">
    <Transition To="chase" When="hit"/>
    <Transition To="chase" When="remembers"/>
    <Transition To="rest" When="arrived"/>
    <Transition To="rest" After="20"/>
  </State>
  <State Name="chase" Steer="path" Speed="3.3">
    <Transition To="flee" When="afraid"/>
    <Transition To="attack" When="reaches"/>
    <Transition To="patrol" When="!remembers" After="8"/>
  </State>
  <State Name="attack" Steer="face">
    <Transition To="chase" After="1.6"/>
  </State>
  <State Name="stagger">
    <Transition To="chase" After="0.15"/>
  </State>
  <State Name="flee" Steer="evade" Speed="3.3">
    <Transition To="chase" When="!afraid" After="1.5"/>
  </State>
</Behavior>
