-- Between planets. The camera looks the way he goes, and he can steer a little.
local course = require("chow.course")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local flying = {}

local TURN_RESPONSE = 0.08
local DIVE, BANK = math.rad(-40), math.rad(30)
local FEET_FIRST_SECONDS = 0.6 -- before he lands

---Swings the view along his path without rolling it, and turns him so that he lands facing away
---from the camera.
---@param chow Chow
function flying.look_ahead(chow)
  chow.view = rotation.facing(orbit.velocity(chow), chow.view * sphere.UP)
  local away = chow.view * (sphere.FORWARD + sphere.UP * 0.5)
  orbit.turn(chow, sphere.bearing(chow:world_rotation(), away) * TURN_RESPONSE)
end

---@param chow Chow
function flying.enter(chow)
  chow.trail.Playing = true
end

---@param chow Chow
function flying.leave(chow)
  chow.trail.Playing = false
end

---@param chow Chow
---@param seconds number
function flying.tick(chow, seconds)
  local steer = vec(input.value("right") - input.value("left"),
    input.value("up") - input.value("down"), 0)
  if steer ~= vec() then
    orbit.set_velocity(chow, orbit.velocity(chow) + chow.view * steer * tuning.steering * seconds)
  end
  flying.look_ahead(chow)
  course.refresh(chow)
  local landing_soon = chow.course.planet and chow.course.seconds < FEET_FIRST_SECONDS
  chow.body:play(landing_soon and "fall" or "fly")
  local soaring = chow:world_rotation():inverse() * chow.view
    * rotation.euler(DIVE, 0, -steer.x * BANK)
  chow.lean = landing_soon and rotation.euler(0, 0, 0) or soaring
  if chow.mode_seconds > tuning.adrift_seconds and not chow.course.planet then
    chow:become("towed")
  end
end

return flying
