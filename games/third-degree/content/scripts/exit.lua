-- On the trigger in the ring at a level's end.
local exit = {}

function exit.enter()
  degree.win()
end

return exit
