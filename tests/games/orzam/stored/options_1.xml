<?xml version="1.0" encoding="UTF-8"?>
<Options Version="1" Gore="false" RedControls="twin-stick" BlueControls="mouse"/>
