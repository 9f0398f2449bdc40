<?xml version="1.0" encoding="UTF-8"?>
<Bindings Version="1">
  <Binding Action="fire" Controls="LeftShift MouseRight"/>
  <Binding Action="left" Scheme="keys2"/>
  <Binding Action="fire" Scheme="pad" Controls="RightTrigger"/>
  <Binding Action="teleport" Controls="T"/>
</Bindings>
