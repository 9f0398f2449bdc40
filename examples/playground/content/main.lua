-- Rigid bodies: steps, a crate, a seesaw, three more joints, a lift and a trigger.
local playground = {
  summary = "Ride the lift to the lamp on the tower.",
  actions = {
    { name = "left", keys = "A Left" },
    { name = "right", keys = "D Right" },
    { name = "jump", keys = "Space" },
    { name = "blast", keys = "F" },
  },
}

local WALK_SPEED, JUMP_SPEED = 4, 5.5

function playground:start()
  self.hero = stage.spawn("yard.xml"):find("hero")
end

function playground:tick()
  rigid.walk(self.hero, vec((input.value("right") - input.value("left")) * WALK_SPEED))
  if input.pressed("jump") and rigid.ground(self.hero) then
    rigid.set_velocity(self.hero, vec(0, JUMP_SPEED))
  end
  if input.pressed("blast") then
    rigid.radial_impulse(self.hero:world_position(), 5, 80)
  end
end

function playground:draw()
  local at = self.hero:world_position()
  camera.look(at + vec(2, 3.5, 11), at + vec(2, 1.5))
  draw.text("A and D walk, Space jumps, F throws things", 30, 24, { outline = 2 })
end

-- It keeps to the right, jumps at what is in its way, and backs out from under the lift.
function playground:bot()
  local at = self.hero:world_position()
  local lift = self.hero:find("../lift"):world_position()
  local waits = at.x > lift.x - 2.5 and at.y < lift.y - 0.5
  input.press(waits and "left" or "right")
  if stage.ticks() % 2 == 0 and #rigid.overlap_box(at + vec(0.7, 1), vec(0.4, 1.2, 0.4)) > 0 then
    input.press("jump")
  end
end

return playground
