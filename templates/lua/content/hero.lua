-- The players' chicks. hero.xml gives each its body and its looks.
local layers = require("layers")

local hero = { HEALTH = 100, COLORS = { "#f2594d", "#4d9eff", "#59d16b", "#ffcc40" } }

local SPEED, RANGE = 6.5, 8 -- metres a second, and metres
local CLIP, SHOT_SECONDS, RELOAD_SECONDS = 12, 0.125, 1
local BITE_REACH, BITE_DAMAGE, GRACE_SECONDS = 0.6, 10, 0.5

function hero.add(player, start)
  local position = start + vec(1.2 * (player - 1), 0, 0)
  local actor = stage.spawn("hero.xml", { Position = position }):find("hero")
  actor:find("body").Tint = hero.COLORS[player]
  return { player = player, actor = actor, position = position, facing = vec(0, 0, -1),
    health = hero.HEALTH, grace = 0, loaded = CLIP, cooldown = 0 }
end

local function walk(self, way)
  physics.set_velocity(self.actor, way * SPEED)
  local walking = way:length() > 0
  if walking then
    self.facing = way:unit()
  end
  local body = self.actor:find("body")
  body.Rotation = body.Rotation:lerp(rotation.facing(self.facing), 0.3)
  body:play(walking and "walk" or "idle")
end

local function shoot(self, play)
  local slime, position = play.slimes:nearest(self.position, RANGE)
  if slime then
    self.facing = (position - self.position):unit()
  end
  local target = self.position + self.facing * RANGE
  local hit = physics.ray(self.position, target, { mask = layers.HEDGE | layers.SLIME })
  target = (hit and hit.point or target) + vec(0, 0.5, 0)
  if hit and hit.member then
    play.slimes:remove(hit.member)
    play.score = play.score + 1
    effects.emit("burst.effect.xml", target, { color = "#cc66ff" })
    sound.play("pop")
  end
  effects.tracer(self.position + vec(0, 0.8, 0), target)
  sound.play("shot")
end

local function use_gun(self, play, seconds)
  self.cooldown = self.cooldown - seconds
  if self.cooldown > 0 then
    return
  elseif self.loaded == 0 then
    self.loaded = CLIP
  elseif input.held("fire", self.player) then
    shoot(self, play)
    self.loaded = self.loaded - 1
    self.cooldown = self.loaded > 0 and SHOT_SECONDS or RELOAD_SECONDS
  end
end

local function take_bites(self, seconds)
  self.grace = self.grace - seconds
  local biting = physics.overlap(self.position, BITE_REACH, { mask = layers.SLIME })
  if #biting > 0 and self.grace <= 0 then
    self.health, self.grace = math.max(0, self.health - BITE_DAMAGE), GRACE_SECONDS
    effects.emit("burst.effect.xml", self.position + vec(0, 0.5, 0), { color = "#ff331a" })
    sound.play("hurt")
    camera.shake(0.5)
  end
  if self.health == 0 then
    self.actor:destroy()
  end
end

function hero.tick(self, play, seconds)
  self.position = self.actor:world_position()
  use_gun(self, play, seconds)
  walk(self, input.direction("left", "right", "up", "down", self.player))
  take_bites(self, seconds)
end

return hero
