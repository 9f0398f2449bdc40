<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <PointLightNode Name="lamp" Id="bulb" Position="0 1 0"/>
</Scene>
