std = "lua54"
max_line_length = 100
self = false
exclude_files = { "docs/lua-definitions.lua" }
globals = { "scratch" }
read_globals = {
  "camera", "dialog", "draw", "effects", "events", "game", "horde", "input", "level", "menu", "nav",
  "orbit", "outdoors", "physics", "rigid", "rotation", "sound", "stage", "task", "vec",
}
files["games/third-degree"] = { read_globals = { "degree" } }
