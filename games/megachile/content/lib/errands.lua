-- Works out what to fetch next and where to take it, for the bot and for the bee's advice.
local errands = {}

---@param world World
---@param item Item
---@param destination Actor
---@return Item
---@return Actor
local function first_step(world, item, destination)
  local recipe, plot = world.rules:recipe_for(item), world.plot
  if not recipe or world.chow.carried == item or errands.source(item) then
    return item, destination
  elseif plot.seed == recipe.First then
    return first_step(world, recipe.Second, plot)
  end
  return first_step(world, recipe.First, plot)
end

---@param item Item
---@return Actor? # a site that has it, or soon will
function errands.source(item)
  for _, site in ipairs(stage.tagged("site")) do
    if site.yield == item then
      return site
    end
  end
end

---@param world World
---@return Item? # nil when Pluto has all that it needs
---@return Actor? # the heart or the plot
function errands.next(world)
  local carried, plot = world.chow.carried, world.plot
  if carried and world.rules:lacks(carried) then
    return carried, world.heart
  elseif carried and plot:accepts(carried) and plot.seed then
    return carried, plot
  end
  for _, need in ipairs(world.rules.needs) do
    if not need.met then
      return first_step(world, need.item, world.heart)
    end
  end
end

return errands
