-- Chow's whole sky as a disc. Ahead is up, overhead is the middle, and the inner ring is his
-- horizon: he can leap to what is inside it, and running toward anything brings it in.
local markers = require("hud.markers")
local sphere = require("lib.sphere")
local style = require("hud.style")

local sky_map = {}

local RADIUS, MARGIN, BADGE_RADIUS = 100, 16, 17
local HORIZON = 0.62 -- as a share of the radius

---@param chow Chow
---@param body Actor
---@return number x
---@return number y
---@return boolean risen
local function place(chow, body)
  local left, height = sphere.bearing(chow:world_rotation(), sphere.offset(chow, body))
  local share = height / (math.pi / 2)
  local out = (HORIZON - share * (share > 0 and HORIZON or 0.88 - HORIZON)) * RADIUS
  return -math.sin(left) * out, -math.cos(left) * out, height > 0
end

---@param world World
function sky_map.draw(world)
  local left, top, width, height = draw.bounds()
  local x, y = left + width - MARGIN - RADIUS, top + height - MARGIN - RADIUS
  draw.circle(x, y, RADIUS, style.faded(style.INK, 0.78))
  draw.circle(x, y, RADIUS, style.faded(style.CREAM, 0.3), 2)
  draw.circle(x, y, RADIUS * HORIZON, { 0.35, 0.55, 1, 0.28 })
  draw.circle(x, y, RADIUS * HORIZON, { 0.6, 0.78, 1, 0.6 }, 1.5)
  draw.line(x, y, x, y - RADIUS, style.faded(style.CREAM, 0.3), 1.5)
  style.icon("arrow", x, y, 22)

  local across, down = place(world.chow, world.sun)
  draw.circle(x + across, y + down, 17, { 1, 0.45, 0.1, 0.45 })
  draw.circle(x + across, y + down, 12, { 1, 0.8, 0.25 })
  for _, planet in ipairs(world.planets) do
    if planet ~= world.chow.planet then
      local right, below, risen = place(world.chow, planet)
      local emblem = markers.emblem(stage.tagged("site", planet)[1])
      style.badge(emblem, x + right, y + below, BADGE_RADIUS * (risen and 1 or 0.85),
        risen and style.CREAM or style.faded(style.CREAM, 0.3))
    end
  end
end

return sky_map
