<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="build" Sound="ping.wav" Pitch="0.6"/>
  <Cue Name="shot" Sound="ping.wav" Volume="0.15" Pitch="2" PitchSpread="0.1"/>
  <Cue Name="breach" Sound="ping.wav" Pitch="0.3"/>
</Sounds>
