-- Where a leap will take Chow.
local sphere = require("lib.sphere")
local tuning = require("tuning")

---@class Course
---@field points Vec[]
---@field seconds number
---@field planet Actor? on which it ends, which may be the sun
---@field landing Vec?
---@field launch Vec the velocity that it adds

local course = { STRIDE = 4 } -- ticks between its points

local REFRESH_TICKS = 6

---@param chow Chow
---@return Vec # the velocity of a leap, as he now aims
function course.launch(chow)
  local aim = chow:world_rotation() * rotation.euler(chow.pitch, 0, 0)
  return aim * sphere.FORWARD * tuning.leap_speed
end

---The leap that he aims, or the rest of his flight.
---@param chow Chow
---@return Course
function course.predict(chow)
  local launch = chow.mode == "aiming" and course.launch(chow) or vec()
  local path = orbit.predict(chow, tuning.preview_seconds,
    { jump = launch, stride = course.STRIDE })
  path.launch = launch
  return path
end

---@param chow Chow
---@param path Course?
---@return boolean # whether it ends safely on another planet
function course.arrives(chow, path)
  local planet = path and path.planet
  return planet ~= nil and planet ~= chow.planet and planet ~= chow.world.sun
end

---Keeps `chow.course` fresh enough for sounds and warnings. Predicting is the costliest thing in
---a tick, so it is not done in each.
---@param chow Chow
function course.refresh(chow)
  if not chow.course or stage.ticks() % REFRESH_TICKS == 0 then
    chow.course = course.predict(chow)
  end
end

return course
