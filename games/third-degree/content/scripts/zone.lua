-- On a trigger: while the hero is in it, the bar changes by `rate` a second until it gets to
-- `limit`. A rift raises it, and holy ground lowers it.
local zone = {}

function zone:enter()
  self.visited = true
end

function zone:leave()
  self.visited = false
end

function zone:tick(seconds)
  local share = (self.limit - degree.bar()) / (self.rate * seconds)
  if self.visited and share > 0 then
    degree.change_bar(math.min(share, 1) * self.rate * seconds)
  end
end

return zone
