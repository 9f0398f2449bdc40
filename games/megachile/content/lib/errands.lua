-- Works out what to fetch next and where to take it, for the bot and for the advice.
local sphere = require("lib.sphere")

local errands = {}

---@param world World
---@param item Item
---@return Actor? # the nearest site that has it, or soon will
function errands.source(world, item)
  local best, nearest = nil, math.huge
  for _, site in ipairs(stage.tagged("site")) do
    local distance = site.yield == item and sphere.offset(world.chow, site):length()
    if distance and distance < nearest then
      best, nearest = site, distance
    end
  end
  return best
end

---@param world World
---@param item Item
---@param destination Actor
---@return Item
---@return Actor
local function first_step(world, item, destination)
  local recipe, plot = world.rules:recipe_for(item), world.plot
  if not recipe or errands.source(world, item) then
    return item, destination
  end
  return first_step(world, plot.seed == recipe.First and recipe.Second or recipe.First, plot)
end

---@param world World
---@return Item? # nil when Pluto has all that it needs
---@return Actor? # the heart or the plot
function errands.next(world)
  local carried = world.chow.carried
  if carried and world.rules:lacks(carried) then
    return carried, world.heart
  elseif carried and world.plot:accepts(carried) then
    return carried, world.plot
  end
  for _, need in ipairs(world.rules.needs) do
    if not need.met then
      return first_step(world, need.item, world.heart)
    end
  end
end

return errands
