-- Describes the game to the engine, which gives it a window, the loop, replays and its flags.
local main = {
  summary = "Find the golden egg before the slimes find you.",
  sounds = "sounds.xml",
  types = { "egg.lua" },
  actions = {
    { name = "left", label = "Go left", keys = "A", keys_2 = "Left",
      pad = "LeftStickLeft", analog = true },
    { name = "right", label = "Go right", keys = "D", keys_2 = "Right",
      pad = "LeftStickRight", analog = true },
    { name = "up", label = "Go up", keys = "W", keys_2 = "Up",
      pad = "LeftStickUp", analog = true },
    { name = "down", label = "Go down", keys = "S", keys_2 = "Down",
      pad = "LeftStickDown", analog = true },
    { name = "fire", label = "Fire", keys = "Space", keys_2 = "RightCtrl Enter",
      pad = "PadA RightTrigger", joins = true },
  },
  -- The game's own flags. BACON's Play passes --scene.
  flags = {
    { name = "Players", kind = "int", default = 0, low = 0, high = 4,
      help = "how many play; 0 asks in the lobby" },
    { name = "Scene", kind = "text", help = "try out this scene or tile" },
  },
}

function main.start()
  game.open("play.lua", { round = 1 })
end

return main
