-- Where one kind of item grows wild. It grows back, so no mistake makes a system unwinnable.
local ease = require("lib.ease")
local items = require("lib.items")
local tuning = require("tuning")

local patch = {
  type = "PatchNode",
  help = "Grows an item again and again. Tag it `site`.",
  icon = "spawn",
  properties = { items.property("Item", "What grows here.") },
}

local SCALE, SPROUT_SECONDS = 1.25, 0.5

function patch:start()
  self.yield, self.ripe = self.Item, true
  self.stand = items.add_stand(self, vec())
  self.stand.Scale = vec(SCALE, SCALE, SCALE)
  items.show(self.stand, self.yield)
end

function patch:tick()
  items.twirl(self.stand)
end

function patch:regrow()
  task.wait(tuning.regrow_seconds - SPROUT_SECONDS)
  items.show(self.stand, self.yield)
  ease.swell(self.stand, SCALE, SPROUT_SECONDS)
  self.ripe = true
end

---@param carried Item?
---@return Offer?
function patch:offer(carried)
  return self.ripe and not carried and items.offer_to_take(self.yield) or nil
end

---@return Item # what Chow then carries
function patch:use()
  self.ripe = false
  items.show(self.stand, nil)
  task.start(patch.regrow, self)
  return self.yield
end

return patch
