-- Crouched for a leap. Letting go leaps, and `use` stands up again.
local course = require("chow.course")
local ease = require("lib.ease")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local aiming = {}

local FINE_SHARE = 0.3 -- of the full rate, as an adjustment starts

---@param chow Chow
function aiming.enter(chow)
  chow.pitch, chow.adjusting = tuning.first_pitch, 0
  chow.body:play("crouch")
  sound.play("crouch")
end

---@param chow Chow
---@param seconds number
local function adjust(chow, seconds)
  local turn = input.value("left") - input.value("right")
  local lift = input.value("up") - input.value("down")
  chow.adjusting = (turn ~= 0 or lift ~= 0) and chow.adjusting + seconds or 0
  local ramp = ease.ramp(chow.adjusting, 0, tuning.aim_ramp_seconds)
  local step = tuning.aim_rate * (FINE_SHARE + (1 - FINE_SHARE) * ramp) * seconds
  orbit.turn(chow, turn * step)
  chow.pitch = ease.clamp(chow.pitch + lift * step, tuning.lowest_pitch, tuning.highest_pitch)
end

---@param chow Chow
local function leap(chow)
  orbit.jump(chow, course.launch(chow))
  chow.leaps = chow.leaps + 1
  sound.play("leap")
  effects.emit("effects/dust.effect.xml", chow:world_position(),
    { direction = chow:world_rotation() * sphere.UP, size = 1.3 })
  chow:become("flying")
end

---@param chow Chow
---@param seconds number
function aiming.tick(chow, seconds)
  chow.view = chow:world_rotation()
  if input.pressed("use") then
    chow.cancelled = true
    return chow:become("walking")
  elseif not input.held("leap") then
    return leap(chow)
  end
  adjust(chow, seconds)
  local locked = course.arrives(chow, chow.course)
  course.refresh(chow)
  if not locked and course.arrives(chow, chow.course) then
    sound.play("lock")
  end
end

return aiming
