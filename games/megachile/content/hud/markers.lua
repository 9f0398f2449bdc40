-- Badges in the world: over the planets in sight, and toward the sites of Chow's own.
local ease = require("lib.ease")
local sphere = require("lib.sphere")
local style = require("hud.style")

local markers = {}

local POINTER_DISTANCE = 135 -- from Chow, on the canvas
local BADGE_SPACING = 50
local ADVICE_ROOM = 112 -- at the top of the canvas
local NEAR_METRES = 4 -- within which a site speaks for itself

---@param site Actor
---@return string # the icon that stands for it
function markers.emblem(site)
  return site.yield or site:is("HeartNode") and "heart" or "plot"
end

---@param world World
---@param eye Vec
---@param planet Actor
---@return boolean
local function is_in_sight(world, eye, planet)
  for _, body in ipairs({ world.sun, table.unpack(world.planets) }) do
    if body ~= planet
      and sphere.clearance(eye, planet:world_position(), body:world_position()) < body.Radius then
      return false
    end
  end
  return true
end

---@param world World
---@param eye Vec
function markers.draw_planets(world, eye)
  local above = world.chow.view * sphere.UP
  for _, planet in ipairs(world.planets) do
    local up = sphere.level(above, (planet:world_position() - eye):unit()):unit()
    local x, y = camera.project(planet:world_position() + up * (planet.Radius + 1.8))
    if x and planet ~= world.chow.planet and is_in_sight(world, eye, planet) then
      local _, middle = camera.project(planet:world_position())
      local _, top = draw.bounds()
      y = math.max(y, math.min(top + ADVICE_ROOM, middle or y))
      local sites = stage.tagged("site", planet)
      for index, site in ipairs(sites) do
        local aside = (index - (#sites + 1) / 2) * BADGE_SPACING
        style.badge(markers.emblem(site), x + aside, y - 18 + 3 * ease.wave(0.6), 23, style.CREAM)
      end
    end
  end
end

---Points the way over the ground to each site that is not near.
---@param chow Chow
function markers.draw_sites(chow)
  local x, y = camera.project(chow:world_position(vec(0, 0.6, 0)))
  for _, site in ipairs(x and stage.tagged("site", chow.planet) or {}) do
    local offset = sphere.offset(chow, site)
    if offset:length() > NEAR_METRES then
      local left = sphere.bearing(chow:world_rotation(), offset)
      local across, down = -math.sin(left), -math.cos(left)
      local tip = POINTER_DISTANCE + 29
      style.icon("arrow", x + across * tip, y + down * tip, 26, { turn = -left })
      style.badge(markers.emblem(site), x + across * POINTER_DISTANCE, y + down * POINTER_DISTANCE,
        20, style.GOLD)
    end
  end
end

return markers
