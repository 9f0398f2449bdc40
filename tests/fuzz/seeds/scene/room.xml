<?xml version="1.0" encoding="UTF-8"?>
<!-- head --><?tool note?>
<Scene Version="1" Extra="1">
  <!-- about a -->
  <ThingNode Name="a" Id="first" Tags="x y" Position="1 2 3" Rotation="0 45 0" Target="link/i">
    <Part Label="p"><Point Position="1 1"/><!-- in --></Part>
    <Prt/>
    <ThingNode Target="../.."/>
    <Main Count="2"/>
    text
  </ThingNode>
  <SceneNode Name="link" Scene="prop.xml">
    <Override Node="i" Property="Speed" Value="4"/>
    <Override Node="a/b" Property="Main.Point" Value="0 0; 1 1"/>
    <ThingNode Name="a"/>
  </SceneNode>
  <OddNode Name="b" Scale="2 2 2" Odd="1"><Item Name="i"/><ThingNode Name="c"/></OddNode>
  <Note>Some <b>bold</b> <![CDATA[<text>]]></Note>
  <!-- tail -->
</Scene>
