-- Out of the player's hands, facing the camera: on the title, and when a system has ended.
local posing = {}

local FACING_CAMERA = rotation.euler(0, math.pi * 0.97, 0)

---@param chow Chow
function posing.enter(chow)
  chow.body:play(chow.pose)
  chow.load:set_hidden(true)
end

---@param chow Chow
function posing.tick(chow)
  chow.view = chow:world_rotation()
  chow.lean = FACING_CAMERA
end

---@param chow Chow
function posing.leave(chow)
  chow.load:set_hidden(false)
end

return posing
