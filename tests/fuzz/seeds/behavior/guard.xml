<Behavior Version="1" Sight="10" SightAngle="90" Courage="0.6" ThinkInterval="0">
  <Signal Name="hit"/>
  <Transition To="flee" When="afraid !hit"/>
  <State Name="roam" Steer="wander" Speed="1">
    <Transition To="flee" When="sees hears" After="0.02" Chance="0.5"/>
  </State>
  <State Name="flee" Steer="evade">
    <Transition To="roam"/>
  </State>
</Behavior>
