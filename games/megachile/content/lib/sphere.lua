-- Geometry for things that may stand any way up.
local sphere = { UP = vec(0, 1, 0), FORWARD = vec(0, 0, -1) }

---What is left of a vector without its part along `up`.
---@param vector Vec
---@param up Vec of length 1
---@return Vec
function sphere.level(vector, up)
  return vector - up * vector:dot(up)
end

---@param from Actor
---@param to Actor
---@return Vec
function sphere.offset(from, to)
  return to:world_position() - from:world_position()
end

---Where a direction lies for someone who is turned by `frame`.
---@param frame Rotation
---@param direction Vec
---@return number radians to the left
---@return number radians above the horizon
function sphere.bearing(frame, direction)
  local own = frame:inverse() * direction
  return math.atan(-own.x, -own.z), math.atan(own.y, vec(own.x, 0, own.z):length())
end

---How near the line from `from` to `to` comes to a point.
---@param from Vec
---@param to Vec
---@param point Vec
---@return number
function sphere.clearance(from, to, point)
  local way = (to - from):unit()
  local along = math.max(0, math.min((point - from):dot(way), from:distance(to)))
  return point:distance(from + way * along)
end

---@param actor Actor
---@return Actor? # the nearest PlanetNode above it
function sphere.planet_of(actor)
  repeat
    actor = actor:find("..")
  until not actor or actor:is("PlanetNode")
  return actor
end

return sphere
