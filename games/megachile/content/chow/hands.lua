-- What `use` does: it takes up the nearest site's offer, or else drops what Chow carries.
local items = require("lib.items")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local hands = {}

local ACTIONS = { "up", "down", "left", "right", "leap", "use" }
local DROP_PLACE = vec(0, 0, -1.1)

---@return boolean # whether the player is pressing anything
function hands.busy()
  for _, action in ipairs(ACTIONS) do
    if input.value(action) > 0 then
      return true
    end
  end
  return false
end

---@param chow Chow
---@return Offer?
---@return Actor? # the site that makes it; none for dropping
function hands.offer(chow)
  local best, best_site, nearest = nil, nil, tuning.reach
  for _, site in ipairs(stage.tagged("site", chow.planet)) do
    local distance = sphere.offset(chow, site):length()
    local offer = distance < nearest and site:offer(chow.carried)
    if offer then
      best, best_site, nearest = offer, site, distance
    end
  end
  return best or chow.carried and { text = "Drop the " .. chow.carried }, best_site
end

---@param chow Chow
local function drop(chow)
  local planet = chow.planet
  local ground = orbit.surface(planet, chow:world_position(DROP_PLACE))
  local place = planet:world_rotation():inverse() * (ground - planet:world_position())
  local upright = rotation.facing(place:cross(vec(1, 2, 3)), place)
  stage.add("ItemNode",
    { Item = chow.carried, Tags = "site", Position = place, Rotation = upright }, planet)
  sound.play("drop")
end

---@param chow Chow
---@return boolean # whether anything changed hands
function hands.use(chow)
  local offer, site = hands.offer(chow)
  if not offer then
    return false
  elseif offer.refused then
    sound.play("refuse")
    return false
  elseif site then
    chow.carried = site:use(chow.carried)
  else
    drop(chow)
    chow.carried = nil
  end
  if chow.carried then
    sound.play("take")
  end
  items.show(chow.load, chow.carried)
  return true
end

return hands
