-- On a hinge: its motor keeps it swinging `degrees` either way, once in `period` seconds, whatever
-- lands on it.
local swing = {}

local CORRECTION = 4 -- the share of its error that it makes up in a second

function swing:tick(seconds)
  local rate = 2 * math.pi / self.period
  local phase = rate * stage.ticks() * seconds
  local reach = math.rad(self.degrees)
  local behind = reach * math.sin(phase) - rigid.joint_position(self)
  self.MotorSpeed = reach * rate * math.cos(phase) + CORRECTION * behind
end

return swing
