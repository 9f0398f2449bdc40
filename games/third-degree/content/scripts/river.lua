-- On a trigger under the whole level.
local river = {}

function river.enter()
  degree.fall()
end

return river
