<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Title="Third Degree" Program="third-degree" Icon="textures/icon.png"/>
