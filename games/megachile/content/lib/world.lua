-- Puts a solar system on the stage, with Chow in it.
local sphere = require("lib.sphere")

---@class World
---@field rules Actor the SystemNode
---@field sun Actor
---@field planets Actor[] without the sun
---@field heart Actor
---@field plot Actor
---@field pluto Actor the planet with the heart
---@field chow Actor
---@field heat Actor the pass that warns of the sun

local world = { SYSTEMS = 3 }

local MOST_SHIFT = math.rad(2)

---Each seed turns the planets another way, and shifts them along their orbits.
---@param planet Actor
local function shuffle(planet)
  local tilt, turn = math.random() - 0.5, math.random() * 2 * math.pi
  planet.Rotation = rotation.euler(tilt, turn, 0)
  planet.Position = rotation.about(sphere.UP, (math.random() * 2 - 1) * MOST_SHIFT)
    * planet.Position
end

---Chow starts by day, with Pluto on the horizon ahead.
---@param made World
---@param home Actor
---@return Actor
local function add_chow(made, home)
  local to_pluto = sphere.offset(home, made.pluto):unit()
  local up = sphere.level(sphere.UP + sphere.offset(home, made.sun):unit(), to_pluto):unit()
  return stage.spawn("chow.xml", {
    Position = orbit.surface(home, home:world_position() + up),
    Rotation = rotation.facing(to_pluto, up),
  }):find("chow")
end

---@param number integer
---@param shuffled boolean
---@return World
function world.create(number, shuffled)
  local root = stage.spawn(("systems/%d.xml"):format(number))
  local made = {
    rules = root:find("rules"),
    sun = root:find("sun"),
    planets = stage.tagged("planet"),
    heart = stage.of_type("HeartNode")[1],
    plot = stage.of_type("PlotNode")[1],
    heat = stage.tagged("heat")[1],
  }
  made.pluto = sphere.planet_of(made.heart)
  for _, planet in ipairs(shuffled and made.planets or {}) do
    shuffle(planet)
  end
  made.heat:set_awake(false)
  made.chow = add_chow(made, stage.tagged("start")[1])
  made.chow.world = made
  return made
end

return world
