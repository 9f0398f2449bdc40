<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1"
  Title="@TITLE@"
  Script="main.lua"
  Icon="icon.png"
  Credits="CREDITS.txt"/>
