-- The screen of play.
local play = { on = {} }

local SPEED, BLAST_RADIUS, BLAST_SECONDS, WAVE_SECONDS = 7, 3.5, 1, 2
local ROBOTS = { mask = 2, walls = false }

local function send_waves(self)
  while true do
    local places = {}
    for i = 1, game.flag("Wave") do
      places[i] = vec(math.random() * 26 - 13, 0, math.random(0, 1) * 18 - 9)
    end
    self.robots:add(places)
    task.wait(WAVE_SECONDS)
  end
end

function play:start()
  local arena = stage.spawn("arena.xml")
  self.hero, self.pad = arena:find("hero"), arena:find("pad")
  self.sparks, self.gathered = #stage.of_type("SparkNode"), 0
  self.health, self.charge = 1, 1
  nav.build(0.5)
  self.robots = horde.create("robot.gltf",
    { clip = "walk", radius = 0.4, speed = 3.5, layer = 2, tint = "#ff6050" })
  task.start(send_waves, self)
end

function play:finish(outcome, result)
  game.report({ sparks = self.gathered })
  game.finish(outcome)
  game.open("main.lua", { result = result })
end

function play:blast(at)
  self.charge = 0
  sound.play("blast")
  camera.shake(0.5)
  effects.emit("explosion", at, { color = "#60c0ff", size = 1.2 })
  for _, found in ipairs(physics.overlap(at, BLAST_RADIUS, ROBOTS)) do
    effects.emit("sparks", self.robots:positions(found.member)[1])
    self.robots:remove(found.member)
  end
end

function play:tick(seconds)
  local at, body = self.hero:world_position(), self.hero:find("body")
  local way = input.direction("left", "right", "up", "down")
  physics.set_velocity(self.hero, way * SPEED)
  body:play(way == vec() and "wave" or "walk")
  if way ~= vec() then
    body.Rotation = body.Rotation:lerp(rotation.facing(way), 0.3)
  end

  self.charge = math.min(1, self.charge + seconds / BLAST_SECONDS)
  if input.pressed("blast") and self.charge == 1 then
    self:blast(at)
  end
  self.robots:steer("hunt", at)
  self.health = self.health - #physics.overlap(at, 0.7, ROBOTS) * 0.15 * seconds
  if self.health <= 0 then
    self:finish("lost", "Worn down")
  elseif input.menu("pause") and dialog.pause() then
    game.open("main.lua")
  end
end

function play.on.gathered(self, at)
  self.gathered = self.gathered + 1
  sound.play("spark", nil, { pitch = 1 + self.gathered / 8 })
  effects.emit("sparks", at)
  if self.gathered == self.sparks then
    events.send("opened")
  end
end

function play.on.escaped(self)
  local seconds = stage.ticks() / 60
  game.save("best", { seconds = math.min(seconds, game.load("best").seconds or seconds) })
  self:finish("won", ("Out in %.1f s"):format(seconds))
end

local function draw_bar(y, fraction, color)
  draw.rect(24, y, 264, 20, { 0, 0, 0, 0.6 }, { radius = 10 })
  draw.rect(26, y + 2, 260 * math.max(0, fraction), 16, color, { radius = 8 })
end

function play:draw()
  camera.follow(self.hero:world_position(), vec(0, 13, 9))
  draw_bar(24, self.health, "#70e080")
  draw_bar(52, self.charge, "#60c0ff")
  draw.text(input.prompt("blast") .. ": blast", 26, 78, { size = 18, outline = 2 })
  local goal = self.gathered < self.sparks and ("Sparks %d / %d"):format(self.gathered, self.sparks)
  draw.text(goal or "To the pad!", 1256, 20, { size = 32, align = "right", outline = 2 })
end

function play:bot()
  local at = self.hero:world_position()
  local goal = stage.of_type("SparkNode")[1] or self.pad
  local way = ((nav.path(at, goal:world_position())[2] or at) - at):unit()
  input.press(way.x < 0 and "left" or "right", math.abs(way.x))
  input.press(way.z < 0 and "up" or "down", math.abs(way.z))
  if self.charge == 1 and #physics.overlap(at, 2, ROBOTS) > 0 then
    input.press("blast")
  end
end

return play
