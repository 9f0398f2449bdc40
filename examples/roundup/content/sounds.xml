<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="spark" Sound="ping.wav"/>
  <Cue Name="blast" Sound="ping.wav" Pitch="0.3"/>
  <Cue Name="menu_move" Sound="ping.wav" Group="interface" Volume="0.2" Pitch="1.5"/>
  <Cue Name="menu_accept" Sound="ping.wav" Group="interface" Volume="0.5"/>
</Sounds>
