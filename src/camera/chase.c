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
                          .turn_seconds = 0.35f,
                          .rotation = eggs_quat_identity()};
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

/* A turn as its axis times its angle, the short way; and back. */
static EggsVec3 turn_vector(EggsQuat turn) {
    EggsVec3 axis = eggs_vec3(turn.x, turn.y, turn.z);
    float angle = 2 * eggs_atan2(eggs_vec3_length(axis), fabsf(turn.w));
    return eggs_vec3_scale(eggs_vec3_normalize(axis), copysignf(angle, turn.w));
}

static EggsQuat turn_of(EggsVec3 vector) {
    return eggs_quat_from_axis(eggs_vec3_normalize(vector), eggs_vec3_length(vector));
}

void eggs_chase_rig_update_free(EggsChaseRig *rig, EggsVec3 target, EggsQuat rotation,
                                float seconds, EggsView *view) {
    EGGS_CHECK_DEFAULTS(rig);
    float lag = rig->started ? rig->lag_seconds : 0;
    float turn_lag = rig->started ? rig->turn_seconds : 0;
    rig->started = true;
    eggs_spring_step(&rig->focus, &rig->focus_velocity, target, lag, seconds);
    EggsVec3 astray = turn_vector(eggs_quat_multiply(rig->rotation, eggs_quat_inverse(rotation)));
    eggs_spring_step(&astray, &rig->spin, eggs_vec3(0, 0, 0), turn_lag, seconds);
    rig->rotation = eggs_quat_normalize(eggs_quat_multiply(turn_of(astray), rotation));

    EggsVec3 behind = eggs_quat_rotate(rig->rotation, eggs_vec3(0, rig->height, rig->distance));
    float pitch = eggs_atan2(rig->look_height - rig->height, rig->distance + rig->look_ahead);
    view->position = eggs_vec3_add(rig->focus, behind);
    view->rotation = eggs_quat_multiply(rig->rotation, turn_of(eggs_vec3(pitch, 0, 0)));
}
