-- Plays the game for `--bot`, one errand at a time.
local errands = require("lib.errands")
local hands = require("chow.hands")
local pilot = require("bot.pilot")
local route = require("bot.route")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local bot = {}

local PATIENCE_SECONDS = 4 -- with one aim
local TAP_TICKS = 20
local STUCK_SECONDS, DETOUR_SECONDS = 14, 1

---What the bot remembers while Chow stays on one planet.
---@class Stay
---@field leaps integer how many came before it
---@field failures table<Actor, integer>
---@field target Actor? the planet to leap to

---@param chow Chow
---@return Stay
local function current_stay(chow)
  if not scratch.stay or scratch.stay.leaps ~= chow.leaps then
    scratch.stay = { leaps = chow.leaps, failures = {} }
  end
  return scratch.stay
end

local function tap_use()
  if stage.ticks() % TAP_TICKS == 0 then
    input.press("use")
  end
end

---@param chow Chow
---@param site Actor on his planet
local function visit(chow, site)
  if select(2, hands.offer(chow)) == site then
    tap_use()
  elseif sphere.offset(chow, site):length() > tuning.reach * 0.8 then
    pilot.walk_to(chow, site)
  end
end

---@param world World
---@param goal Actor another planet
local function travel(world, goal)
  local chow, stay = world.chow, current_stay(world.chow)
  stay.target = stay.target or route.next_planet(world, goal, stay.failures)
  if chow.mode ~= "aiming" then
    pilot.line_up(chow, stay.target)
  elseif chow.mode_seconds < PATIENCE_SECONDS then
    pilot.aim_at(chow, stay.target)
  else
    stay.failures[stay.target] = (stay.failures[stay.target] or 0) + 1
    stay.target = nil
    input.press("use")
  end
end

---Two props can make a corner, so a long walk is broken by a detour now and then.
---@param chow Chow
---@return boolean
local function needs_detour(chow)
  return chow.mode == "walking"
    and chow.mode_seconds % (STUCK_SECONDS + DETOUR_SECONDS) > STUCK_SECONDS
end

---@param world World
function bot.play(world)
  local chow = world.chow
  local item, destination = errands.next(world)
  if not item or chow.mode == "flying" or chow.mode == "towed" then
    return
  end
  local site = chow.carried == item and destination or errands.source(world, item)
  local planet = sphere.planet_of(site)
  if needs_detour(chow) then
    input.press("left", 0.6)
    input.press("down")
  elseif planet == chow.planet then
    visit(chow, site)
  else
    travel(world, planet)
  end
end

return bot
