-- Stands in for the screen of play, and tries each rule of rules.lua on a fresh system.
local play = require("screens.real_play")
local rules = require("rules")

local trial = { on = play.on, tally = play.tally, tick = play.tick, draw = play.draw }

local function listen(self, library, name)
  local real = library[name]
  library[name] = function(cue, ...)
    local options = select(2, ...)
    table.insert(self.heard, { cue = cue, pitch = options and options.pitch or 1 })
    return real(cue, ...)
  end
end

function trial:start()
  self.index, self.pressing, self.heard = self.index or 1, {}, {}
  listen(self, sound, "play")
  listen(self, sound, "music")
  play.start(self)
  task.wait(0.5)
  rules[self.index][2](self, self.world, self.world.chow)
  print("passed: " .. rules[self.index][1])
  if self.index == #rules then
    print("all passed")
    game.quit()
  else
    game.open("screens/play.lua", { number = 1, index = self.index + 1 })
  end
end

function trial:bot()
  for _, action in ipairs(self.pressing) do
    input.press(action)
  end
end

function trial:hold(seconds, ...)
  self.pressing = { ... }
  task.wait(seconds)
  self.pressing = {}
end

function trial:tap(action)
  self:hold(0.05, action)
  task.wait(0.05)
end

-- Stands Chow on the ground, `aside` metres from something on a planet.
function trial:go(thing, aside)
  local chow, planet = self.world.chow, require("lib.sphere").planet_of(thing)
  local ground = orbit.surface(planet, thing:world_position(vec(0, 0, aside or 1.2)))
  chow.Rotation = chow:find(".."):world_rotation():inverse() * thing:world_rotation()
  chow:move_to(ground, true)
  orbit.set_velocity(chow, orbit.velocity(planet))
  task.wait(0.5)
end

function trial:fetch(item)
  self:go(require("lib.errands").source(self.world, item))
  self:tap("use")
  assert(self.world.chow.carried == item, "could not take the " .. item)
end

function trial:bring(item, site)
  self:fetch(item)
  self:go(site)
  self:tap("use")
end

-- Sends Chow flying from a place in space.
function trial:throw(from, velocity)
  self.world.chow:move_to(from, true)
  orbit.set_velocity(self.world.chow, velocity)
  self.world.chow:become("flying")
end

-- The pitch of each playing of a cue.
function trial:pitches(cue)
  local pitches = {}
  for _, heard in ipairs(self.heard) do
    if heard.cue == cue then
      table.insert(pitches, heard.pitch)
    end
  end
  return pitches
end

return trial
