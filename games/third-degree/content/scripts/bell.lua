-- On a body beside a "gate": a bullet rings it, and the gate is wound up.
local bell = {}

local RISE_METRES = 2.7
local RISE_TICKS = 85

function bell:shot()
  sound.play("bell", self:world_position())
  if self.rung then
    return
  end
  self.rung = true
  self:find("light").Color = { 0.4, 1, 0.6 }
  local gate = self:find("../gate")
  sound.play("gate", gate:world_position())
  for _ = 1, RISE_TICKS do
    gate.Position = gate.Position + vec(0, RISE_METRES / RISE_TICKS, 0)
    task.wait_ticks(1)
  end
end

return bell
