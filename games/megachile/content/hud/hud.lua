-- All that is drawn over play.
local aim = require("hud.aim")
local ease = require("lib.ease")
local flare = require("hud.flare")
local goals = require("hud.goals")
local knocking = require("chow.knocking")
local markers = require("hud.markers")
local prompts = require("hud.prompts")
local sky_map = require("hud.sky_map")
local style = require("hud.style")
local world_module = require("lib.world")

local hud = {}

local BANNER_SECONDS, RIPPLE_SECONDS = 3.5, 0.5
local PAW = vec(0.24, 0.8, -0.35) -- where it meets the glass, in his model's space

---@param world World
---@param number integer
local function draw_banner(world, number)
  local alpha = ease.ramp(ease.now(), BANNER_SECONDS, BANNER_SECONDS - 0.6)
  if alpha > 0 then
    style.text(("System %d of %d"):format(number, world_module.SYSTEMS), 640, 170, 24,
      style.CREAM, alpha)
    style.text(world.rules.Title, 640, 220, 56, style.GOLD, alpha)
  end
end

---@param chow Chow
local function draw_raps(chow)
  local x, y = camera.project(chow.body:world_position(PAW))
  for _, moment in ipairs(x and knocking.RAPS or {}) do
    local age = (chow.mode_seconds - moment) / RIPPLE_SECONDS
    if age > 0 and age < 1 then
      draw.circle(x, y, 40 + 130 * age, style.faded(style.CREAM, 0.8 * (1 - age)), 6)
    end
  end
end

---@param world World
---@param eye Vec where the camera is
---@param number integer of the system
function hud.draw(world, eye, number)
  local chow = world.chow
  flare.draw(world, eye)
  if chow.mode == "knocking" then
    draw_raps(chow)
  else
    markers.draw_planets(world, eye)
  end
  if chow.mode == "walking" then
    markers.draw_sites(chow)
  elseif chow.mode == "aiming" or chow.mode == "flying" then
    aim.draw(chow, eye)
  end
  goals.draw_needs(world)
  goals.draw_recipes(world)
  if chow.mode == "walking" or chow.mode == "aiming" then
    sky_map.draw(world)
  end
  prompts.draw_keys(chow)
  prompts.draw_message(world)
  draw_banner(world, number)
end

return hud
