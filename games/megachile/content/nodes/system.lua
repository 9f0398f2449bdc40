-- The rules of one solar system: Pluto's life, its needs, and the recipes.
local items = require("lib.items")

---@class Recipe
---@field Makes Item
---@field First Item
---@field Second Item

local system = {
  type = "SystemNode",
  help = "What the dying planet needs, and how long it has.",
  icon = "script",
  properties = {
    { name = "Title", kind = "text", default = "", help = "Shown as play starts." },
    { name = "Life", kind = "float", default = 300, low = 1, high = 5999, help = "In seconds." },
    { name = "Advises", kind = "bool", default = false, help = "Whether each step is advised." },
    { name = "Need", kind = "list", help = "Delivering them all wins.",
      properties = { items.property("Item", "What to deliver.") } },
    { name = "Recipe", kind = "list", help = "What the plot can grow.",
      properties = {
        items.property("Makes", "What grows."),
        items.property("First", "One of the two to plant, in either order."),
        items.property("Second", "The other."),
      } },
  },
}

function system:start()
  self.life, self.delivered = self.Life, 0
  self.recipes, self.needs = self.Recipe, {}
  for index, need in ipairs(self.Need) do
    self.needs[index] = { item = need.Item, met = false }
  end
end

---@param seconds number
function system:drain(seconds)
  self.life = math.max(0, self.life - seconds)
  if self.life == 0 then
    events.send("ended", "withered")
  end
end

---@param item Item
---@return { item: Item, met: boolean }? # a need for it that is not yet met
function system:lacks(item)
  for _, need in ipairs(self.needs) do
    if need.item == item and not need.met then
      return need
    end
  end
end

---@param item Item one that it lacks
function system:deliver(item)
  self:lacks(item).met = true
  self.delivered = self.delivered + 1
  if self.delivered == #self.needs then
    events.send("ended", "healed")
  end
end

---@param item Item
---@return Recipe?
function system:recipe_for(item)
  for _, recipe in ipairs(self.recipes) do
    if recipe.Makes == item then
      return recipe
    end
  end
end

---A recipe that takes this item, and also the other if there is one.
---@param item Item
---@param other Item?
---@return Recipe?
function system:recipe_with(item, other)
  for _, recipe in ipairs(self.recipes) do
    local partner = recipe.First == item and recipe.Second or recipe.Second == item and recipe.First
    if partner and (not other or partner == other) then
      return recipe
    end
  end
end

return system
