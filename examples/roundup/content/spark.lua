-- A node type: BACON shows it and its properties, and each one runs these handlers.
local spark = {
  type = "SparkNode",
  help = "Glitters until the hero comes near.",
  icon = "light",
  properties = {
    { name = "Color", kind = "color", default = "1 0.8 0.2", help = "Of its light." },
    { name = "Reach", kind = "float", default = 1.2, low = 0.1, high = 10, help = "In metres." },
  },
}

function spark:start()
  local above = vec(0, 0.8, 0)
  stage.add("PointLightNode", { Position = above, Color = self.Color, Intensity = 2 }, self)
  self.hero = stage.tagged("hero")[1]
  while true do
    effects.emit("magic", self:world_position(above), { color = self.Color, size = 0.7 })
    task.wait(0.4)
  end
end

function spark:tick()
  if self.hero:world_position():distance(self:world_position()) < self.Reach then
    events.send("gathered", self:world_position())
    self:destroy()
  end
end

return spark
