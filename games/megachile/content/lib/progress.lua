-- The save: the best time in each system that has been won.
local progress = {}

---@return number[] # seconds, by system
function progress.best_times()
  return game.load("progress").best_times or {}
end

---@param number integer
---@param seconds number
---@return boolean # whether it beats an earlier time
function progress.record(number, seconds)
  local times = progress.best_times()
  local before = times[number]
  times[number] = math.min(seconds, before or seconds)
  game.save("progress", { best_times = times })
  return before ~= nil and seconds < before
end

return progress
