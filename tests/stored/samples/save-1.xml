<?xml version="1.0" encoding="UTF-8"?>
<ScriptData Version="1">
  <Entry Name="name" Value="Zoë &amp; co"/>
  <Entry Name="level" Kind="integer" Value="9007199254740993"/>
  <Entry Name="speed" Kind="number" Value="0.1"/>
  <Entry Name="won" Kind="boolean" Value="true"/>
  <Entry Name="bag" Kind="table"/>
  <Entry Depth="1" Index="1" Kind="table"/>
  <Entry Depth="2" Name="at" Kind="vec" Value="1 -2.5 3"/>
  <Entry Depth="1" Index="2" Value="key"/>
</ScriptData>
