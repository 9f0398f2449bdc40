<?xml version="1.0" encoding="UTF-8"?>
<Tuning Version="1" Story="You were to die in cell 4417. Then two men from the Ministry brought a thing dug out of the Thames mud, made by no human hand, and made you an offer: wear it, and go free.&#10;&#10;It will put your mind in London in 1863. The longer you stay, the more of your own time leaks through, and the stronger the thing makes you. Get through before your sanity goes.&#10;&#10;Nobody will say what became of the last man." Ending="They lift the thing from your head, and they keep their word. You walk out into the rain a free man. It is only now and then, at dusk, that the street lamps seem to burn with gas.">
  <Mind Start="0.08" Rise="0.011" Wound="0.08" Fall="0.12" GraceSeconds="0.6" Warning="0.85" Lives="3" Small="0.2 0.42" Medium="0.45 0.66" Large="0.69 0.9"/>
  <Hero Speed="5.5" Acceleration="55" Gravity="24" JumpSpeed="8.8" CoyoteSeconds="0.1" BufferSeconds="0.12" Strength="500"/>
  <Gun Interval="0.28" Speed="22" Range="14" Shove="12" Damage="1 2.5"/>
  <FireLegs Needs="0.35" Cooldown="1.5" Speed="14 21"/>
  <Focus Drain="0.3" Pace="0.3" Radius="7" Impulse="5500" Damage="14"/>
  <Guard Health="5" Speed="1.3" Sight="9.5" AimSeconds="0.55" BulletSpeed="10" Interval="1 1.6"/>
  <Level Name="I. Wapping by Gaslight" Note="Tar, tide and coal smoke. Somewhere a constable tries a door. None of it is real, they told you, and all of it can kill you." Scene="levels/wapping.xml" Music="music_box" Ambience="wind"/>
  <Level Name="II. Over the Rookery" Note="The rain has come, and the whistles with it. The way out is over the roofs, and you will need all that the thing has taught you." Scene="levels/rookery.xml" Music="music_chase" Ambience="rain"/>
</Tuning>
