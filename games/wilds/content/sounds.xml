<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <Cue Name="music" Sound="sounds/music.ogg" Group="music" Volume="0.5" Loop="true"/>
  <Cue Name="music_battle" Sound="sounds/music_battle.ogg" Group="music" Volume="0.5" Loop="true"/>
  <Cue Name="birds" Sound="sounds/birds.ogg" Volume="0.25" Priority="5" Loop="true"/>
  <Cue Name="rain" Sound="sounds/rain.ogg" Volume="0.35" Priority="5" Loop="true"/>
  <Cue Name="wind" Sound="sounds/wind.ogg" Volume="0.6" Priority="5" Loop="true"/>
  <Cue Name="menu_move" Sound="sounds/menu_move.ogg" Group="interface" Volume="0.3"/>
  <Cue Name="menu_accept" Sound="sounds/menu_accept.ogg" Group="interface" Volume="0.5"/>
  <Cue Name="menu_back" Sound="sounds/menu_back.ogg" Group="interface" Volume="0.5"/>
  <Cue Name="swing" Volume="0.5" PitchSpread="0.1">
    <Variant Sound="sounds/swing_1.ogg"/>
    <Variant Sound="sounds/swing_2.ogg"/>
    <Variant Sound="sounds/swing_3.ogg"/>
  </Cue>
  <Cue Name="hit" Volume="0.7" PitchSpread="0.1" Gap="0.05">
    <Variant Sound="sounds/hit_1.ogg"/>
    <Variant Sound="sounds/hit_2.ogg"/>
    <Variant Sound="sounds/hit_3.ogg"/>
  </Cue>
  <Cue Name="step" Volume="0.14" PitchSpread="0.15">
    <Variant Sound="sounds/step_1.ogg"/>
    <Variant Sound="sounds/step_2.ogg"/>
    <Variant Sound="sounds/step_3.ogg"/>
  </Cue>
  <Cue Name="splash" Volume="0.25" PitchSpread="0.15">
    <Variant Sound="sounds/splash_1.ogg"/>
    <Variant Sound="sounds/splash_2.ogg"/>
  </Cue>
  <Cue Name="cast" Sound="sounds/cast.ogg" Volume="0.6"/>
  <Cue Name="blast" Sound="sounds/blast.ogg" PitchSpread="0.1" Near="10"/>
  <Cue Name="slam" Sound="sounds/slam.ogg" PitchSpread="0.1"/>
  <Cue Name="hurt" Sound="sounds/hurt.ogg" Volume="0.7" PitchSpread="0.06" Priority="4"/>
  <Cue Name="boar" Sound="sounds/boar.ogg" Volume="0.55" PitchSpread="0.12" Limit="3"/>
  <Cue Name="wolf" Sound="sounds/wolf.ogg" Volume="0.55" PitchSpread="0.12" Limit="3"/>
  <Cue Name="troll" Sound="sounds/troll.ogg" Volume="0.55" PitchSpread="0.12" Limit="3"/>
  <Cue Name="yelp" Sound="sounds/yelp.ogg" Volume="0.55" PitchSpread="0.12" Limit="3"/>
  <Cue Name="ambush" Sound="sounds/ambush.ogg" Volume="0.6" Priority="6"/>
  <Cue Name="heart" Sound="sounds/heart.ogg" Volume="0.6" Priority="6"/>
  <Cue Name="shrine" Sound="sounds/shrine.ogg" Volume="0.6" Priority="6"/>
  <Cue Name="win" Sound="sounds/win.ogg" Volume="0.6" Priority="6"/>
  <Cue Name="lose" Sound="sounds/lose.ogg" Volume="0.6" Priority="6"/>
</Sounds>
