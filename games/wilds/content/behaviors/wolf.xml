<?xml version="1.0" encoding="UTF-8"?>
<Behavior Version="1" Sight="11" SightAngle="220" Reach="2.1" Courage="0.55" Memory="6">
  <!-- Quick, and quick to run. Fear is the share of health lost at the last wound, and fades. -->
  <Signal Name="hit"/>
  <Signal Name="alarm"/>
  <State Name="rest">
    <Transition To="chase" When="alarm"/>
    <Transition To="chase" When="hit"/>
    <Transition To="chase" When="remembers"/>
    <Transition To="patrol" After="1.5" Chance="0.06"/>
  </State>
  <State Name="patrol" Steer="path" Speed="1.6">
    <Transition To="chase" When="hit"/>
    <Transition To="chase" When="remembers"/>
    <Transition To="rest" When="arrived"/>
    <Transition To="rest" After="20"/>
  </State>
  <State Name="chase" Steer="path" Speed="5.6">
    <Transition To="flee" When="afraid"/>
    <Transition To="stagger" When="hit"/>
    <Transition To="attack" When="reaches"/>
    <Transition To="patrol" When="!remembers" After="8"/>
  </State>
  <State Name="attack" Steer="face">
    <Transition To="stagger" When="hit"/>
    <Transition To="chase" After="0.9"/>
  </State>
  <State Name="stagger">
    <Transition To="chase" After="0.15"/>
  </State>
  <State Name="flee" Steer="evade" Speed="5.6">
    <Transition To="chase" When="!afraid" After="1.5"/>
  </State>
</Behavior>
