-- After a miss, the bee tows Chow to the nearest planet. All that it costs is time.
local flying = require("chow.flying")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local towed = {}

local GRIP = 0.12 -- the share of his velocity that the bee corrects in a tick

---@param chow Chow
---@return Vec # toward the nearest planet, or round the sun if that is in the way
local function heading(chow)
  local way
  for _, planet in ipairs(chow.world.planets) do
    local offset = sphere.offset(chow, planet)
    if not way or offset:length() < way:length() then
      way = offset
    end
  end
  local sunward = sphere.offset(chow, chow.world.sun)
  if sunward:length() < chow.world.sun.Radius + tuning.tow_clearance and way:dot(sunward) > 0 then
    return (sphere.level(way, sunward:unit()):unit() - sunward:unit() * 0.3):unit()
  end
  return way:unit()
end

---@param chow Chow
function towed.enter(chow)
  chow.bee:set_hidden(false)
  chow.body:play("fall")
  sound.play("lock")
  effects.emit("effects/burst.effect.xml", chow.bee:world_position())
end

---@param chow Chow
function towed.leave(chow)
  chow.bee:set_hidden(true)
end

---@param chow Chow
function towed.tick(chow)
  orbit.set_velocity(chow, orbit.velocity(chow):lerp(heading(chow) * tuning.tow_speed, GRIP))
  flying.look_ahead(chow)
  chow.lean = chow:world_rotation():inverse() * chow.view
end

return towed
