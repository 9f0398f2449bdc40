-- The glow round a body is a flat picture through its middle. Parallel to the screen, it would cut
-- through one that looms large, so the sun's and that of Chow's planet are turned to the camera.
local air = {}

---@param glow Actor a BillboardNode
---@param eye Vec
local function turn(glow, eye)
  local inward = glow:find(".."):world_rotation():inverse() * (glow:world_position() - eye)
  glow.Facing = "fixed"
  glow.Rotation = rotation.facing(inward, glow.Rotation * vec(0, 1, 0))
end

---@param chow Chow
---@param eye Vec about where the camera is
function air.face(chow, eye)
  local glow = chow.planet:find("land/air")
  if chow.air and chow.air ~= glow then
    chow.air.Facing = "camera"
  end
  chow.air = glow
  turn(glow, eye)
  turn(chow.world.sun:find("fire/corona"), eye)
end

return air
