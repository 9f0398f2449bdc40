#include "eggs/camera/follow.h"

#include "camera/spring.h"
#include "core/check.h"

EggsFollowRig eggs_follow_rig_defaults(void) {
    return (EggsFollowRig){.from_defaults = EGGS_FROM_DEFAULTS,
                           .offset = {0, 14, 7},
                           .lag_seconds = 0.2f,
                           .offset_seconds = 0.6f};
}

void eggs_follow_rig_update(EggsFollowRig *rig, EggsVec3 target, float seconds, EggsView *view) {
    EGGS_CHECK_DEFAULTS(rig);
    float lag = rig->started ? rig->lag_seconds : 0;
    float offset_lag = rig->started ? rig->offset_seconds : 0;
    rig->started = true;
    eggs_spring_step(&rig->focus, &rig->focus_velocity, target, lag, seconds);
    eggs_spring_step(&rig->eased_offset, &rig->offset_velocity, rig->offset, offset_lag, seconds);
    eggs_view_look_at(view, eggs_vec3_add(rig->focus, rig->eased_offset), rig->focus);
}
