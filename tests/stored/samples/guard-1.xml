<?xml version="1.0" encoding="UTF-8"?>
<Behavior Version="1" Sight="12" SightAngle="90" Hearing="2" Muffling="0.5" Reach="1.5" Courage="0.25" Memory="3" ThinkInterval="0.2">
  <Signal Name="hurt"/>
  <Transition To="run" When="hurt afraid"/>
  <State Name="roam" Steer="wander" Speed="1">
    <Transition To="run" When="sees !hears" After="2" Chance="0.75"/>
  </State>
  <State Name="run" Steer="evade"/>
</Behavior>
