<?xml version="1.0" encoding="UTF-8"?>
<Font Version="1" Family="DejaVu Sans" Style="bold"/>
