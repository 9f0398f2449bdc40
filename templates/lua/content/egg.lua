-- EggNode, a node type of the game's own. Its properties are all that scenes and BACON need.
local layers = require("layers")

local egg = {
  type = "EggNode",
  help = "Goes, with all that is under it, when a hero comes near.",
  properties = {
    { name = "Reach", kind = "float", default = 0.8, low = 0.1, high = 10, help = "In metres." },
    { name = "Heals", kind = "float", default = 25, low = 0, high = 100, help = "For every hero." },
    { name = "Wins", kind = "bool", default = false, help = "Whether taking it wins the round." },
  },
}

function egg:tick()
  if #physics.overlap(self:world_position(), self.Reach, { mask = layers.HERO }) > 0 then
    events.send("egg_taken", self.Heals, self.Wins)
    self:destroy()
  end
end

return egg
