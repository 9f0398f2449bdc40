<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="ping" Sound="ping.wav" PitchSpread="0.15" Near="3" Far="20"/>
  <Cue Name="bee" Sound="buzz.wav" Near="2" Far="12" Loop="true"/>
  <Cue Name="menu_move" Sound="ping.wav" Group="interface" Volume="0.2" Pitch="1.5"/>
  <Cue Name="menu_accept" Sound="ping.wav" Group="interface" Volume="0.5"/>
  <Cue Name="menu_join" Sound="ping.wav" Group="interface" Pitch="0.75"/>
</Sounds>
