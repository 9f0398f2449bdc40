<?xml version="1.0" encoding="UTF-8"?>
<Behavior Version="1" Sight="7" SightAngle="110" Reach="1.2" Memory="3">
  <State Name="stroll" Steer="wander" Speed="1.2">
    <Transition To="hunt" When="sees"/>
    <Transition To="hunt" When="hears"/>
    <Transition To="rest" After="4" Chance="0.05"/>
  </State>
  <State Name="rest">
    <Transition To="hunt" When="remembers"/>
    <Transition To="stroll" After="2"/>
  </State>
  <State Name="hunt" Steer="flow" Speed="3.2">
    <Transition To="scold" When="reaches"/>
    <Transition To="stroll" When="!remembers"/>
  </State>
  <State Name="scold" Steer="face">
    <Transition To="hunt" When="!reaches" After="0.5"/>
  </State>
</Behavior>
