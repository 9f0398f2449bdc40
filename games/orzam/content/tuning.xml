<?xml version="1.0" encoding="UTF-8"?>
<Tuning Version="1" Ending="Ding. The doors open on a car park, a sunrise and no bears at all.&#10;&#10;Far below, the reactor goes out with a small, disappointed noise. The cleverest monkey in the world considers all that it might now do for science, for art and for monkeykind.&#10;&#10;Then it finds a tree, points the dish at a sports channel, and never moves again.">
  <Layout Tiles="75" Deviation="25" Points="4" Bushiness="0.5" SizePerPlayer="0.08" ExitRadius="1.6" DishNear="28" DishFar="20" DishWobble="25"/>
  <Level Title="Basement 3: Animal Husbandry" Tileset="tilesets/Laboratory.xml" Size="1" Bears="0.8" Cannons="0.6" Gates="4"
    Story="The Professor made you the cleverest monkey alive. So clever, in fact, that you worked out that escaping is a lot of effort. He even screwed a dish to your head that points to the exit. You used it for nuts.&#10;&#10;He also kept bears. He kept them as zombies, which saves a fortune on food. This morning somebody left a cage open, and now the quarantine gates stop anything with a pulse. That is only you.&#10;&#10;There is a scooter by the door. Walking was never an option."/>
  <Level Title="Basement 2: Applied Mayhem" Tileset="tilesets/Laboratory.xml" Size="1.15" Bears="1" Cannons="1.3" Gates="4" Doors="5" Locks="1"
    Story="The lift went up exactly one floor and asked for a service.&#10;&#10;This is where the Professor kept the Defence-O-Magic cannons that guarded the bears. The bears have bitten the cannons. The cannons now fire bears. They start small; do not let them grow up.&#10;&#10;Security has answered the crisis by locking one door and losing the key card."/>
  <Level Title="Basement 1: Doomsday Storage" Tileset="tilesets/Laboratory.xml" Size="1.3" Bears="1.15" Cannons="1.8" Gates="5" Doors="8" Locks="1"
    Story="One floor to go. The reactor is down to emergency power, which the manual describes as 'fine, briefly'.&#10;&#10;The Professor has left a note: 'Gone for milk. Do not touch the doomsday devices. Do not let the bears touch the doomsday devices.'&#10;&#10;The bears are touching the doomsday devices. Find the key card, find the lift, and go."/>
  <Scooter Radius="0.5" Mass="60" TopSpeed="6.5" ReverseSpeed="4" Acceleration="16" Coasting="8" TurnRate="210" TurnSeconds="0.12" AimAssist="9">
    <Health Amount="100" GraceSeconds="0.25"/>
  </Scooter>

  <!-- Every level starts with the first weapon. -->
  <Weapon Name="Pistol" Model="models/pistol.glb" Picture="images/pistol.png" Sound="pistol" Clips="10" Kick="0.12">
    <Rules Damage="11" Shove="2.5" Range="18" Spread="1" Interval="0.2" Clip="12" MaxClips="20" ReloadSeconds="0.8"/>
  </Weapon>
  <Weapon Name="Uzi" Model="models/uzi.glb" Picture="images/uzi.png" Sound="uzi" Clips="7" Kick="0.07">
    <Rules Damage="8" Shove="1.2" Range="15" Spread="5" Interval="0.075" Clip="32" MaxClips="14" ReloadSeconds="1.1"/>
  </Weapon>
  <Weapon Name="Shotgun" Model="models/shotgun.glb" Picture="images/shotgun.png" Sound="shotgun" Clips="6" Kick="0.45">
    <Rules Damage="7" Shove="1.4" Range="11" Spread="11" Rays="9" Interval="0.6" Clip="6" MaxClips="14" ReloadSeconds="1.3"/>
  </Weapon>
  <Weapon Name="Garand" Slot="big" Model="models/garand.glb" Picture="images/garand.png" Sound="garand" Clips="4" Kick="0.4">
    <Rules Damage="55" Shove="6" Range="28" Targets="4" Interval="0.42" Clip="8" MaxClips="10" ReloadSeconds="1.1"/>
  </Weapon>
  <Weapon Name="M4" Slot="big" Model="models/m4.glb" Picture="images/m4.png" Sound="m4" Clips="3" Kick="0.11">
    <Rules Damage="17" Shove="2" Range="24" Spread="2" Targets="2" Interval="0.1" Clip="30" MaxClips="8" ReloadSeconds="1.3"/>
  </Weapon>
  <Weapon Name="Minigun" Slot="big" Mounted="true" Model="models/minigun.glb" Picture="images/minigun.png" Sound="minigun" Clips="1" Kick="0.05">
    <Rules Damage="12" Shove="1.5" Range="22" Spread="7" Targets="4" Interval="0.033" SpinUpSeconds="0.35" Clip="150" MaxClips="4" ReloadSeconds="1.6"/>
  </Weapon>

  <Bear Model="models/bear.glb" Moan="bear_moan" Death="bear_death" Scale="1" Radius="0.55" Mass="120" RoamSpeed="1.1" ChaseSpeed="3.6" TurnRate="240" BiteDamage="8">
    <Health Amount="30"/>
  </Bear>
  <SmallBear Model="models/bear_small.glb" Moan="bear_small_moan" Death="bear_small_death" Scale="0.55" Radius="0.32" Mass="30" RoamSpeed="1.6" ChaseSpeed="4.6" TurnRate="360" BiteDamage="4">
    <Health Amount="10"/>
  </SmallBear>
  <BigBear Model="models/bear_big.glb" Moan="bear_big_moan" Death="bear_big_death" Scale="1.7" Radius="0.85" Mass="420" RoamSpeed="1.4" ChaseSpeed="8.4" TurnRate="130" BiteDamage="17">
    <Health Amount="170"/>
  </BigBear>
  <Minds Sight="12" Hearing="18" LookSeconds="2" AimSeconds="0.1" Acceleration="12" Reach="0.45" BiteSeconds="0.3" BiteInterval="1" GrowthSeconds="60"/>
  <Cannon Radius="0.75" Range="14" TurnRate="110" Interval="2.5" LaunchSpeed="11" FlightSeconds="0.5">
    <Health Amount="140"/>
  </Cannon>
  <Spawning MaxInTile="10" Distance="11" BearsPerPlayer="0.15" HealthPerPlayer="0.15" RandomHealth="0.1" RandomZombie="0.05" RandomAmmunition="0.05" RandomBigZombie="0.01">
    <Pacing Interval="2" FightSeconds="25" LullSeconds="9"/>
  </Spawning>

  <!-- The Amount of ammunition is in clips. -->
  <HealthItem Model="models/health.glb" Sound="pickup_health" Glow="0.4 1 0.5">
    <Rules Amount="30" Reach="1.2" ReturnSeconds="60"/>
  </HealthItem>
  <AmmunitionItem Model="models/ammunition.glb" Sound="pickup_ammunition" Glow="1 0.8 0.3">
    <Rules Amount="3" Reach="1.2" ReturnSeconds="40"/>
  </AmmunitionItem>
  <BigAmmunitionItem Model="models/big_ammunition.glb" Sound="pickup_ammunition" Glow="1 0.45 0.25">
    <Rules Amount="2" Reach="1.2" ReturnSeconds="0"/>
  </BigAmmunitionItem>
  <WeaponItem Sound="pickup_weapon" Glow="0.45 0.8 1">
    <Rules Reach="1.5" ReturnSeconds="90"/>
  </WeaponItem>
  <KeyItem Model="models/key_card.glb" Sound="pickup_key" Glow="1 0.3 0.3">
    <Rules Reach="1.4" ReturnSeconds="0"/>
  </KeyItem>
  <Drops Distance="1.1" Radius="0.45" Most="64" Ammunition="0.12" NeededAmmunition="0.5" Health="0.02" BigWeapon="0.35"/>
  <!-- Monkeys are layer 2, and bears layer 4. -->
  <Door Reach="3" SlideSeconds="0.3" Openers="6"/>
  <Gate Reach="4.5" Seconds="38" Interval="9" Pack="8" CallsPerPlayer="0.5" CallsPerGate="0.3" QuietSeconds="6"/>
  <Camera Height="12" Distance="6.5" Lead="2.2" FieldOfView="55"/>

  <Horde Arena="arena/shell.xml" Weapon="Minigun" AreaPerBear="4" MinSide="20" BaySide="17" Clearing="9" Waves="5" WaveSeconds="30" LastWaveSeconds="60" RestSeconds="5" Reinforcements="30" BearHealth="0.33" BearSpeed="0.45" Frenzy="1.3" BigShare="0.006" GlowShare="0.5" MaxGlows="2000" Coarseness="3">
    <Camera Height="19" Distance="11" Lead="3" FieldOfView="55"/>
    <Bay Scene="arena/coil.xml"/>
    <Bay Scene="arena/pillar.xml"/>
    <Bay Scene="arena/stores.xml"/>
    <Bay Scene="arena/vat.xml"/>
  </Horde>
  <Looks TracerEvery="5" DropsInSplatter="50" MoanSeconds="1 3" CorpseSeconds="7">
    <Minimap Tiles="7"/>
    <Outline Tiles="0" Unexplored="true" Room="0.3 0.42 0.58" Way="0.3 0.42 0.58"/>
  </Looks>

  <Easy About="The bears have had a long day." Size="0.9" Bears="0.65" BearHealth="0.8" BearSpeed="0.92" Damage="0.5" FriendlyFire="0.15" ItemWait="0.6" Patience="80"/>
  <Normal About="As the Professor intended." Size="1" Bears="0.8" BearHealth="1" BearSpeed="1" Damage="1" FriendlyFire="0.3" ItemWait="1" Patience="60"/>
  <Hard About="Bring friends. Try not to shoot them." Size="1.1" Bears="1" BearHealth="1.1" BearSpeed="1.05" Damage="1.15" FriendlyFire="0.5" ItemWait="1.5" Patience="45"/>
</Tuning>
