<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="music_box" Sound="sounds/music_box.ogg" Group="music" Volume="0.5" Loop="true"/>
  <Cue Name="music_chase" Sound="sounds/music_chase.ogg" Group="music" Volume="0.5" Loop="true"/>
  <Cue Name="rain" Sound="sounds/rain.ogg" Volume="0.16" Priority="5" Loop="true"/>
  <Cue Name="wind" Sound="sounds/wind.ogg" Volume="0.25" Priority="5" Loop="true"/>
  <Cue Name="focus" Sound="sounds/focus.ogg" Volume="0.4" Priority="5" Loop="true"/>
  <Cue Name="menu_move" Sound="sounds/menu_move.ogg" Group="interface" Volume="0.3"/>
  <Cue Name="menu_accept" Sound="sounds/menu_accept.ogg" Group="interface" Volume="0.5"/>
  <Cue Name="menu_back" Sound="sounds/menu_back.ogg" Group="interface" Volume="0.5"/>
  <Cue Name="jump" Sound="sounds/jump.ogg" Volume="0.3" PitchSpread="0.06"/>
  <Cue Name="land" Sound="sounds/land.ogg" Volume="0.45" PitchSpread="0.06"/>
  <Cue Name="shot" Sound="sounds/shot.ogg" Volume="0.55" PitchSpread="0.06"/>
  <Cue Name="guard_shot" Sound="sounds/guard_shot.ogg" Volume="0.6" PitchSpread="0.06"/>
  <Cue Name="ricochet" Sound="sounds/ricochet.ogg" Volume="0.3" PitchSpread="0.06"/>
  <Cue Name="hit" Sound="sounds/hit.ogg" Volume="0.6" PitchSpread="0.06"/>
  <Cue Name="hurt" Sound="sounds/hurt.ogg" Volume="0.8" PitchSpread="0.06"/>
  <Cue Name="guard_falls" Sound="sounds/guard_falls.ogg" Volume="0.6" PitchSpread="0.06"/>
  <Cue Name="whistle" Sound="sounds/whistle.ogg" Volume="0.3" PitchSpread="0.06"/>
  <Cue Name="splash" Sound="sounds/splash.ogg" Volume="0.7" PitchSpread="0.06"/>
  <Cue Name="launch" Sound="sounds/launch.ogg" Volume="0.8" PitchSpread="0.06"/>
  <Cue Name="blast" Sound="sounds/blast.ogg" Volume="0.9" PitchSpread="0.06"/>
  <Cue Name="arm" Sound="sounds/arm.ogg" Volume="0.5"/>
  <Cue Name="refuse" Sound="sounds/refuse.ogg" Volume="0.3"/>
  <Cue Name="heartbeat" Sound="sounds/heartbeat.ogg" Volume="0.9"/>
  <Cue Name="bell" Sound="sounds/bell.ogg" Volume="0.6"/>
  <Cue Name="gate" Sound="sounds/gate.ogg" Volume="0.5"/>
  <Cue Name="death" Sound="sounds/death.ogg" Volume="0.8"/>
  <Cue Name="checkpoint" Sound="sounds/checkpoint.ogg" Volume="0.5"/>
  <Cue Name="win" Sound="sounds/win.ogg" Volume="0.6"/>
  <Cue Name="switch" Sound="sounds/switch.ogg" Volume="0.16" PitchSpread="0.25" Far="16" Gap="0.08"/>
  <Cue Name="step" Volume="0.22" PitchSpread="0.1">
    <Variant Sound="sounds/step_1.ogg"/>
    <Variant Sound="sounds/step_2.ogg"/>
    <Variant Sound="sounds/step_3.ogg"/>
  </Cue>
</Sounds>
