<?xml version="1.0" encoding="UTF-8"?>
<Theme Version="1" Font="menu.font.xml" TitleFont="menu.font.xml" Radius="22" Text="#fff5e0" DimText="#b4a8d8" Title="#ffd14d" Panel="#211740" Border="1 0.96 0.88 0.3" Control="#40337a" Well="#150e2c" Accent="#ffd14d" AccentText="#211740"/>
