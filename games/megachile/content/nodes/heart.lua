-- The dying planet's old tree, which takes deliveries. The planet greys as its life drains, and
-- blooms as its needs are met.
local ease = require("lib.ease")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local heart = {
  type = "HeartNode",
  help = "Takes what the SystemNode needs, and shows what is tagged `bloom`. Tag it `site`.",
  icon = "light",
}

local BEE_DISTANCE, BEE_RATE = 1.9, 0.9
local BLOOM_SECONDS, BLOOM_GAP_SECONDS = 0.6, 0.05

function heart:start()
  local planet = sphere.planet_of(self)
  self.rules = stage.of_type("SystemNode")[1]
  self.bee, self.ground = self:find("bee"), stage.tagged("ground", planet)[1]
  self.blooms, self.open = stage.tagged("bloom", planet), 0
  for _, bloom in ipairs(self.blooms) do
    bloom:set_hidden(true)
  end
  task.start(heart.beat, self)
end

---Sounds the alarm, faster as the end nears.
function heart:beat()
  while true do
    task.wait(0.45 + 0.65 * ease.ramp(self.rules.life, 0, tuning.alarm_seconds))
    local rules = self.rules
    if rules.life > 0 and rules.life < tuning.alarm_seconds and rules.delivered < #rules.needs then
      sound.play("heartbeat")
    end
  end
end

function heart:tick()
  local round = rotation.euler(0, ease.now() * BEE_RATE, 0)
  self.bee.Position = round * vec(BEE_DISTANCE, 1.7 + 0.2 * ease.wave(0.8), 0)
  self.bee.Rotation = round
  local rules = self.rules
  local health = rules.delivered == #rules.needs and 1 or 0.7 * rules.life / rules.Life
  self.ground.Parameter0 = { 1 - health, 0, 0, 0 }
end

---Opens as great a share of the blooms as of the needs that are met.
function heart:blossom()
  while self.open < #self.blooms * self.rules.delivered // #self.rules.needs do
    self.open = self.open + 1
    local bloom = self.blooms[#self.blooms + 1 - self.open]
    bloom:set_hidden(false)
    task.start(ease.swell, bloom, bloom.Scale.x, BLOOM_SECONDS)
    task.wait(BLOOM_GAP_SECONDS)
  end
end

---@param carried Item?
---@return Offer?
function heart:offer(carried)
  if not carried then
    return nil
  elseif self.rules:lacks(carried) then
    return { text = ("Give Pluto the %s"):format(carried) }
  end
  return { text = ("Pluto needs no %s"):format(carried), refused = true }
end

---@param carried Item
function heart:use(carried)
  self.rules:deliver(carried)
  sound.play("deliver")
  effects.emit("effects/burst.effect.xml", self:world_position(vec(0, 1.5, 0)), { size = 1.6 })
  task.start(heart.blossom, self)
end

return heart
