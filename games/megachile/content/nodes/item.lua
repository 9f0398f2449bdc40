-- An item that lies on the ground, and can be taken once.
local items = require("lib.items")

local item = {
  type = "ItemNode",
  help = "One loose item. Tag it `site`.",
  icon = "spawn",
  properties = { items.property("Item", "Which it is.") },
}

function item:start()
  self.yield = self.Item
  self.stand = items.add_stand(self, vec())
  items.show(self.stand, self.yield)
end

function item:tick()
  items.twirl(self.stand)
end

---@param carried Item?
---@return Offer?
function item:offer(carried)
  return not carried and items.offer_to_take(self.Item) or nil
end

---@return Item # what Chow then carries
function item:use()
  local taken = self.Item
  self:destroy()
  return taken
end

return item
