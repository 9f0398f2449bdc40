-- The player's rabbit. He is always in one mode, which reads the input and moves him.
local items = require("lib.items")
local shots = require("chow.shots")

---@class Chow: Actor
---@field world World
---@field mode string
---@field mode_seconds number how long he has been in it
---@field planet Actor the one that he last stood on
---@field carried Item?
---@field pitch number of his aim, above the horizon
---@field course Course? while he aims or flies
---@field view Rotation what the camera stays behind
---@field body Actor his model
---@field lean Rotation what his model turns toward

---@class Mode
---@field enter fun(chow: Chow)?
---@field tick fun(chow: Chow, seconds: number)
---@field leave fun(chow: Chow)?

---@type table<string, Mode>
local MODES = {
  walking = require("chow.walking"),
  aiming = require("chow.aiming"),
  flying = require("chow.flying"),
  towed = require("chow.towed"),
  knocking = require("chow.knocking"),
  posing = require("chow.posing"),
  burnt = require("chow.burnt"),
}

local ON_HIS_HEAD = vec(0, 1.18, -0.12)
local UPRIGHT, LEAN_RESPONSE = rotation.euler(0, 0, 0), 0.15

local chow = {}

function chow:start()
  self.body, self.bee, self.trail = self:find("body"), self:find("body/bee"), self:find("trail")
  self.load = items.add_stand(self.body, ON_HIS_HEAD)
  self.bee:set_hidden(true)
  self.planet, self.view, self.leaps = stage.tagged("start")[1], self:world_rotation(), 0
  self:become(self.pose and "posing" or "walking")
end

---@param mode string
function chow:become(mode)
  local old, new = MODES[self.mode], MODES[mode]
  if old and old.leave then
    old.leave(self)
  end
  self.mode, self.mode_seconds, self.course = mode, 0, nil
  self.lean = UPRIGHT
  orbit.walk(self, vec())
  shots.choose(self, mode)
  if new.enter then
    new.enter(self)
  end
end

---Takes him from the player, to face the camera and loop a clip.
---@param clip string
function chow:strike(clip)
  self.pose = clip
  self:become("posing")
end

---@param seconds number
function chow:tick(seconds)
  self.mode_seconds = self.mode_seconds + seconds
  MODES[self.mode].tick(self, seconds)
  self.body.Rotation = self.body.Rotation:lerp(self.lean, LEAN_RESPONSE)
  shots.tick(self)
end

---@param planet Actor
---@param point Vec
---@param normal Vec
function chow:contact(planet, point, normal)
  if planet == self.world.sun then
    self:become("burnt")
    return events.send("ended", "burnt")
  end
  self.planet = planet
  if self.mode == "flying" or self.mode == "towed" then
    sound.play("land")
    camera.shake(0.3)
    input.rumble(0.4, 0.12)
    effects.emit("effects/dust.effect.xml", point, { direction = normal, size = 1.5 })
    self:become("walking")
  end
end

return chow
