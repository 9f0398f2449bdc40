<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Title="Megachile Pluto" Script="main.lua" Icon="images/icon.png">
  <!-- Scripts put these names together. -->
  <Keep Files="systems"/>
  <Keep Files="models"/>
  <Keep Files="images"/>
</Project>
