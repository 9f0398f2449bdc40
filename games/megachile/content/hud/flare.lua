-- Rings in the lens when the sun is in sight. The renderer's own flare is only a blur, and low
-- quality has none.
local ease = require("lib.ease")
local sphere = require("lib.sphere")
local style = require("hud.style")

local flare = {}

-- `along` runs from the middle of the canvas at 0 to the sun at 1.
local GHOSTS = {
  { along = 0.5, radius = 22, color = { 1, 0.8, 0.3 } },
  { along = 0.25, radius = 48, color = { 1, 0.5, 0.3 } },
  { along = -0.3, radius = 15, color = { 0.6, 1, 0.6 } },
  { along = -0.55, radius = 62, color = { 0.4, 0.8, 1 } },
  { along = -0.8, radius = 30, color = { 1, 0.6, 0.9 } },
  { along = -1.15, radius = 95, color = { 0.7, 0.6, 1 } },
}
local MIDDLE, OPACITY = vec(640, 360), 0.09
local FULL_WITHIN, GONE_BEYOND = 520, 760 -- from the middle

---@param world World
---@param eye Vec
function flare.draw(world, eye)
  local sun = world.sun:world_position()
  local x, y = camera.project(sun)
  if not x then
    return
  end
  local offset = vec(x, y) - MIDDLE
  local alpha = OPACITY * ease.ramp(offset:length(), GONE_BEYOND, FULL_WITHIN)
  for _, planet in ipairs(world.planets) do
    local clearance = sphere.clearance(eye, sun, planet:world_position())
    alpha = alpha * ease.ramp(clearance, planet.Radius - 0.5, planet.Radius + 1)
  end
  for _, ghost in ipairs(GHOSTS) do
    local at = MIDDLE + offset * ghost.along
    draw.circle(at.x, at.y, ghost.radius, style.faded(ghost.color, alpha))
    draw.circle(at.x, at.y, ghost.radius, style.faded(ghost.color, alpha * 0.8), 3)
  end
end

return flare
