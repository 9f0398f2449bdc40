<?xml version="1.0" encoding="UTF-8"?>
<Sounds Version="1">
  <!-- Weapons -->
  <Cue Name="pistol" Volume="0.6" PitchSpread="0.06" Priority="6">
    <Variant Sound="sounds/pistol_1.ogg"/>
    <Variant Sound="sounds/pistol_2.ogg"/>
  </Cue>
  <Cue Name="uzi" Volume="0.45" PitchSpread="0.06" Priority="6">
    <Variant Sound="sounds/uzi_1.ogg"/>
    <Variant Sound="sounds/uzi_2.ogg"/>
  </Cue>
  <Cue Name="shotgun" Volume="0.8" PitchSpread="0.04" Priority="6" Sound="sounds/shotgun.ogg"/>
  <Cue Name="garand" Volume="0.8" PitchSpread="0.04" Priority="6" Sound="sounds/garand.ogg"/>
  <Cue Name="m4" Volume="0.6" PitchSpread="0.05" Priority="6">
    <Variant Sound="sounds/m4_1.ogg"/>
    <Variant Sound="sounds/m4_2.ogg"/>
  </Cue>
  <Cue Name="minigun" Volume="0.5" PitchSpread="0.06" Priority="6">
    <Variant Sound="sounds/minigun_1.ogg"/>
    <Variant Sound="sounds/minigun_2.ogg"/>
  </Cue>
  <Cue Name="empty" Volume="0.5" PitchSpread="0.03" Priority="6" Sound="sounds/empty.ogg"/>
  <Cue Name="reload" Volume="0.55" PitchSpread="0.03" Priority="6" Sound="sounds/reload.ogg"/>
  <Cue Name="ricochet" Volume="0.2" PitchSpread="0.15" Priority="1" Limit="4" Gap="0.05">
    <Variant Sound="sounds/ricochet_1.ogg"/>
    <Variant Sound="sounds/ricochet_2.ogg"/>
    <Variant Sound="sounds/ricochet_3.ogg"/>
  </Cue>
  <Cue Name="cannon_fire" Volume="0.8" PitchSpread="0.08" Priority="4" Limit="4" Gap="0.05" Sound="sounds/cannon_fire.ogg"/>
  <Cue Name="cannon_hit" Volume="0.4" PitchSpread="0.1" Priority="2" Limit="4" Gap="0.05">
    <Variant Sound="sounds/cannon_hit_1.ogg"/>
    <Variant Sound="sounds/cannon_hit_2.ogg"/>
  </Cue>
  <Cue Name="explosion" Volume="1" PitchSpread="0.1" Priority="7" Sound="sounds/explosion.ogg"/>
  <!-- Bears -->
  <Cue Name="bear_moan" Volume="0.4" PitchSpread="0.15" Priority="1" Limit="4" Gap="0.25">
    <Variant Sound="sounds/bear_moan_1.ogg"/>
    <Variant Sound="sounds/bear_moan_2.ogg"/>
    <Variant Sound="sounds/bear_moan_3.ogg"/>
  </Cue>
  <Cue Name="bear_death" Volume="0.55" PitchSpread="0.15" Priority="3" Limit="4" Gap="0.05">
    <Variant Sound="sounds/bear_death_1.ogg"/>
    <Variant Sound="sounds/bear_death_2.ogg"/>
  </Cue>
  <Cue Name="bear_small_moan" Volume="0.35" PitchSpread="0.12" Priority="1" Limit="4" Gap="0.25">
    <Variant Sound="sounds/bear_small_moan_1.ogg"/>
    <Variant Sound="sounds/bear_small_moan_2.ogg"/>
    <Variant Sound="sounds/bear_small_moan_3.ogg"/>
  </Cue>
  <Cue Name="bear_small_death" Volume="0.5" PitchSpread="0.12" Priority="3" Limit="4" Gap="0.05">
    <Variant Sound="sounds/bear_small_death_1.ogg"/>
    <Variant Sound="sounds/bear_small_death_2.ogg"/>
  </Cue>
  <Cue Name="bear_big_moan" Volume="0.75" PitchSpread="0.08" Priority="4" Limit="4" Gap="0.25">
    <Variant Sound="sounds/bear_big_moan_1.ogg"/>
    <Variant Sound="sounds/bear_big_moan_2.ogg"/>
    <Variant Sound="sounds/bear_big_moan_3.ogg"/>
  </Cue>
  <Cue Name="bear_big_death" Volume="0.9" PitchSpread="0.08" Priority="5" Limit="4" Gap="0.05">
    <Variant Sound="sounds/bear_big_death_1.ogg"/>
    <Variant Sound="sounds/bear_big_death_2.ogg"/>
  </Cue>
  <Cue Name="bite" Volume="0.7" PitchSpread="0.12" Priority="5" Limit="4" Gap="0.05">
    <Variant Sound="sounds/bite_1.ogg"/>
    <Variant Sound="sounds/bite_2.ogg"/>
    <Variant Sound="sounds/bite_3.ogg"/>
  </Cue>
  <Cue Name="hit" Volume="0.45" PitchSpread="0.15" Priority="2" Limit="4" Gap="0.05">
    <Variant Sound="sounds/hit_1.ogg"/>
    <Variant Sound="sounds/hit_2.ogg"/>
    <Variant Sound="sounds/hit_3.ogg"/>
  </Cue>
  <!-- Monkeys -->
  <Cue Name="monkey_hurt" Volume="0.5" PitchSpread="0.08" Priority="8" Gap="0.3">
    <Variant Sound="sounds/monkey_hurt_1.ogg"/>
    <Variant Sound="sounds/monkey_hurt_2.ogg"/>
    <Variant Sound="sounds/monkey_hurt_3.ogg"/>
  </Cue>
  <Cue Name="monkey_death" Volume="0.7" Priority="9" Sound="sounds/monkey_death.ogg"/>
  <Cue Name="monkey_cheer" Volume="0.5" PitchSpread="0.06" Priority="8" Sound="sounds/monkey_cheer.ogg"/>
  <Cue Name="scooter" Volume="0.12" Priority="7" Loop="true" Sound="sounds/scooter.flac"/>
  <!-- Things -->
  <Cue Name="pickup" Volume="0.5" Priority="6" Sound="sounds/pickup.ogg"/>
  <Cue Name="pickup_health" Volume="0.5" Priority="6" Sound="sounds/pickup_health.ogg"/>
  <Cue Name="pickup_ammunition" Volume="0.5" Priority="6" Sound="sounds/pickup_ammunition.ogg"/>
  <Cue Name="pickup_weapon" Volume="0.5" Priority="6" Sound="sounds/pickup_weapon.ogg"/>
  <Cue Name="pickup_key" Volume="0.5" Priority="6" Sound="sounds/pickup_key.ogg"/>
  <Cue Name="door" Volume="0.5" Priority="6" Sound="sounds/door.ogg"/>
  <Cue Name="door_locked" Volume="0.5" Priority="6" Sound="sounds/door_locked.ogg"/>
  <Cue Name="siren" Volume="0.35" Priority="7" Sound="sounds/siren.ogg"/>
  <Cue Name="lift" Volume="0.5" Priority="6" Sound="sounds/lift.ogg"/>
  <!-- Menus and music -->
  <Cue Name="menu_move" Volume="0.4" Priority="9" Group="interface" Sound="sounds/menu_move.ogg"/>
  <Cue Name="menu_accept" Volume="0.4" Priority="9" Group="interface" Sound="sounds/menu_accept.ogg"/>
  <Cue Name="menu_back" Volume="0.4" Priority="9" Group="interface" Sound="sounds/menu_back.ogg"/>
  <Cue Name="menu_join" Volume="0.4" Priority="9" Group="interface" Sound="sounds/menu_join.ogg"/>
  <Cue Name="win" Volume="0.7" Priority="10" Group="interface" Sound="sounds/win.ogg"/>
  <Cue Name="lose" Volume="0.7" Priority="10" Group="interface" Sound="sounds/lose.ogg"/>
  <Cue Name="music" Volume="0.5" Priority="10" Group="music" Loop="true" Sound="sounds/music.ogg"/>
  <Cue Name="music_menu" Volume="0.5" Priority="10" Group="music" Loop="true" Sound="sounds/music_menu.ogg"/>
</Sounds>
