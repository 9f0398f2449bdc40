-- Roundup, a whole game in Lua. The main script declares the game, and is its first screen.
local title = {
  summary = "Gather the sparks and reach the pad before the robots wear you down.",
  sounds = "sounds.xml",
  types = { "spark.lua" },
  actions = {
    { name = "left", keys = "A Left", pad = "LeftStickLeft", analog = true },
    { name = "right", keys = "D Right", pad = "LeftStickRight", analog = true },
    { name = "up", keys = "W Up", pad = "LeftStickUp", analog = true },
    { name = "down", keys = "S Down", pad = "LeftStickDown", analog = true },
    { name = "blast", keys = "Space", pad = "PadA" },
  },
  flags = {
    { name = "Wave", kind = "int", default = 6, low = 0, high = 2000, help = "robots in a wave" },
  },
}

function title:start()
  if game.skips_menus() then
    return game.open("play.lua")
  end
  stage.spawn("arena.xml")
  self.best = game.load("best").seconds
end

function title:tick()
  menu.title(self.result or "Roundup")
  menu.text(title.summary, 2)
  if self.best then
    menu.text(("Best time: %.1f s"):format(self.best))
  end
  if menu.button("Play") then
    game.open("play.lua")
  elseif menu.button("Settings") then
    dialog.settings()
  elseif menu.button("Quit") then
    game.quit()
  end
end

return title
