-- The enemies: a horde that comes in waves from the SpawnPointNodes round the heroes.
local layers = require("layers")

local slimes = {}

local MOST_SLIMES, WAVE_TICKS, CALM_TICKS = 300, 120, 240
local SPEED = 4 -- metres a second
local NEAREST_SPAWN, FARTHEST_SPAWN = 10, 26 -- metres from a hero

function slimes.make()
  return horde.create("models/slime.glb",
    { clip = "hop", radius = 0.45, speed = SPEED, layer = layers.SLIME })
end

local function spawn_at(play, point, heroes)
  local distance = math.huge
  for _, position in ipairs(heroes) do
    distance = math.min(distance, point:distance(position))
  end
  if distance < NEAREST_SPAWN or distance > FARTHEST_SPAWN then
    return
  end
  for _ = 1, math.min(#heroes + play.round, MOST_SLIMES - play.slimes:count()) do
    play.slimes:add(point + rotation.euler(0, math.random() * 2 * math.pi, 0) * vec(0.5, 0, 0))
  end
end

function slimes.tick(play, heroes)
  if stage.ticks() >= CALM_TICKS and stage.ticks() % WAVE_TICKS == 0 then
    for _, point in ipairs(stage.of_type("SpawnPointNode")) do
      if point:is_awake() then
        spawn_at(play, point:world_position(), heroes)
      end
    end
  end
  play.slimes:steer("hunt", heroes)
end

return slimes
