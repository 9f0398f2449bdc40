-- The sun's warning: the picture wavers and reddens, and the fire roars.
local ease = require("lib.ease")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local heat = {}

local DOOMED_HEAT, RESPONSE = 0.5, 0.1
local WARM_UP_TICKS = 20 -- so that its shader is compiled at the start, and not in mid-leap

---From 0 to 1, as Chow nears the sun or sets a course for it.
---@param world World
---@return number
local function felt(world)
  local height = sphere.offset(world.chow, world.sun):length() - world.sun.Radius
  local course = world.chow.course
  local doomed = course and course.planet == world.sun
  return math.max(ease.ramp(height, tuning.heat_distance, 0), doomed and DOOMED_HEAT or 0)
end

---@param world World
function heat.tick(world)
  local pass = world.heat
  local before = pass.level or 0
  pass.level = before + (felt(world) - before) * RESPONSE
  local hot = pass.level > 0.01
  pass:set_awake(hot or stage.ticks() < WARM_UP_TICKS)
  if hot then
    pass.Parameter0 = { pass.level, 0, 0, 0 }
    pass.roar = pass.roar or sound.play("roar", nil, { volume = 0 })
    pass.roar:change(nil, { volume = pass.level })
  elseif pass.roar then
    pass.roar:stop()
    pass.roar = nil
  end
end

return heat
