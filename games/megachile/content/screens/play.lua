-- One solar system. Its fields are `number`, and `totals` from the systems before it.
local bot = require("bot.bot")
local ending = require("screens.ending")
local heat = require("lib.heat")
local hud = require("hud.hud")
local shots = require("chow.shots")
local world = require("lib.world")

---@class Play: Actor
---@field number integer
---@field totals { systems_won: integer, delivered: integer, leaps: integer }
---@field world World
---@field ending Ending? once it is won or lost

local play = { on = {} }

function play:start()
  self.totals = self.totals or { systems_won = 0, delivered = 0, leaps = 0 }
  self.world = world.create(self.number, true)
  sound.music("music_" .. self.number)
end

---@return table # the totals with this system's share so far
function play:tally()
  local won = self.ending and self.ending.won
  return {
    systems_won = self.totals.systems_won + (won and 1 or 0),
    delivered = self.totals.delivered + self.world.rules.delivered,
    leaps = self.totals.leaps + self.world.chow.leaps,
  }
end

---@param seconds number
function play:tick(seconds)
  heat.tick(self.world)
  game.report(self:tally())
  if self.ending then
    return ending.tick(self, seconds)
  end
  self.world.rules:drain(seconds)
  if input.menu("pause") and dialog.pause() then
    game.open("screens/title.lua")
  end
end

---@param self Play
---@param cause "healed"|"withered"|"burnt"
function play.on.ended(self, cause)
  self.ending = self.ending or ending.begin(self, cause)
end

---@param alpha number
function play:draw(alpha)
  local eye = shots.draw(self.world.chow, alpha)
  if self.ending then
    ending.draw(self)
  else
    hud.draw(self.world, eye, self.number)
  end
end

function play:bot()
  if not self.ending then
    bot.play(self.world)
  end
end

return play
