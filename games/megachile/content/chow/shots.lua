-- The camera. Each of Chow's modes has a shot, and the camera eases from one to the next.
local air = require("lib.air")
local ease = require("lib.ease")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local shots = {}

---@class Shot
---@field distance number metres behind `chow.view`
---@field height number
---@field tilt number degrees above level
---@field field number degrees of view
---@field aside number metres that Chow stands right of the middle

---@type table<string, Shot>
local SHOTS = {
  walking = { distance = 6.2, height = 6, tilt = -37, field = 60, aside = 0 },
  aiming = { distance = 6, height = 2.6, tilt = -8, field = 65, aside = -0.9 },
  flying = { distance = 6.5, height = 2.6, tilt = -8, field = 64, aside = 0 },
  towed = { distance = 8, height = 3, tilt = -10, field = 62, aside = 0 },
  knocking = { distance = 1.75, height = 1.05, tilt = -1, field = 60, aside = 0 },
  posing = { distance = 4.6, height = 2, tilt = -11, field = 52, aside = 1.7 },
  burnt = { distance = 26, height = 0, tilt = 0, field = 55, aside = 9 },
}

local RESPONSE = 0.075 -- the share of the way to a new shot that a tick covers
local TILT_WITH_AIM = 0.45
-- What the steepest aim adds to its shot, so that both Chow and his target stay in the picture.
local STEEP = { height = -1.9, tilt = 4, field = 16 }
local LOW_HEIGHT = 4 -- under which props can stand between the camera and Chow
local PROP_HEIGHT, CLEARING = 1.3, 1.5

---@param from Shot
---@param to Shot
---@param share number
---@return Shot
local function mix(from, to, share)
  local mixed = {}
  for key, value in pairs(from) do
    mixed[key] = value + (to[key] - value) * share
  end
  return mixed
end

---Where the camera settles for the present shot.
---@param chow Chow
---@return Vec
local function eye_of(chow)
  local shot = chow.shot
  return chow:world_position() + chow.view * vec(-shot.aside, shot.height, shot.distance)
end

---Hides the props that a low camera would have to look through.
---@param chow Chow
local function clear_the_view(chow)
  local low = chow.shot.height < LOW_HEIGHT and chow.mode ~= "flying"
  if not low and #chow.cleared == 0 then
    return
  end
  for _, prop in ipairs(chow.cleared) do
    prop:set_hidden(false)
  end
  chow.cleared = {}
  local behind, eye = chow:world_position(vec(0, 1, CLEARING)), eye_of(chow)
  for _, prop in ipairs(low and stage.tagged("solid", chow.planet) or {}) do
    if sphere.clearance(behind, eye, prop:world_position(vec(0, PROP_HEIGHT, 0))) < CLEARING then
      prop:set_hidden(true)
      table.insert(chow.cleared, prop)
    end
  end
end

---@param chow Chow
---@param name string
function shots.choose(chow, name)
  chow.next_shot = SHOTS[name]
  if not chow.shot then
    chow.shot, chow.last_shot, chow.cleared = chow.next_shot, chow.next_shot, {}
    clear_the_view(chow)
  end
end

---@param chow Chow
function shots.tick(chow)
  clear_the_view(chow)
  air.face(chow, eye_of(chow))
  chow.last_shot, chow.shot = chow.shot, mix(chow.shot, chow.next_shot, RESPONSE)
  if chow.mode == "aiming" then
    chow.shot.tilt = chow.shot.tilt + math.deg(chow.pitch) * TILT_WITH_AIM * RESPONSE
    local steepness = ease.ramp(chow.pitch, tuning.first_pitch, tuning.highest_pitch)
    for key, most in pairs(STEEP) do
      chow.shot[key] = chow.shot[key] + most * steepness * RESPONSE
    end
  end
end

---@param chow Chow
---@param alpha number how far this frame is through the tick
---@return Vec # where the camera is
function shots.draw(chow, alpha)
  local shot = mix(chow.last_shot, chow.shot, alpha)
  local target = chow:world_position() + chow.view * vec(-shot.aside, 0, 0)
  return (camera.chase(target, chow.view, {
    distance = shot.distance,
    height = shot.height,
    look_ahead = 0,
    look_height = shot.height + shot.distance * math.tan(math.rad(shot.tilt)),
    field_of_view = math.rad(shot.field),
    lag_seconds = 0.06,
    turn_seconds = 0.22,
  }))
end

return shots
