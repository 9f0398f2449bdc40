<?xml version="1.0" encoding="UTF-8"?>
<Scores Version="1" LastName="Ada">
  <Score Name="Zoë" Points="18160"/>
  <Score Name="Ada" Points="70"/>
</Scores>
