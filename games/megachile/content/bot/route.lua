-- Chooses the planet to leap to next.
local sphere = require("lib.sphere")

local route = {}

local LEAP_COST, EASY_DISTANCE, LEAST_CLEARANCE, BLOCKED_COST = 1, 48, 5, 10

---Roughly in leaps. Long ones are hard to aim, and the sun must not be in the way.
---@param world World
---@param from Actor
---@param to Actor
---@return number
local function cost(world, from, to)
  if from == to then
    return 0
  end
  local start, finish = from:world_position(), to:world_position()
  local clearance = sphere.clearance(start, finish, world.sun:world_position()) - world.sun.Radius
  return LEAP_COST + (start:distance(finish) / EASY_DISTANCE) ^ 4
    + (clearance < LEAST_CLEARANCE and BLOCKED_COST or 0)
end

---@param world World
---@param goal Actor
---@param failures table<Actor, integer> how often aiming at each has failed from here
---@return Actor
function route.next_planet(world, goal, failures)
  local here, best, least = world.chow.planet, nil, math.huge
  for _, planet in ipairs(world.planets) do
    local total = cost(world, here, planet) + cost(world, planet, goal)
      + (failures[planet] or 0) * LEAP_COST
    if planet ~= here and total < least then
      best, least = planet, total
    end
  end
  return best
end

return route
