-- The camera and the HUD. The stage draws all the rest. Nothing here may change play.
local bot, hero = require("bot"), require("hero")

local hud = {}

local GOLD, SHADE = "#ffd14d", { 0, 0, 0, 0.6 }

local function add_view(play)
  local targets = {}
  for _, one in ipairs(play.heroes) do
    if one.actor:exists() then
      table.insert(targets, one.actor:world_position())
    end
  end
  targets[1] = targets[1] or play.heroes[1] and play.heroes[1].position or play.garden.start
  camera.follow(targets, vec(0, 18, 12), { field_of_view = math.rad(45) })
  return targets[1]
end

local function draw_hero(one)
  local y = 25 + 52 * (one.player - 1)
  draw.bar(25, y, 240, 22, one.health / hero.HEALTH, hero.COLORS[one.player])
  for shot = 0, one.loaded - 1 do
    draw.circle(36 + 13 * shot, y + 32, 4, GOLD)
  end
end

local function draw_compass(way)
  local center, side = vec(64, 0, 656), vec(-way.z, 0, way.x)
  local tip = center + way * 24
  draw.circle(center.x, center.z, 40, SHADE)
  for _, from in ipairs({ center - way * 24, center + side * 16, center - side * 16 }) do
    draw.line(from.x, from.z, tip.x, tip.z, GOLD, 8)
  end
end

function hud.draw(play)
  if not play.garden then
    return
  end
  local leader = add_view(play)
  if #play.heroes == 0 then
    return
  end
  for _, one in ipairs(play.heroes) do
    draw_hero(one)
  end
  draw_compass(bot.way_to_goal(play, leader))
  draw.text("To the golden egg", 118, 642, { bold = true, outline = 2 })
  draw.text("Garden " .. play.round, 1250, 68, { bold = true, outline = 2, align = "right" })
  draw.text(play.score, 1250, 16, { size = 44, bold = true, outline = 2, align = "right" })
end

return hud
