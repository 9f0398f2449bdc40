-- A round: a new level, joining, winning and losing.
local bot, hero, hud, slimes = require("bot"), require("hero"), require("hud"), require("slimes")

local play = { on = {}, draw = hud.draw, bot = bot.press }

local TILESET, LEVEL_TILES, EGG_POINTS = "tiles/garden.xml", 30, 25

local function make_garden(scene)
  stage.spawn("thicket.xml")
  if scene ~= "" then -- one scene alone, in the light of the tileset
    stage.spawn(TILESET)
    stage.spawn(scene)
    return { start = vec(0, 0, -4) }
  end
  local garden = level.generate(TILESET, { tiles = LEVEL_TILES })
  level.follow(garden.start)
  return garden
end

function play:start()
  self.heroes, self.score = {}, 0
  self.garden = make_garden(game.flag("Scene"))
  nav.build(0.5)
  self.slimes = slimes.make()

  local least = game.flag("Scene") ~= "" and 1 or 0
  self.players = self.players or dialog.lobby(math.max(game.flag("Players"), least))
  if self.players == 0 then
    game.quit()
  end
  for player = 1, self.players do
    self.heroes[player] = hero.add(player, self.garden.start)
  end
end

function play.on.egg_taken(self, heals, wins)
  self.score = self.score + EGG_POINTS
  self.won = self.won or wins
  for _, one in ipairs(self.heroes) do
    if one.health > 0 then
      one.health = math.min(hero.HEALTH, one.health + heals)
    end
  end
  sound.play("egg")
end

local function finish(self)
  local outcome = self.won and "won" or "lost"
  game.finish(outcome)
  sound.play(outcome)
  if game.skips_menus() then
    return
  end
  local result = self.won and "You found the golden egg!" or "The slimes got you."
  if dialog.ask(result, "Quit", self.won and "Next garden" or "Start again") then
    game.quit()
  else
    game.open("play.lua", { players = self.players, round = self.won and self.round + 1 or 1 })
  end
end

function play:tick(seconds)
  if #self.heroes == 0 then
    return
  end
  local living = {}
  for _, one in ipairs(self.heroes) do
    if one.health > 0 then
      hero.tick(one, self, seconds)
      table.insert(living, one.position)
    end
  end
  if self.won or #living == 0 then
    return finish(self)
  end
  if self.garden.tiles then
    level.follow(living)
  end
  slimes.tick(self, living)
  if (input.menu("pause") or input.focus_lost()) and dialog.pause() then
    game.quit()
  end
end

return play
