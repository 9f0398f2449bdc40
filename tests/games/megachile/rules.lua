-- Each rule of Megachile Pluto, tried through a player's actions. trial.lua runs them.
local course = require("chow.course")
local errands = require("lib.errands")
local sphere = require("lib.sphere")
local tuning = require("tuning")

local rules = {}

local function rule(name, try)
  table.insert(rules, { name, try })
end

local function near(actual, expected, tolerance)
  if math.abs(actual - expected) > tolerance then
    error(("%g is not within %g of %g"):format(actual, tolerance, expected), 2)
  end
end

local function standing(chow)
  return select(2, orbit.planet(chow))
end

rule("life drains by a second a second", function(_, world)
  local before = world.rules.life
  task.wait(1)
  near(before - world.rules.life, 1, 1e-3)
end)

rule("Pluto's death loses, after a heartbeat and to the lament", function(trial, world)
  world.rules.life = 2
  task.wait(1.9)
  assert(not trial.ending and #trial:pitches("heartbeat") > 0)
  task.wait(0.2)
  assert(trial.ending.cause == "withered" and not trial.ending.won)
  assert(#trial:pitches("lose") == 1)
end)

rule("touching the sun loses, after a warning", function(trial, world)
  assert(not world.heat:is_awake())
  trial:throw(vec(0, 16, 0), vec(0, -10, 0))
  task.wait(0.7)
  assert(world.heat:is_awake() and world.heat.level > 0.5 and not trial.ending)
  task.wait(0.5)
  assert(trial.ending.cause == "burnt" and not trial.ending.won)
end)

rule("steering escapes the sun", function(trial, _, chow)
  trial:throw(vec(0, 34, 0), vec(0, -12, 0))
  task.wait(0.1)
  assert(chow.course.planet == chow.world.sun)
  trial:hold(2.5, "left")
  assert(not trial.ending and chow.course.planet ~= chow.world.sun)
end)

rule("a tap hops, and he comes down again", function(trial, _, chow)
  trial:tap("leap")
  assert(not standing(chow) and chow.mode == "walking")
  task.wait(1.5)
  assert(standing(chow) and chow.leaps == 0)
end)

rule("aiming has limits, and can be called off", function(trial, _, chow)
  trial:hold(1.5, "leap", "up")
  near(chow.pitch, tuning.highest_pitch, 1e-6)
  trial:hold(1.5, "leap", "down")
  near(chow.pitch, tuning.lowest_pitch, 1e-6)
  trial:hold(0.5, "leap", "use")
  task.wait(0.1)
  assert(chow.mode == "walking" and standing(chow) and chow.leaps == 0)
end)

rule("he stays in the picture however high he aims", function(trial, _, chow)
  for _ = 1, 8 do
    trial:hold(0.25, "leap", "up")
    local shot = chow.shot
    assert(shot.tilt - shot.field / 2 < -math.deg(math.atan(shot.height - 0.3, shot.distance)))
  end
  near(chow.pitch, tuning.highest_pitch, 1e-6)
end)

rule("a leap follows the course that was shown", function(trial, _, chow)
  trial:hold(0.5, "leap")
  local shown = course.predict(chow)
  task.wait_ticks(1 + 15 * course.STRIDE)
  near(chow:world_position():distance(shown.points[16]), 0, 0.3)
  assert(chow.leaps == 1 and not standing(chow))
end)

rule("after a miss the bee tows him round the sun to a planet", function(trial, _, chow)
  trial:throw(vec(-20, 0, 0), vec(-8, 0, 0))
  chow.mode_seconds = tuning.adrift_seconds
  task.wait(0.2)
  assert(chow.mode == "towed")
  task.wait(8)
  assert(chow.mode == "walking" and standing(chow) and not trial.ending)
end)

rule("he runs round a solid prop, and not through it", function(trial, _, chow)
  local cottage = stage.tagged("wide")[1]
  trial:go(cottage, 2.5)
  local nearest = math.huge
  for _ = 1, 60 do
    trial:hold(1 / 60, "up")
    nearest = math.min(nearest, sphere.offset(chow, cottage):length())
  end
  near(nearest, tuning.wide_prop_radius * cottage.Scale.x, 0.5)
  assert(sphere.offset(chow, cottage):length() > nearest + 0.3)
end)

rule("an item is taken only within reach, and grows back", function(trial, world, chow)
  local patch = errands.source(world, "carrot")
  trial:go(patch, 3.5)
  trial:tap("use")
  assert(not chow.carried)
  trial:fetch("carrot")
  assert(not patch.ripe)
  task.wait(tuning.regrow_seconds)
  assert(patch.ripe)
end)

rule("a dropped item rides its planet, and is taken once", function(trial, world, chow)
  trial:fetch("pepper")
  trial:go(errands.source(world, "flower"), 6)
  trial:tap("use")
  local loose = stage.of_type("ItemNode")[1]
  assert(not chow.carried and loose.Item == "pepper" and #trial:pitches("drop") == 1)
  task.wait(2)
  assert(errands.source(world, "pepper") == loose)
  near(sphere.offset(chow, loose):length(), 1.1, 0.3)
  trial:tap("use")
  assert(chow.carried == "pepper" and not loose:exists())
end)

rule("Pluto takes only what it still needs", function(trial, world, chow)
  trial:bring("carrot", world.heart)
  assert(world.rules.delivered == 1 and not chow.carried and not trial.ending)
  for _, unwanted in ipairs({ "carrot", "pepper" }) do
    chow.carried = unwanted
    trial:tap("use")
    assert(world.rules.delivered == 1 and chow.carried == unwanted)
  end
  assert(#trial:pitches("refuse") == 2)
end)

for _, pair in ipairs({ { "mushroom", "flower" }, { "flower", "mushroom" } }) do
  rule(("a %s and a %s grow a melon"):format(pair[1], pair[2]), function(trial, world, chow)
    trial:bring(pair[1], world.plot)
    trial:bring(pair[2], world.plot)
    local pitches = trial:pitches("plant")
    assert(#pitches == 2 and pitches[2] > pitches[1])
    trial:tap("use")
    assert(not chow.carried and #trial:pitches("make") == 0)
    task.wait(tuning.grow_seconds)
    trial:tap("use")
    assert(chow.carried == "melon" and #trial:pitches("make") == 1 and not world.plot.yield)
  end)
end

rule("the plot refuses what makes nothing, and gives a seed back", function(trial, world, chow)
  trial:bring("pepper", world.plot)
  assert(chow.carried == "pepper" and not world.plot.seed)
  chow.carried = nil
  trial:bring("flower", world.plot)
  chow.carried = "flower"
  trial:tap("use")
  assert(chow.carried == "flower" and world.plot.seed == "flower" and not world.plot.yield)
  chow.carried = nil
  trial:tap("use")
  assert(chow.carried == "flower" and not world.plot.seed)
end)

rule("delivering everything wins, and stops the drain", function(trial, world, chow)
  trial:bring("carrot", world.heart)
  chow.carried = "melon"
  trial:tap("use")
  assert(trial.ending.won and #trial:pitches("win") == 1)
  local life = world.rules.life
  task.wait(1)
  assert(world.rules.life == life)
end)

rule("left idle he knocks, and a key ends that", function(trial, _, chow)
  task.wait(tuning.idle_seconds - 1)
  assert(chow.mode == "walking")
  task.wait(3)
  assert(chow.mode == "knocking" and #trial:pitches("knock") == 3)
  trial:tap("left")
  assert(chow.mode == "walking")
end)

return rules
