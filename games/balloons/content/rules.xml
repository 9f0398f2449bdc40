<?xml version="1.0" encoding="UTF-8"?>
<Rules Version="1">
  <Wave Bunches="7" Most="2" Seconds="1.8" Speed="75" Size="1.1"/>
  <Wave Bunches="8" Most="3" Seconds="1.9" Speed="90" Sway="30" Golds="0.15"/>
  <Wave Bunches="10" Most="3" Seconds="1.6" Speed="100" Sway="40" Golds="0.12" Bombs="0.2"/>
  <Wave Bunches="11" Most="4" Seconds="1.7" Speed="115" Size="0.9" Sway="55" Golds="0.12" Bombs="0.25"/>
  <Wave Bunches="13" Most="4" Seconds="1.45" Speed="130" Size="0.8" Sway="65" Golds="0.12" Bombs="0.25"/>
  <Wave Bunches="18" Most="5" Seconds="1.3" Speed="145" Size="0.75" Sway="75" Golds="0.15" Bombs="0.25"/>
</Rules>
