-- On a trigger: shows `text` while the hero is in it.
local prompt = {}

function prompt:enter()
  degree.show(self.text)
end

function prompt:leave()
  degree.hide(self.text)
end

return prompt
