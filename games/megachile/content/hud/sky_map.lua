-- Chow's whole sky as a disc. Ahead is up, overhead is the middle, and the inner ring is his
-- horizon: he can leap to what is inside it, and running toward anything brings it in.
local markers = require("hud.markers")
local sphere = require("lib.sphere")
local style = require("hud.style")

local sky_map = {}

local RADIUS, MARGIN, BADGE_RADIUS = 100, 16, 17
local HORIZON, NADIR = 0.62, 0.88 -- as shares of the radius
local LEAST_GAP, SPREADING_ROUNDS = 27, 3

---@class Blip
---@field body Actor
---@field at Vec from the middle of the map, in x and y
---@field risen boolean

---@param chow Chow
---@param body Actor
---@return Blip
local function blip_of(chow, body)
  local left, height = sphere.bearing(chow:world_rotation(), sphere.offset(chow, body))
  local share = height / (math.pi / 2)
  local out = (HORIZON - share * (share > 0 and HORIZON or NADIR - HORIZON)) * RADIUS
  return { body = body, at = vec(math.sin(left), math.cos(left)) * -out, risen = height > 0 }
end

---Nudges blips apart, so that planets that lie in one direction can all be read.
---@param blips Blip[]
local function spread(blips)
  for _ = 1, SPREADING_ROUNDS do
    for first = 1, #blips - 1 do
      for second = first + 1, #blips do
        local gap = blips[second].at - blips[first].at
        local push = gap:unit() * math.max(0, LEAST_GAP - gap:length()) / 2
        blips[first].at, blips[second].at = blips[first].at - push, blips[second].at + push
      end
    end
  end
end

---@param world World
---@param blip Blip
---@param x number
---@param y number
local function draw_blip(world, blip, x, y)
  if blip.body == world.sun then
    draw.circle(x, y, BADGE_RADIUS, { 1, 0.45, 0.1, 0.45 })
    draw.circle(x, y, BADGE_RADIUS * 0.7, style.GOLD)
  else
    style.badge(markers.emblem(stage.tagged("site", blip.body)[1]), x, y,
      BADGE_RADIUS * (blip.risen and 1 or 0.85), style.faded(style.CREAM, blip.risen and 1 or 0.3))
  end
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

  local blips = { blip_of(world.chow, world.sun) }
  for _, planet in ipairs(world.planets) do
    if planet ~= world.chow.planet then
      table.insert(blips, blip_of(world.chow, planet))
    end
  end
  spread(blips)
  for _, blip in ipairs(blips) do
    draw_blip(world, blip, x + blip.at.x, y + blip.at.y)
  end
end

return sky_map
