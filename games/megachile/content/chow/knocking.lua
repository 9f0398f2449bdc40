-- Left idle, Chow turns round and knocks on the screen.
local hands = require("chow.hands")
local posing = require("chow.posing")

local knocking = { leave = posing.leave }

local APPROACH_SECONDS, CLIP_SECONDS = 0.9, 3

---When his paw meets the glass, in seconds of this mode.
knocking.RAPS = { APPROACH_SECONDS + 0.5, APPROACH_SECONDS + 0.75, APPROACH_SECONDS + 1 }

---@param chow Chow
---@param seconds number
function knocking.tick(chow, seconds)
  local function passes(moment)
    return chow.mode_seconds >= moment and chow.mode_seconds - seconds < moment
  end

  posing.tick(chow)
  if passes(APPROACH_SECONDS) then
    chow.body:play("knock", "once")
  end
  for _, moment in ipairs(knocking.RAPS) do
    if passes(moment) then
      sound.play("knock")
      camera.shake(0.25)
    end
  end
  if hands.busy() or passes(APPROACH_SECONDS + CLIP_SECONDS) then
    chow:become("walking")
    if input.pressed("use") then
      hands.use(chow)
    end
  end
end

return knocking
