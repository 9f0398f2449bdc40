-- Declares the game, and opens its first screen.
local megachile = {
  summary = "Leap between small planets, and bring Pluto what it needs before it dies.",
  sounds = "sounds.xml",
  types = {
    "nodes/system.lua", "nodes/patch.lua", "nodes/plot.lua", "nodes/heart.lua", "nodes/item.lua",
  },
  actions = {
    { name = "up", label = "Run, aim higher", keys = "W Up", pad = "LeftStickUp", analog = true },
    { name = "down", label = "Back, aim lower", keys = "S Down", pad = "LeftStickDown",
      analog = true },
    { name = "left", label = "Turn left", keys = "A Left", pad = "LeftStickLeft", analog = true },
    { name = "right", label = "Turn right", keys = "D Right", pad = "LeftStickRight",
      analog = true },
    { name = "leap", label = "Hop; hold to leap", keys = "Space", pad = "PadA" },
    { name = "use", label = "Take, plant, give", keys = "E Enter", pad = "PadX" },
  },
  flags = {
    { name = "System", kind = "int", default = 0, low = 0, high = 3,
      help = "play this solar system alone; 0 is all three" },
  },
}

function megachile:start()
  local chosen = game.flag("System")
  if chosen > 0 or game.skips_menus() then
    game.open("screens/play.lua", { number = math.max(chosen, 1) })
  else
    game.open("screens/title.lua")
  end
end

return megachile
