-- Words over play: what the keys would do now, and a line of warning or advice.
local course = require("chow.course")
local errands = require("lib.errands")
local hands = require("chow.hands")
local sphere = require("lib.sphere")
local style = require("hud.style")

local prompts = {}

local SIZE, LETTER_WIDTH, ROW_SPACING = 18, 12.5, 38

---@class Prompt
---@field keys string?
---@field text string
---@field color number[]?

---@return string
local function steering_keys()
  local names = {}
  for index, action in ipairs({ "up", "left", "down", "right" }) do
    names[index] = input.prompt(action)
  end
  local all = table.concat(names, " ")
  return #all > 24 and "Stick" or all
end

---@param chow Chow
---@return Prompt[]
local function while_walking(chow)
  local rows = {
    { keys = steering_keys(), text = "Run" },
    { keys = input.prompt("leap"), text = "Hold to aim a leap" },
  }
  local offer, site = hands.offer(chow)
  if offer and offer.refused then
    table.insert(rows, 1, { text = offer.text, color = style.PINK })
  elseif offer then
    table.insert(rows, 1,
      { keys = input.prompt("use"), text = offer.text, color = site and style.GOLD })
  end
  return rows
end

---@param chow Chow
---@return Prompt[]
local function rows_for(chow)
  if chow.mode == "aiming" then
    local locked = course.arrives(chow, chow.course)
    return {
      { keys = input.prompt("leap"), text = "Let go to leap", color = locked and style.GREEN },
      { keys = steering_keys(), text = "Aim" },
      { keys = input.prompt("use"), text = "Stand up" },
    }
  elseif chow.mode == "flying" then
    return { { keys = steering_keys(), text = "Steer" } }
  end
  return chow.mode == "walking" and while_walking(chow) or {}
end

---@param chow Chow
function prompts.draw_keys(chow)
  local left, top, _, height = draw.bounds()
  local rows = rows_for(chow)
  for index, row in ipairs(rows) do
    local x, y = left + 20, top + height - 34 - (#rows - index) * ROW_SPACING
    if row.keys then
      local width = 18 + utf8.len(row.keys) * LETTER_WIDTH
      draw.rect(x, y - 14, width, 31, style.INK, { radius = 8 })
      draw.rect(x, y - 16, width, 29, row.color or style.CREAM, { radius = 8 })
      draw.text(row.keys, x + width / 2, y - 1, { size = SIZE, bold = true, color = style.INK,
        align = "center", vertical_align = "center" })
      x = x + width + 10
    end
    draw.text(row.text, x, y, { size = SIZE, bold = true, color = row.color or style.CREAM,
      outline = 2.5, outline_color = style.INK, vertical_align = "center" })
  end
end

---@param world World
---@return string?
local function advice(world)
  local item, destination = errands.next(world)
  if not item then
    return nil
  elseif world.chow.carried == item then
    return (destination == world.heart and "Take the %s to Pluto's tree"
      or "Plant the %s among the stars"):format(item)
  elseif world.chow.carried then
    return ("Drop that, and fetch a %s"):format(item)
  end
  local near = sphere.planet_of(errands.source(world, item)) == world.chow.planet
  return (near and "Pick up the %s" or "Leap to the %s"):format(item)
end

---@param world World
function prompts.draw_message(world)
  local chow, text, color = world.chow, nil, style.CREAM
  if chow.course and chow.course.planet == world.sun then
    text, color = "That way is the sun!", style.RED
  elseif chow.mode == "towed" then
    text = "Missed! Megachile tows you in"
  elseif world.rules.Advises then
    text = advice(world)
  end
  if text then
    local _, top = draw.bounds()
    style.text(text, 700, top + 44, 24, color)
  end
end

return prompts
