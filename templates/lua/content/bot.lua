-- With --bot, this presses the players' actions, so the game can be tested with nobody there.
local bot = {}

local FIRING_DISTANCE = 7

function bot.way_to_goal(play, from)
  local turn = nav.path(from, play.garden.exit or from)[2] or from
  return (turn - from):unit()
end

function bot.press(play)
  for player, one in ipairs(play.heroes or {}) do
    local way = bot.way_to_goal(play, one.position)
    input.press(way.x < 0 and "left" or "right", math.abs(way.x), player)
    input.press(way.z < 0 and "up" or "down", math.abs(way.z), player)
    if play.slimes:nearest(one.position, FIRING_DISTANCE) then
      input.press("fire", 1, player)
    end
  end
end

return bot
