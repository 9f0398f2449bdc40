<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="music" Sound="sounds/music.ogg" Group="music" Volume="0.6" Loop="true"/>
  <Cue Name="menu_accept" Sound="sounds/click.ogg" Group="interface"/>
  <Cue Name="menu_move" Sound="sounds/click.ogg" Group="interface" Volume="0.3" Pitch="1.5"/>
  <Cue Name="throw" Sound="sounds/throw.ogg" Volume="0.7" PitchSpread="0.1"/>
  <Cue Name="pop" PitchSpread="0.05">
    <Variant Sound="sounds/pop_1.ogg"/>
    <Variant Sound="sounds/pop_2.ogg"/>
    <Variant Sound="sounds/pop_3.ogg"/>
  </Cue>
  <Cue Name="gold" Sound="sounds/gold.ogg"/>
  <Cue Name="bomb" Sound="sounds/bomb.ogg"/>
  <Cue Name="miss" Sound="sounds/miss.ogg"/>
  <Cue Name="wave" Sound="sounds/wave.ogg"/>
  <Cue Name="win" Sound="sounds/win.ogg"/>
  <Cue Name="lose" Sound="sounds/lose.ogg"/>
</Sounds>
