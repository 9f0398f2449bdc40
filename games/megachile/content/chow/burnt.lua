-- He has touched the sun.
local sphere = require("lib.sphere")

local burnt = {}

---@param chow Chow
function burnt.enter(chow)
  chow.body:set_hidden(true)
  sound.play("burn")
  camera.shake(0.8)
  input.rumble(1, 0.5)
  effects.emit("effects/burst.effect.xml", chow:world_position(), { size = 3, color = "#ff8020" })
end

---The camera backs away from the sun, straight above the spot.
---@param chow Chow
function burnt.tick(chow)
  chow.view = rotation.facing(sphere.offset(chow, chow.world.sun), chow.view * sphere.UP)
end

return burnt
