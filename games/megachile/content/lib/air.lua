-- The glow round a planet is a flat picture through its middle. Parallel to the screen, it would
-- cut through the ground in a low shot, so on Chow's planet it is turned square to the camera.
local air = {}

---@param chow Chow
---@param eye Vec about where the camera is
function air.face(chow, eye)
  local glow = chow.planet:find("land/air")
  if glow ~= chow.air then
    if chow.air then
      chow.air.Facing = "camera"
    end
    chow.air, glow.Facing = glow, "fixed"
  end
  local inward = chow.planet:world_rotation():inverse() * (chow.planet:world_position() - eye)
  glow.Rotation = rotation.facing(inward, glow.Rotation * vec(0, 1, 0))
end

return air
