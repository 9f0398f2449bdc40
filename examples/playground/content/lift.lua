-- A moved body goes where its node is put, and carries what stands on it.
local lift = {}

local RISE, PERIOD_SECONDS = 3, 8

function lift:start()
  self.bottom = self.Position
end

function lift:tick()
  local phase = stage.ticks() / 60 / PERIOD_SECONDS * 2 * math.pi
  self.Position = self.bottom + vec(0, RISE * (1 - math.cos(phase)) / 2)
end

return lift
