#include "eggs/camera/chase.h"

#include "camera/spring.h"
#include "core/check.h"

EggsChaseRig eggs_chase_rig_defaults(void) {
    return (EggsChaseRig){.from_defaults = EGGS_FROM_DEFAULTS,
                          .distance = 6,
                          .height = 3,
                          .look_ahead = 2,
                          .look_height = 1,
                          .lag_seconds = 0.12f,
                          .turn_seconds = 0.35f};
}

void eggs_chase_rig_update(EggsChaseRig *rig, EggsVec3 target, float heading, float seconds,
                           EggsView *view) {
    EGGS_CHECK_DEFAULTS(rig);
    float lag = rig->started ? rig->lag_seconds : 0;
    float turn_lag = rig->started ? rig->turn_seconds : 0;
    rig->started = true;
    eggs_spring_step(&rig->focus, &rig->focus_velocity, target, lag, seconds);
    float goal = rig->heading + eggs_angle_wrap(heading - rig->heading);
    eggs_spring_step_float(&rig->heading, &rig->turn_rate, goal, turn_lag, seconds);
    rig->heading = eggs_angle_wrap(rig->heading);

    EggsVec2 forward = eggs_heading_direction(rig->heading);
    EggsVec3 behind = eggs_vec3_from_plane(eggs_vec2_scale(forward, -rig->distance), rig->height);
    EggsVec3 ahead =
        eggs_vec3_from_plane(eggs_vec2_scale(forward, rig->look_ahead), rig->look_height);
    eggs_view_look_at(view, eggs_vec3_add(rig->focus, behind), eggs_vec3_add(rig->focus, ahead));
}
