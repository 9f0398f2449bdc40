<?xml version="1.0" encoding="UTF-8"?>
<Theme Version="1" Font="text.font.xml" TitleFont="title.font.xml" Radius="4" Text="#f0e4c4" DimText="#9c9480" Title="#f0c060" Panel="0.05 0.06 0.09 0.92" Border="0.66 0.52 0.28 1" Control="#222836" Well="#0a0c12" Accent="#e0a848" AccentText="#1c1408"/>
