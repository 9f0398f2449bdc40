local goal = {}

function goal:enter()
  self:find("lamp").Color = { 0.3, 1, 0.3 }
  game.finish("won")
end

return goal
