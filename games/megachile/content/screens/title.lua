-- The title: Chow waves from his garden, beside the menu.
local ease = require("lib.ease")
local progress = require("lib.progress")
local shots = require("chow.shots")
local style = require("hud.style")
local world = require("lib.world")

local title = {}

local MIDDLE = 330

function title:start()
  self.world = world.create(1, false)
  self.world.chow.pose = "greet"
  sound.music("music_1")
  -- A win opens the next system.
  local times = progress.best_times()
  self.choices = {}
  for number = 1, world.SYSTEMS do
    if number == 1 or times[number - 1] then
      local best = times[number] and ("  (%s)"):format(style.clock(times[number])) or ""
      self.choices[#self.choices + 1] = { number = number, label = number .. best }
    end
  end
  self.chosen = #self.choices
end

function title:choose_system()
  local labels = {}
  for index, choice in ipairs(self.choices) do
    labels[index] = choice.label
  end
  self.chosen = menu.choice("System", self.chosen, labels)
end

function title:tick()
  menu.panel({ anchor = "bottom-left", inset = { MIDDLE - 190, 20 }, width = 380, framed = false })
  if menu.button("Play") then
    game.open("screens/play.lua", { number = self.choices[self.chosen].number })
  end
  if #self.choices > 1 then
    self:choose_system()
  end
  if menu.button("Controls") then
    dialog.controls()
  end
  if menu.button("Settings") then
    dialog.settings()
  end
  if menu.button("Quit") then
    game.quit()
  end
end

---@param alpha number
function title:draw(alpha)
  shots.draw(self.world.chow, alpha)
  style.shade_left(1)
  draw.image("images/title.png", MIDDLE, 185 + 4 * ease.wave(0.3), { scale = 0.68 })
  style.text("A little planet is dying. Hop to it!", MIDDLE, 345, 24, style.CREAM)
end

return title
