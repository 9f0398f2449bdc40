-- What Chow can carry. Each item has a model and a picture of its name.
local ease = require("lib.ease")

---@alias Item string

---What `use` would do at a site: a patch, a plot, the heart or a dropped item.
---@class Offer
---@field text string
---@field refused boolean? then the text says why

local items = {}

local CHOICES = "carrot|flower|mushroom|pepper|crystal|cactus|melon|pumpkin|starfruit"

---Declares a node's property that holds an item.
---@param name string
---@param help string
---@return table
function items.property(name, help)
  return { name = name, kind = "choice", choices = CHOICES, default = "carrot", help = help }
end

---@param item Item
---@return File
function items.picture(item)
  return "images/" .. item .. ".png"
end

---Adds a place that can show an item.
---@param parent Actor
---@param position Vec
---@return Actor
function items.add_stand(parent, position)
  return stage.add("ModelNode",
    { Position = position, Shader = "shaders/starlit.glsl", Parameter0 = "0 0.25 0 0" }, parent)
end

---@param stand Actor
---@param item Item? nil empties it
function items.show(stand, item)
  stand.Model = item and "models/" .. item .. ".glb" or ""
end

---Turns and bobs a stand, as a sign that its item can be taken.
---@param stand Actor
function items.twirl(stand)
  stand.Position = vec(0, 0.3 + 0.08 * ease.wave(0.5), 0)
  stand.Rotation = rotation.euler(0, ease.now() * 1.2, 0)
end

---@param item Item
---@return Offer
function items.offer_to_take(item)
  return { text = "Take the " .. item }
end

return items
