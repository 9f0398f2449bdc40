<?xml version="1.0" encoding="UTF-8"?>
<Settings Version="1" Width="1600" Height="900" FullScreen="true" Vsync="false" Quality="high" RenderScale="0.5" Volume="0.5" Music="0.25" Effects="0.75" Rumble="0.5"/>
