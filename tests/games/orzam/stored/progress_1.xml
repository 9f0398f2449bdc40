<?xml version="1.0" encoding="UTF-8"?>
<Progress Version="1" Level="2" Difficulty="hard"/>
