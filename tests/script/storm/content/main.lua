-- Does seeded nonsense to rigid bodies and joints. Any call may be refused, but none may end the
-- program or leave a body at a place that is not finite.
local storm = {}

local ODD = { 0, -1, 1e-30, 1e-6, 0.001, 0.01, 3.14, 100, 1e4, -1e5, 1e6, 1e9, 1e15, 0 / 0, 1 / 0 }
local NUMBERS = {
  "Radius", "Height", "Mass", "Friction", "Bounce", "Damping", "SpinDamping", "GravityScale",
  "StepHeight", "MaxSlope", "Strength", "Low", "High", "MotorSpeed", "MotorForce", "Stiffness",
  "Length",
}
local VECTORS = { "Position", "Scale", "Size", "Axis", "BodyAnchor" }
local WORDS = {
  { "Motion", "dynamic", "static", "moved" },
  { "Shape", "box", "sphere", "capsule", "mesh", "terrain" },
  { "Model", "slivers.obj", "line.obj", "missing.obj", "" },
  { "Plane", "none", "xy", "xz", "yz" },
  { "Body", "a", "a/b", "c", "lift", "lift/hero", "spring", "missing", "" },
  { "Other", "a", "a/b", "c", "mesh", "lift/hero", "a/b/trigger", "missing", "" },
  { "Limited", true, false },
  { "Upright", true, false },
  { "Collide", true, false },
}
local ACTS_A_TICK, TICKS_A_YARD = 20, 30

local function pick(list)
  return list[math.random(#list)]
end

local function number()
  return math.random() < 0.3 and pick(ODD) or math.random(-1, 4) / 2
end

local function vector()
  return vec(number(), number(), number())
end

local ACTS = {
  function(actor) actor[pick(NUMBERS)] = number() end,
  function(actor) actor[pick(NUMBERS)] = number() end,
  function(actor) actor[pick(VECTORS)] = vector() end,
  function(actor) actor.Rotation = rotation.about(vector(), number()) end,
  function(actor) actor.Rotation = rotation.facing(vector(), vector()) end,
  function(actor)
    local words = pick(WORDS)
    actor[words[1]] = words[math.random(2, #words)]
  end,
  function(actor) actor.Part = { { Position = vector(), Size = vector() } } end,
  function(actor) actor:set_awake(math.random() < 0.8) end,
  function(actor) return math.random() < 0.05 and actor:destroy() end,
  function(actor) rigid.impulse(actor, vector(), vector()) end,
  function(actor) pick({ rigid.set_velocity, rigid.set_spin, rigid.walk })(actor, vector()) end,
  function(actor) rigid.joint_position(actor) end,
  function() pick({ rigid.ray, rigid.overlap_box })(vector(), vector()) end,
  function() rigid.radial_impulse(vector(), number(), number()) end,
  function() rigid.set_gravity(vector()) end,
}

local function gather(actor, actors)
  actors[#actors + 1] = actor
  for _, child in ipairs(actor:children()) do
    gather(child, actors)
  end
  return actors
end

function storm:start()
  local taken, refused = 0, 0
  while true do
    local yard = stage.spawn("yard.xml")
    local actors = gather(yard, {})
    for _ = 1, TICKS_A_YARD do
      for _ = 1, ACTS_A_TICK do
        if pcall(pick(ACTS), pick(actors)) then
          taken = taken + 1
        else
          refused = refused + 1
        end
      end
      task.wait_ticks(1)
      for _, body in ipairs(stage.of_type("RigidBodyNode")) do
        assert(not body:is_awake() or rigid.velocity(body):length() < 1000)
      end
    end
    if yard:exists() then
      yard:destroy()
    end
    game.report({ taken = taken, refused = refused })
  end
end

return storm
