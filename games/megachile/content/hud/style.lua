-- The colours and shapes that all screens share.
local items = require("lib.items")

local style = {
  INK = { 0.13, 0.09, 0.25 },
  CREAM = { 1, 0.96, 0.88 },
  GOLD = { 1, 0.82, 0.3 },
  PINK = { 1, 0.55, 0.7 },
  GREEN = { 0.5, 1, 0.55 },
  RED = { 1, 0.3, 0.22 },
}

local MARKS = { tick = 1, plot = 2, heart = 3, arrow = 4 } -- frames of one sheet
local PICTURE_SIZE = 96 -- pixels across an item's picture, and a mark

---@param color number[]
---@param alpha number
---@return Color
function style.faded(color, alpha)
  return { color[1], color[2], color[3], alpha }
end

---@param seconds number
---@return string # as 1:05
function style.clock(seconds)
  local whole = math.ceil(seconds)
  return ("%d:%02d"):format(whole // 60, whole % 60)
end

---Outlined, and centred on the point.
---@param text string
---@param x number
---@param y number
---@param size number
---@param color number[]
---@param alpha number?
function style.text(text, x, y, size, color, alpha)
  draw.text(text, x, y, {
    size = size, bold = true, align = "center", vertical_align = "center",
    color = style.faded(color, alpha or 1),
    outline = 1 + size / 12, outline_color = style.faded(style.INK, alpha or 1),
  })
end

---@param x number
---@param y number
---@param width number
---@param height number
function style.panel(x, y, width, height)
  draw.rect(x, y, width, height, style.faded(style.INK, 0.78), { radius = 18 })
  draw.rect(x, y, width, height, style.faded(style.CREAM, 0.3), { radius = 18, border = 2 })
end

---Darkens the left of the window, behind a menu.
---@param alpha number
function style.shade_left(alpha)
  local scale, right = 12, 800 -- the picture is 256 pixels square, and fades toward its right
  draw.image("images/shade.png", right - 128 * scale, 360,
    { scale = scale, tint = style.faded(style.INK, 0.6 * alpha) })
end

---@param name Item|"tick"|"plot"|"heart"|"arrow"
---@param x number
---@param y number
---@param size number
---@param options { alpha: number?, turn: number? }?
function style.icon(name, x, y, size, options)
  options = options or {}
  draw.image(MARKS[name] and "images/marks.png" or items.picture(name), x, y, {
    scale = size / PICTURE_SIZE, columns = MARKS[name] and 4 or 1, frame = MARKS[name] or 1,
    tint = { 1, 1, 1, options.alpha or 1 }, rotation = options.turn or 0,
  })
end

---An icon on a disc.
---@param name string
---@param x number
---@param y number
---@param radius number
---@param rim number[]
function style.badge(name, x, y, radius, rim)
  draw.circle(x, y, radius, style.faded(style.INK, 0.85))
  draw.circle(x, y, radius, rim, 2.5)
  style.icon(name, x, y, radius * 1.5)
end

---Pluto's face.
---@param x number
---@param y number
---@param scale number
---@param health number from 0 to 1
function style.face(x, y, scale, health)
  local frame = health > 0.5 and 1 or health > 0.2 and 2 or 3
  draw.image("images/pluto.png", x, y, { scale = scale, columns = 3, frame = frame })
end

return style
