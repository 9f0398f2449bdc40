-- On a planet: running, turning, hopping and using things.
local hands = require("chow.hands")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local walking = {}

local BOUND_SECONDS, STOOP_SECONDS = 0.4, 0.4 -- the lengths of those clips
local NUDGE_RATE = 8 -- out of a prop that he has landed in

---Bends a velocity round the solid props that Chow touches, so that none can trap him.
---@param chow Chow
---@param velocity Vec
---@return Vec
local function skirt_props(chow, velocity)
  local up = chow:world_rotation() * sphere.UP
  for _, prop in ipairs(stage.tagged("solid", chow.planet)) do
    local radius = prop:has_tag("wide") and tuning.wide_prop_radius or tuning.prop_radius
    local offset = sphere.offset(prop, chow)
    local depth = radius * prop.Scale.x - offset:length()
    if depth > 0 then
      local out = sphere.level(offset, up):unit()
      if velocity:dot(out) < 0 then
        local side = up:cross(out)
        velocity = side * velocity:length() * (velocity:dot(side) < 0 and -1 or 1)
      end
      velocity = velocity + out * depth * NUDGE_RATE
    end
  end
  return velocity
end

---@param chow Chow
---@param moving boolean
---@param seconds number
local function animate(chow, moving, seconds)
  chow.stooping = math.max(0, chow.stooping - seconds)
  chow.stride = moving and chow.stride + seconds or 0
  if chow.stride >= BOUND_SECONDS then
    chow.stride = chow.stride - BOUND_SECONDS
    sound.play("step")
    effects.emit("effects/dust.effect.xml", chow:world_position(),
      { direction = chow:world_rotation() * sphere.UP, size = 0.5, amount = 0.4 })
  end
  if chow.stooping == 0 then
    chow.body:play(moving and "run" or "idle")
  end
end

---A tap hops, and a longer press starts aiming.
---@param chow Chow
---@param seconds number
local function heed_leap(chow, seconds)
  if input.pressed("leap") then
    chow.held = 0
  end
  if not chow.held then
    return
  end
  chow.held = chow.held + seconds
  if not input.held("leap") then
    chow.held = nil
    if orbit.jump(chow, chow:world_rotation() * sphere.UP * tuning.hop_speed) then
      sound.play("hop")
    end
  elseif chow.held >= tuning.hold_seconds and select(2, orbit.planet(chow)) then
    chow:become("aiming")
  end
end

---@param chow Chow
function walking.enter(chow)
  chow.held = input.held("leap") and not chow.cancelled and 0 or nil
  chow.cancelled, chow.stride, chow.stooping, chow.idle = false, 0, 0, 0
end

---@param chow Chow
---@param seconds number
function walking.tick(chow, seconds)
  local turn = input.value("left") - input.value("right")
  local speed = input.value("up") * tuning.run_speed - input.value("down") * tuning.back_speed
  local _, standing = orbit.planet(chow)
  chow.view = chow:world_rotation()
  orbit.turn(chow, turn * tuning.turn_rate * seconds)
  orbit.walk(chow, skirt_props(chow, chow.view * sphere.FORWARD * speed))
  if not standing then
    chow.body:play("fall")
  elseif input.pressed("use") and hands.use(chow) then
    chow.stooping = STOOP_SECONDS
    chow.body:play("stoop", "once")
  else
    animate(chow, speed ~= 0 or turn ~= 0, seconds)
  end

  chow.idle = hands.busy() and 0 or chow.idle + seconds
  if chow.idle >= tuning.idle_seconds then
    chow:become("knocking")
  else
    heed_leap(chow, seconds)
  end
end

return walking
