<?xml version="1.0" encoding="UTF-8"?>
<Theme Version="1" TitleFont="title.font.xml" Radius="8" Text="#f4ecd6" DimText="#a8b096" Title="#ffc860" Panel="#1c261c" Border="0.75 0.62 0.34 1" Control="#33432f" Well="#121a12" Accent="#f0a838" AccentText="#20180a"/>
