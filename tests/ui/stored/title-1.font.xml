<?xml version="1.0" encoding="UTF-8"?>
<Font Version="1" Family="DejaVu Serif" Size="32" Style="bold-italic" License="notice.txt">
  <Fallback Family="DejaVu Sans Mono"/>
</Font>
