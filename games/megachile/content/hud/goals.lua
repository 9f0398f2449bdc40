-- What is always on view: Pluto's life, its needs, and the recipes.
local ease = require("lib.ease")
local style = require("hud.style")
local tuning = require("tuning")

local goals = {}

local MARGIN = 16
local BAR_WIDTH, NEED_SPACING, RECIPE_SPACING = 236, 60, 54

---@param rules Actor
---@param x number
---@param y number
local function draw_life(rules, x, y)
  local share = rules.life / rules.Life
  local color = rules.life < tuning.alarm_seconds and style.RED or style.PINK
  draw.rect(x, y, BAR_WIDTH, 26, { 0, 0, 0, 0.5 }, { radius = 13 })
  draw.rect(x + 3, y + 3, math.max(20, (BAR_WIDTH - 6) * share), 20, color, { radius = 10 })
  style.text(style.clock(rules.life), x + BAR_WIDTH / 2, y + 13, 18, style.CREAM)
end

---@param world World
function goals.draw_needs(world)
  local left, top = draw.bounds()
  local x, y, rules = left + MARGIN, top + MARGIN, world.rules
  local throb = rules.life < tuning.alarm_seconds and 0.06 * ease.wave(2) or 0
  style.panel(x, y, BAR_WIDTH + 128, 116)
  style.face(x + 58, y + 58, 0.74 + throb, rules.life / rules.Life)
  draw_life(rules, x + 114, y + 14)
  for index, need in ipairs(rules.needs) do
    local middle = x + 142 + (index - 1) * NEED_SPACING
    draw.circle(middle, y + 78, 27, style.faded(need.met and style.GREEN or style.CREAM, 0.16))
    style.icon(need.item, middle, y + 78, 46, { alpha = need.met and 0.5 or 1 })
    if need.met then
      style.icon("tick", middle + 16, y + 94, 28)
    end
  end
end

---@param world World
function goals.draw_recipes(world)
  local left, top, width = draw.bounds()
  local x, y, recipes = left + width - MARGIN - 232, top + MARGIN, world.rules.recipes
  style.panel(x, y, 232, 44 + #recipes * RECIPE_SPACING)
  style.icon("plot", x + 36, y + 22, 32)
  style.text("Plant to grow", x + 128, y + 22, 18, style.GOLD)
  for index, recipe in ipairs(recipes) do
    local row = y + 10 + index * RECIPE_SPACING
    for column, item in ipairs({ recipe.First, recipe.Second, recipe.Makes }) do
      local middle = x + 40 + (column - 1) * 76
      style.icon(item, middle, row, 46)
      if column < 3 then
        style.text(column == 1 and "+" or "=", middle + 38, row, 22, style.CREAM)
      end
      if column < 3 and world.plot.seed == item then
        style.icon("tick", middle + 14, row + 14, 24)
      end
    end
  end
end

return goals
