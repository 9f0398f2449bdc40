<?xml version="1.0" encoding="UTF-8"?>
<Theme Version="1" Font="score.font.xml" TitleFont="score.font.xml" Radius="16" Text="#1f3a68" DimText="#5f7aa3" Title="#e3283c" Panel="#fffdf6" Border="1 1 1 1" Shadow="0.05 0.15 0.35 0.35" Control="#dcecff" Well="#b4cdee" Accent="#e3283c" AccentText="#ffffff" Warning="#c2410c" Backdrop="0.05 0.15 0.35 0.45"/>
