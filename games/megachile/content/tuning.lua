-- How the game feels, in metres, seconds and radians. Each system's own rules are in its scene.
return {
  run_speed = 5.5,
  back_speed = 3,
  turn_rate = 2.7,
  hop_speed = 7,
  prop_radius = 0.8, -- from a solid prop's middle, where Chow starts to swerve; before its scale
  wide_prop_radius = 1.7,

  hold_seconds = 0.2, -- a shorter press of `leap` is a hop
  leap_speed = 17,
  aim_rate = 1.3,
  aim_ramp_seconds = 0.45, -- aiming starts slowly, so that a tap is a fine adjustment
  first_pitch = math.rad(30),
  lowest_pitch = math.rad(8),
  highest_pitch = math.rad(80),
  preview_seconds = 6,

  steering = 5, -- acceleration in flight
  adrift_seconds = 7, -- then the bee comes
  tow_speed = 11,
  tow_clearance = 8, -- from the sun's surface

  reach = 2.1,
  regrow_seconds = 5,
  grow_seconds = 3,
  idle_seconds = 12, -- before Chow knocks
  heat_distance = 13, -- from the sun's surface, where the warning starts
  alarm_seconds = 30, -- of life left, from when Pluto's heart is heard
}
