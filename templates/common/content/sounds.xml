<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="shot" Sound="sounds/shot.ogg" Volume="0.25" PitchSpread="0.1"/>
  <Cue Name="pop" Sound="sounds/pop.ogg" Volume="0.6" PitchSpread="0.25"/>
  <Cue Name="hurt" Sound="sounds/hurt.ogg"/>
  <Cue Name="egg" Sound="sounds/egg.ogg"/>
  <Cue Name="won" Sound="sounds/won.ogg" Group="interface"/>
  <Cue Name="lost" Sound="sounds/lost.ogg" Group="interface"/>
  <!-- The engine's own menus play these. -->
  <Cue Name="menu_move" Sound="sounds/pop.ogg" Group="interface" Volume="0.3" Pitch="1.5"/>
  <Cue Name="menu_accept" Sound="sounds/pop.ogg" Group="interface" Volume="0.6"/>
  <Cue Name="menu_join" Sound="sounds/egg.ogg" Group="interface"/>
</Sounds>
