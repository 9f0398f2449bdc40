-- A tower defence: robots walk round the towers that the mouse builds. ../../towers.c is the same
-- game in C.
local towers = {
  summary = "Click to build towers, and keep the robots from the green ring.",
  sounds = "sounds.xml",
  actions = { { name = "build", mouse = "MouseLeft" } },
}

local WALL, ROBOT = 1, 2 -- layers
local WAVES, CALM_TICKS, SPAWN_TICKS, RELOAD_TICKS = 6, 480, 30, 24
local COST, BOUNTY = 25, 5
local PLOT, RANGE, SHOT_SPEED, HOME_REACH = 2, 5, 18, 1 -- metres, and metres a second
local CHEST, MUZZLE = vec(0, 0.8, 0), vec(0, 2, 0)

local function toughness(wave)
  return 1 + wave
end

function towers:start()
  local yard = stage.spawn("yard.xml")
  self.gate, self.home = yard:find("gate"):world_position(), yard:find("home"):world_position()
  nav.build(0.4)
  self.robots = horde.create("robot.gltf", { clip = "walk", radius = 0.4, layer = ROBOT })
  self.health, self.built, self.shots = {}, {}, {}
  self.money, self.lives = 4 * COST, 10
  self.wave, self.waiting, self.countdown = 0, 0, CALM_TICKS
end

local function plot_under_pointer()
  local _, _, point = input.pointer()
  return vec(math.floor(point.x / PLOT + 0.5), 0, math.floor(point.z / PLOT + 0.5)) * PLOT
end

local function can_build(self, plot)
  return self.money >= COST and not menu.has_pointer() and nav.connected(self.gate, plot)
    and #physics.overlap(plot, 0.45 * PLOT, { mask = WALL | ROBOT }) == 0
end

-- A tower that would shut the last way is taken down again.
local function build(self, plot)
  local tower = stage.spawn("tower.xml", { Position = plot })
  if not nav.connected(self.gate, self.home) then
    return tower:destroy()
  end
  table.insert(self.built, { position = plot, reload = 0 })
  self.money = self.money - COST
  sound.play("build")
end

local function is_calm(self)
  return self.waiting == 0 and self.robots:count() == 0
end

local function send_robots(self)
  if is_calm(self) then
    self.countdown = self.countdown - 1
    menu.panel({ anchor = "bottom", inset = { 0, 16 }, width = 300, framed = false })
    if menu.button("Send the next wave") or self.countdown == 0 then
      self.wave, self.countdown = self.wave + 1, CALM_TICKS
      self.waiting = 4 + 4 * self.wave
    end
  elseif self.waiting > 0 and stage.ticks() % SPAWN_TICKS == 0 then
    self.waiting = self.waiting - 1
    self.health[self.robots:add(self.gate)[1]] = toughness(self.wave)
  end
  self.robots:steer("hunt", self.home)
end

local function remove(self, robot)
  self.robots:remove(robot)
  self.health[robot] = nil
end

local function fire(self, tower)
  tower.reload = math.max(0, tower.reload - 1)
  local target = tower.reload == 0 and self.robots:nearest(tower.position, RANGE)
  if target then
    tower.reload = RELOAD_TICKS
    table.insert(self.shots, { position = tower.position + MUZZLE, target = target })
    sound.play("shot")
  end
end

-- Returns whether the shot is still flying.
local function fly(self, shot, seconds)
  if not self.robots:has(shot.target) then
    return false
  end
  local way = self.robots:positions(shot.target)[1] + CHEST - shot.position
  shot.position = shot.position + way:unit() * SHOT_SPEED * seconds
  if way:length() > SHOT_SPEED * seconds then
    return true
  end
  self.health[shot.target] = self.health[shot.target] - 1
  if self.health[shot.target] == 0 then
    remove(self, shot.target)
    self.money = self.money + BOUNTY
    effects.emit("sparks", shot.position)
  end
  return false
end

local function finish(outcome)
  game.finish(outcome)
  if game.skips_menus() then
    return
  elseif dialog.ask("You " .. outcome .. ".", "Quit", "Play again") then
    game.quit()
  else
    game.open("main.lua")
  end
end

function towers:tick(seconds)
  send_robots(self)
  if input.pressed("build") and can_build(self, plot_under_pointer()) then
    build(self, plot_under_pointer())
  end
  for _, tower in ipairs(self.built) do
    fire(self, tower)
  end
  for i = #self.shots, 1, -1 do
    if not fly(self, self.shots[i], seconds) then
      table.remove(self.shots, i)
    end
  end
  local intruder = self.robots:nearest(self.home, HOME_REACH)
  if intruder then
    remove(self, intruder)
    self.lives = self.lives - 1
    sound.play("breach")
  end
  if self.lives == 0 or (self.wave == WAVES and is_calm(self)) then
    finish(self.lives > 0 and "won" or "lost")
  elseif (input.menu("pause") or input.focus_lost()) and dialog.pause() then
    game.quit()
  end
end

function towers:draw()
  camera.use(stage.of_type("CameraNode")[1])
  local plot = plot_under_pointer()
  if can_build(self, plot) then
    draw.world_circle(plot + vec(0, 0.05, 0), PLOT / 2, "#ffffff")
    draw.world_circle(plot + vec(0, 0.05, 0), RANGE, "#4db3ff")
  end
  for _, shot in ipairs(self.shots) do
    draw.billboard(shot.position, 0.6, "#4db3ff", { stamp = "glow", blend = "add", brightness = 4 })
  end
  for robot, health in pairs(self.health) do
    local x, y = camera.project(self.robots:positions(robot)[1] + MUZZLE)
    draw.bar(x - 16, y - 8, 32, 8, health / toughness(self.wave), "#ff664d")
  end
  local status = ("Wave %d of %d     Lives %d     Money %d     A tower costs %d")
    :format(self.wave, WAVES, self.lives, self.money, COST)
  draw.text(status, 640, 20, { size = 28, bold = true, align = "center" })
end

-- Builds walls across the yard, each with its gap at the other end from the last.
function towers:bot()
  local wall, place = #self.built // 6, #self.built % 6
  input.aim(vec(3 * wall - 3, 0, wall % 2 == 0 and 2 - place or place - 2) * PLOT)
  input.press("build", stage.ticks() % 2)
end

return towers
