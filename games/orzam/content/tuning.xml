<?xml version="1.0" encoding="UTF-8"?>
<Tuning Version="1" Tileset="tilesets/Laboratory.xml">
  <Levels Count="3" Tiles="75" Deviation="25" Growth="0.25" Points="4" Bushiness="0.5" ExitRadius="1.6"/>
  <Scooter Radius="0.5" Mass="60" Health="100" TopSpeed="7.5" ReverseSpeed="4.5" Acceleration="16" Coasting="8" TurnRate="210" TurnSeconds="0.12"/>
  <Pistol Damage="10" Range="18" Interval="0.2" Clip="12" Reserve="96" MostReserve="240" ReloadSeconds="0.8" AimAssist="9" Shove="3"/>
  <Bears Radius="0.55" Mass="120" Health="30" RoamSpeed="1.1" ChaseSpeed="3.4" TurnRate="240" Sight="12" Hearing="18" Patience="45" Reach="0.45" BiteDamage="10" BiteSeconds="0.3" BiteInterval="1" MostInTile="10" SpawnInterval="2" SpawnDistance="11"/>
  <Items Health="30" Ammunition="36" Radius="1.1" ReturnSeconds="45" HealthChance="0.1" AmmunitionChance="0.08" DropChance="0.2"/>
  <Camera Height="13" Distance="6.5" Lead="2.2" FieldOfView="55"/>
  <!-- Easy, normal and hard. Each number scales the one above. -->
  <Difficulty Size="0.8" Bears="0.6" BearHealth="0.66" BearSpeed="0.85" Damage="0.5"/>
  <Difficulty Size="1" Bears="0.85" BearHealth="1" BearSpeed="1" Damage="1"/>
  <Difficulty Size="1.2" Bears="1.2" BearHealth="1" BearSpeed="1.25" Damage="1.6"/>
</Tuning>
