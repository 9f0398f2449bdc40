-- The bot's hands: it presses a player's actions, and aims by the course that a player is shown.
local course = require("chow.course")
local ease = require("lib.ease")
local sphere = require("lib.sphere")

local pilot = {}

local TURN_GAIN, AIM_GAIN = 4, 10
local LOWEST_TARGET, HIGHEST_TARGET = math.rad(12), math.rad(55)
local FACING = 0.35 -- radians

---@param more string the action for a positive amount
---@param less string
---@param amount number
local function push(more, less, amount)
  input.press(amount > 0 and more or less, ease.clamp(math.abs(amount), 0, 1))
end

---@param chow Chow
---@param target Actor
---@return boolean # whether he faces it
---@return number # its height above his horizon
local function turn_to(chow, target)
  local left, height = sphere.bearing(chow:world_rotation(), sphere.offset(chow, target))
  push("left", "right", left * TURN_GAIN)
  return math.abs(left) < FACING, height
end

---@param chow Chow
---@param site Actor
function pilot.walk_to(chow, site)
  local facing, height = turn_to(chow, site)
  -- On the far side of the planet, every way leads there.
  if facing or height < math.rad(-75) then
    input.press("up")
  end
end

---Walks until the planet is well up in the sky, and crouches.
---@param chow Chow
---@param planet Actor
function pilot.line_up(chow, planet)
  local facing, height = turn_to(chow, planet)
  if height > HIGHEST_TARGET then
    input.press("down")
  elseif height < LOWEST_TARGET then
    pilot.walk_to(chow, planet)
  elseif facing then
    input.press("leap")
  end
  if chow.held then
    input.press("leap")
  end
end

---The launch that would have taken the shown course nearer to the planet.
---@param shown Course
---@param planet Actor
---@return Vec
local function corrected(shown, planet)
  local place, velocity = planet:world_position(), orbit.velocity(planet)
  local least
  for index, point in ipairs(shown.points) do
    local miss = place + velocity * (index * course.STRIDE / 60) - point
    if not least or miss:length() < least:length() then
      least = miss
    end
  end
  return shown.launch:unit() * place:distance(shown.points[1]) + least * 0.7
end

---Holds the crouch and adjusts it, until the leap is sure to land on the planet.
---@param chow Chow
---@param planet Actor
function pilot.aim_at(chow, planet)
  local shown = chow.course
  if shown and shown.planet == planet and course.predict(chow).planet == planet then
    return
  end
  input.press("leap")
  if shown then
    local left, pitch = sphere.bearing(chow:world_rotation(), corrected(shown, planet))
    push("left", "right", left * AIM_GAIN)
    push("up", "down", (pitch - chow.pitch) * AIM_GAIN)
  end
end

return pilot
