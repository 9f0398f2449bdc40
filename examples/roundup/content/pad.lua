-- The script of a TriggerNode: the way out, which lights up when the sparks are gathered.
local pad = { on = {} }

function pad.on.opened(self)
  self.open = true
  self:find("lamp").Color = { 0.2, 1, 0.4 }
end

function pad:enter(other)
  if self.open and other and other:has_tag("hero") then
    events.send("escaped")
  end
end

return pad
