-- The spot that stars mark, where two planted items grow into a third.
local ease = require("lib.ease")
local items = require("lib.items")
local tuning = require("tuning")

local plot = {
  type = "PlotNode",
  help = "Grows what the SystemNode's recipes make. Tag it `site`.",
  icon = "effect",
}

local SECOND_PITCH = 1.5 -- a fifth above the first planting
local MOUNDS = { vec(-0.5, 0.1, 0), vec(0.5, 0.1, 0) }
local CROP_SCALE, SWELL_SECONDS = 1.4, 0.5

function plot:start()
  self.rules = stage.of_type("SystemNode")[1]
  self.mounds = { items.add_stand(self, MOUNDS[1]), items.add_stand(self, MOUNDS[2]) }
  self.stand = items.add_stand(self, vec())
end

function plot:tick()
  items.twirl(self.stand)
end

---The two seeds whirl up into each other, and the crop bursts out.
function plot:grow()
  local ticks = math.ceil((tuning.grow_seconds - SWELL_SECONDS) * 60)
  for tick = 1, ticks do
    local done = tick / ticks
    local whirl = rotation.euler(0, done * done * 6 * math.pi, 0)
    for index, mound in ipairs(self.mounds) do
      mound.Position = whirl * MOUNDS[index]:lerp(vec(0, 1, 0), done * done)
    end
    task.wait_ticks(1)
  end
  for index, mound in ipairs(self.mounds) do
    items.show(mound, nil)
    mound.Position = MOUNDS[index]
  end
  sound.play("make")
  effects.emit("effects/burst.effect.xml", self:world_position(vec(0, 1, 0)))
  items.show(self.stand, self.yield)
  ease.swell(self.stand, CROP_SCALE, SWELL_SECONDS)
  self.ripe = true
end

---@param item Item
---@return boolean
function plot:accepts(item)
  return not self.yield and self.rules:recipe_with(item, self.seed) ~= nil
end

---@param carried Item?
---@return Offer?
function plot:offer(carried)
  if not carried then
    local held = self.ripe and self.yield or self.seed
    return held and items.offer_to_take(held)
  elseif self:accepts(carried) then
    return { text = "Plant the " .. carried }
  elseif self.yield then
    return { text = ("The %s is in the way"):format(self.yield), refused = true }
  end
  local pair = self.seed and " and a " .. self.seed or ""
  return { text = ("Nothing grows from a %s%s"):format(carried, pair), refused = true }
end

---@param item Item
function plot:plant(item)
  sound.play("plant", nil, { pitch = self.seed and SECOND_PITCH or 1 })
  items.show(self.mounds[self.seed and 2 or 1], item)
  if self.seed then
    self.yield, self.seed = self.rules:recipe_with(item, self.seed).Makes, nil
    task.start(plot.grow, self)
  else
    self.seed = item
  end
end

---@param carried Item?
---@return Item? # what Chow then carries
function plot:use(carried)
  if carried then
    return self:plant(carried)
  end
  local taken = self.yield or self.seed
  self.yield, self.seed, self.ripe = nil, nil, false
  items.show(self.stand, nil)
  items.show(self.mounds[1], nil)
  return taken
end

return plot
