-- On a trigger: the first time that the hero passes, its brazier is lit and he will return here.
local checkpoint = {}

function checkpoint:enter()
  if self.lit then
    return
  end
  self.lit = true
  degree.checkpoint(self:find(".."):world_position())
  self:find("../brazier/flame").Playing = true
  self:find("../brazier/light").Intensity = 2.5
  sound.play("checkpoint")
end

return checkpoint
