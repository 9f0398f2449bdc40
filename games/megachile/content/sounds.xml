<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="music_1" Sound="sounds/music_1.ogg" Group="music" Volume="0.55" Loop="true"/>
  <Cue Name="music_2" Sound="sounds/music_2.ogg" Group="music" Volume="0.5" Loop="true"/>
  <Cue Name="music_3" Sound="sounds/music_3.ogg" Group="music" Volume="0.55" Loop="true"/>
  <Cue Name="win" Sound="sounds/win.ogg" Group="music" Volume="0.8"/>
  <Cue Name="lose" Sound="sounds/lose.ogg" Group="music" Volume="0.7"/>
  <Cue Name="step" Sound="sounds/step.ogg" Volume="0.2" PitchSpread="0.12"/>
  <Cue Name="hop" Sound="sounds/hop.ogg" Volume="0.4" PitchSpread="0.05"/>
  <Cue Name="crouch" Sound="sounds/crouch.ogg" Volume="0.35"/>
  <Cue Name="lock" Sound="sounds/lock.ogg" Volume="0.4" Gap="0.2"/>
  <Cue Name="leap" Sound="sounds/leap.ogg" Volume="0.55"/>
  <Cue Name="land" Sound="sounds/land.ogg" Volume="0.6" PitchSpread="0.06"/>
  <Cue Name="take" Sound="sounds/take.ogg" Volume="0.55"/>
  <Cue Name="drop" Sound="sounds/drop.ogg" Volume="0.6"/>
  <Cue Name="plant" Sound="sounds/plant.ogg" Volume="0.7"/>
  <Cue Name="make" Sound="sounds/make.ogg" Volume="0.7"/>
  <Cue Name="deliver" Sound="sounds/deliver.ogg" Volume="0.7"/>
  <Cue Name="refuse" Sound="sounds/refuse.ogg" Volume="0.5"/>
  <Cue Name="knock" Sound="sounds/knock.ogg" Volume="0.8" PitchSpread="0.03"/>
  <Cue Name="heartbeat" Sound="sounds/heartbeat.ogg" Volume="0.9"/>
  <Cue Name="burn" Sound="sounds/burn.ogg" Volume="0.8"/>
  <Cue Name="roar" Sound="sounds/roar.ogg" Volume="0.6" Loop="true"/>
  <Cue Name="menu_move" Sound="sounds/menu_move.ogg" Group="interface" Volume="0.35"/>
  <Cue Name="menu_accept" Sound="sounds/menu_accept.ogg" Group="interface" Volume="0.5"/>
</Sounds>
