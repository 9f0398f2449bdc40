<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="full" Sound="a.ogg" Group="music" Volume="2" Pitch="0.5" PitchSpread="0.25" Near="3" Far="9" Priority="7" Limit="2" Gap="0.125" Loop="true">
    <Variant Sound="b.ogg"/>
  </Cue>
  <Cue Name="bare" Sound="a.ogg"/>
</Sounds>
