<?xml version="1.0" encoding="UTF-8"?>
<Atlas Version="1" Folder="art" PageSize="64"/>
