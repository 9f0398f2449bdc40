-- The dotted course of a leap: green to a planet, red to the sun, and white to nowhere.
local course = require("chow.course")
local ease = require("lib.ease")
local style = require("hud.style")

local aim = {}

local FIRST_TICK, DOT_TICKS = 4, 7 -- of flight, before the first dot and between dots

---@param chow Chow
---@param path Course
---@return number[]
local function color_of(chow, path)
  return path.planet == chow.world.sun and style.RED
    or course.arrives(chow, path) and style.GREEN
    or style.CREAM
end

---@param chow Chow
---@param eye Vec
function aim.draw(chow, eye)
  local path = course.predict(chow)
  local color, points = color_of(chow, path), path.points
  -- In flight the course shortens from its start, and the dots must stay where they are.
  local ticks = chow.mode == "aiming" and stage.ticks() // 2 or -stage.ticks()
  for tick = FIRST_TICK + ticks % DOT_TICKS, (#points - 1) * course.STRIDE - 1, DOT_TICKS do
    local index = tick // course.STRIDE + 1
    local at = points[index]:lerp(points[index + 1], tick % course.STRIDE / course.STRIDE)
    local alpha = path.planet and 1 or 1 - index / #points
    draw.billboard(at, 0.1 + at:distance(eye) * 0.011, style.faded(color, alpha))
  end
  local x, y = camera.project(points[#points])
  if x and path.planet and path.planet ~= chow.planet then
    local radius = 22 + 3 * ease.wave(2)
    draw.circle(x, y, radius + 2, style.INK, 8)
    draw.circle(x, y, radius, color, 4)
  end
end

return aim
