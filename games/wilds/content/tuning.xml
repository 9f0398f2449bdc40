<?xml version="1.0" encoding="UTF-8"?>
<Tuning Version="1" Map="map.xml" HeartHealth="20">
  <Hero Radius="0.45" Health="100" Speed="5.5" Acceleration="45" TurnRate="900" FightingPace="0.85" WadingPace="0.75" GraceSeconds="0.8" Mending="2.5" MendingDelay="4"/>
  <Sword Damage="10" Reach="1.9" Arc="160" Seconds="0.4" Shove="5"/>
  <Fire Damage="18" BlastRadius="2.4" Speed="15" Range="12" Seconds="0.45" Cost="0.4" Refill="0.09" Shove="8"/>
  <Shrines Radius="7.5" Seconds="40" Waves="4" WeatherSeconds="5"/>
  <Camera Offset="0 14.5 11.5" FieldOfView="42"/>
  <Creature Name="boar" Model="models/boar.glb" Behavior="behaviors/boar.xml" Voice="boar" Scale="1.2" Radius="0.6" Mass="120" Health="50" Damage="12" Reach="2.3" WindUp="0.6" WalkSpeed="1.5" RunSpeed="5" HeartChance="0.35"/>
  <Creature Name="wolf" Model="models/wolf.glb" Behavior="behaviors/wolf.xml" Voice="wolf" Scale="1.15" Radius="0.5" Mass="50" Health="30" Damage="8" Reach="2.4" WindUp="0.5" WalkSpeed="1.5" RunSpeed="5.5" HeartChance="0.2"/>
  <Creature Name="frost_wolf" Model="models/frost_wolf.glb" Behavior="behaviors/wolf.xml" Voice="wolf" Scale="1.3" Radius="0.55" Mass="65" Health="40" Damage="10" Reach="2.5" WindUp="0.5" WalkSpeed="1.7" RunSpeed="6" HeartChance="0.25"/>
  <Creature Name="troll" Model="models/troll.glb" Behavior="behaviors/giant.xml" Voice="troll" Scale="1.3" Radius="0.9" Mass="500" Health="180" Damage="22" Reach="3.3" WindUp="0.9" WalkSpeed="1.3" RunSpeed="3.3" HeartChance="1"/>
  <Creature Name="yeti" Model="models/yeti.glb" Behavior="behaviors/giant.xml" Voice="troll" Scale="1.45" Radius="1" Mass="600" Health="240" Damage="26" Reach="3.5" WindUp="0.85" WalkSpeed="1.4" RunSpeed="3.6" HeartChance="1"/>
</Tuning>
