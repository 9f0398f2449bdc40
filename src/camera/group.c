#include "eggs/camera/group.h"

#include "camera/spring.h"
#include "core/check.h"

/* The share of the margin that is kept even while the rig is catching up. */
#define FIRM_MARGIN 0.25f

EggsGroupRig eggs_group_rig_defaults(void) {
    return (EggsGroupRig){.from_defaults = EGGS_FROM_DEFAULTS,
                          .offset = {0, 14, 7},
                          .min_height = 16,
                          .max_zoom = 8,
                          .margin = 3,
                          .lag_seconds = 0.3f,
                          .zoom_seconds = 0.6f,
                          .zoom = 1};
}

static EggsVec3 middle_of(const EggsVec3 *targets, int count) {
    EggsBox3 box = {targets[0], targets[0]};
    for (int index = 1; index < count; index++) {
        box.min = eggs_vec3_min(box.min, targets[index]);
        box.max = eggs_vec3_max(box.max, targets[index]);
    }
    return eggs_vec3_lerp(box.min, box.max, 0.5f);
}

/* The least zoom, about the rig's focus, that shows every target with this margin. */
static float zoom_to_fit(const EggsGroupRig *rig, const EggsView *view, float aspect,
                         const EggsVec3 *targets, int count, float margin) {
    const EggsQuat to_camera = eggs_quat_inverse(view->rotation);
    const float half_angle = 0.5f * view->field_of_view;
    const float tangent = eggs_sin(half_angle) / eggs_cos(half_angle);
    float zoom = 1;
    for (int index = 0; index < count; index++) {
        EggsVec3 point = eggs_quat_rotate(to_camera, eggs_vec3_sub(targets[index], rig->focus));
        float half_height = eggs_max(fabsf(point.y) + margin, (fabsf(point.x) + margin) / aspect);
        float needed = view->projection == EGGS_PROJECTION_ORTHOGRAPHIC
                           ? 2 * half_height / rig->min_height
                           : (point.z + half_height / tangent) / eggs_vec3_length(rig->offset);
        zoom = eggs_max(needed, zoom);
    }
    return eggs_min(zoom, eggs_max(rig->max_zoom, 1));
}

void eggs_group_rig_update(EggsGroupRig *rig, const EggsVec3 *targets, int count, EggsVec2 screen,
                           float seconds, EggsView *view) {
    EGGS_CHECK_DEFAULTS(rig);
    if (count > 0) {
        EggsRect pixels = eggs_view_pixels(view, screen);
        float aspect = pixels.width > 0 && pixels.height > 0 ? pixels.width / pixels.height : 1;
        eggs_view_look_at(view, rig->offset, eggs_vec3(0, 0, 0));
        eggs_spring_step(&rig->focus, &rig->focus_velocity, middle_of(targets, count),
                         rig->started ? rig->lag_seconds : 0, seconds);
        eggs_spring_step_float(&rig->zoom, &rig->zoom_rate,
                               zoom_to_fit(rig, view, aspect, targets, count, rig->margin),
                               rig->started ? rig->zoom_seconds : 0, seconds);
        rig->zoom = eggs_max(
            rig->zoom, zoom_to_fit(rig, view, aspect, targets, count, FIRM_MARGIN * rig->margin));
        rig->started = true;
    }
    eggs_view_look_at(view, eggs_vec3_add_scaled(rig->focus, rig->offset, rig->zoom), rig->focus);
    if (view->projection == EGGS_PROJECTION_ORTHOGRAPHIC) {
        view->height = rig->min_height * rig->zoom;
    }
}
