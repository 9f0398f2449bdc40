-- The win and loss screens, which are laid over the system that has just ended.
local ease = require("lib.ease")
local progress = require("lib.progress")
local style = require("hud.style")
local world = require("lib.world")

---@class Ending
---@field cause "healed"|"withered"|"burnt"
---@field won boolean
---@field last boolean whether no system follows a win
---@field seconds number for which it has shown
---@field note string

local ending = {}

local HEADINGS = { healed = "Pluto blooms!", withered = "Pluto has faded", burnt = "Too hot!" }
local REGRETS = {
  withered = "Its life ran out. Plan a shorter route.",
  burnt = "A red course ends in the sun. Steer away!",
}
local MENU_SECONDS = 1.2 -- so that a last press of play chooses nothing
local UNWATCHED_SECONDS = 3 -- for which it shows in a run that skips its menus
local MIDDLE = 330

---@param play Play
---@return string
local function record_time(play)
  local rules = play.world.rules
  local seconds = rules.Life - rules.life
  local best = progress.record(play.number, seconds) and ", your best yet" or ""
  return ("%s in %s%s"):format(rules.Title, style.clock(seconds), best)
end

---@param play Play
---@param cause "healed"|"withered"|"burnt"
---@return Ending
function ending.begin(play, cause)
  local chow, won = play.world.chow, cause == "healed"
  sound.music(won and "win" or "lose", 0.2)
  if cause ~= "burnt" then
    chow:strike(won and "cheer" or "mourn")
  end
  if won then
    stage.add("ParticleNode", { Effect = "effects/petals.effect.xml" }, chow)
  end
  return {
    cause = cause,
    won = won,
    last = play.number == world.SYSTEMS or game.flag("System") > 0,
    seconds = 0,
    note = won and record_time(play) or REGRETS[cause],
  }
end

---@param play Play
local function open_next(play)
  game.open("screens/play.lua", { number = play.number + 1, totals = play:tally() })
end

---@param play Play
local function offer_menu(play)
  local state = play.ending
  menu.panel({ anchor = "bottom-left", inset = { MIDDLE - 170, 90 }, width = 340, framed = false })
  if state.won and not state.last then
    if menu.button("Next system") then
      open_next(play)
    end
  elseif menu.button(state.won and "Play again" or "Try again") then
    game.open("screens/play.lua", { number = play.number, totals = play.totals })
  end
  if menu.button("Title") then
    game.open("screens/title.lua")
  end
end

---@param play Play
---@param seconds number
function ending.tick(play, seconds)
  local state = play.ending
  state.seconds = state.seconds + seconds
  if state.seconds < (game.skips_menus() and UNWATCHED_SECONDS or MENU_SECONDS) then
    return
  end
  if state.last or not state.won then
    game.finish(state.won and "won" or "lost")
  elseif game.skips_menus() then
    open_next(play)
  end
  if not game.skips_menus() then
    offer_menu(play)
  end
end

---@param play Play
function ending.draw(play)
  local state = play.ending
  local shown = ease.ramp(state.seconds, 0, 0.5)
  local all_won = state.won and play.number == world.SYSTEMS
  style.shade_left(shown)
  style.face(MIDDLE, 190 + 5 * ease.wave(0.5), 1.35 * ease.pop(shown), state.won and 1 or 0)
  style.text(all_won and "Pluto is saved!" or HEADINGS[state.cause], MIDDLE, 335, 56,
    state.won and style.GOLD or style.PINK, shown)
  style.text(state.note, MIDDLE, 395, 22, style.CREAM, shown)
  if all_won then
    style.text("It blooms under all three suns. Thank you!", MIDDLE, 430, 22, style.CREAM, shown)
  end
end

return ending
