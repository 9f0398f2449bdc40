-- Curves for things that move and fade.
local ease = {}

---@param value number
---@param low number
---@param high number
---@return number
function ease.clamp(value, low, high)
  return math.max(low, math.min(value, high))
end

---From 0 as `value` is at `from`, to 1 as it is at `to`.
---@param value number
---@param from number
---@param to number
---@return number
function ease.ramp(value, from, to)
  return ease.clamp((value - from) / (to - from), 0, 1)
end

---From 0 to 1, overshooting a little on the way.
---@param fraction number
---@return number
function ease.pop(fraction)
  local done = ease.clamp(fraction, 0, 1)
  return done + done * (1 - done) * (3.7 - 2.7 * done)
end

---@return number # seconds since this screen opened
function ease.now()
  return stage.ticks() / 60
end

---Between -1 and 1.
---@param hertz number
---@return number
function ease.wave(hertz)
  return math.sin(ease.now() * hertz * 2 * math.pi)
end

---Swells an actor from nothing to a scale, and waits until it is there.
---@param actor Actor
---@param scale number
---@param seconds number
function ease.swell(actor, scale, seconds)
  local ticks = math.ceil(seconds * 60)
  for tick = 1, ticks do
    actor.Scale = vec(1, 1, 1) * (scale * ease.pop(tick / ticks))
    task.wait_ticks(1)
  end
end

return ease
