#include "eggs/geometry/frustum.h"

#include "eggs/geometry/box.h"

/* The plane where clip space's w + sign * axis is 0. */
static EggsPlane clip_plane(const float *m, int axis, float sign) {
    EggsVec3 normal = {m[3] + sign * m[axis], m[7] + sign * m[4 + axis],
                       m[11] + sign * m[8 + axis]};
    float offset = m[15] + sign * m[12 + axis];
    float length = eggs_vec3_length(normal);
    if (length == 0) {
        return (EggsPlane){{0, 1, 0}, INFINITY}; /* a far plane at infinity */
    }
    return (EggsPlane){eggs_vec3_scale(normal, 1 / length), offset / length};
}

EggsFrustum eggs_frustum_from_matrix(EggsMat4 view_projection) {
    EggsFrustum frustum;
    for (int i = 0; i < EGGS_COUNT(frustum.planes); i++) {
        frustum.planes[i] = clip_plane(view_projection.m, i / 2, i % 2 ? -1.0f : 1.0f);
    }
    return frustum;
}

bool eggs_frustum_contains_point(const EggsFrustum *frustum, EggsVec3 point) {
    return eggs_frustum_touches_sphere(frustum, point, 0);
}

bool eggs_frustum_touches_sphere(const EggsFrustum *frustum, EggsVec3 center, float radius) {
    for (int i = 0; i < EGGS_COUNT(frustum->planes); i++) {
        const EggsPlane *plane = &frustum->planes[i];
        if (!(eggs_vec3_dot(plane->normal, center) + plane->offset >= -radius)) {
            return false;
        }
    }
    return true;
}

/* Whether each plane has before it the corner that takes `ahead` along the axes that its normal
 * points along, and `behind` along the others. */
static bool corners_are_inside(const EggsFrustum *frustum, EggsVec3 ahead, EggsVec3 behind) {
    for (int i = 0; i < EGGS_COUNT(frustum->planes); i++) {
        EggsVec3 normal = frustum->planes[i].normal;
        EggsVec3 corner = {normal.x > 0 ? ahead.x : behind.x, normal.y > 0 ? ahead.y : behind.y,
                           normal.z > 0 ? ahead.z : behind.z};
        if (eggs_vec3_dot(normal, corner) + frustum->planes[i].offset < 0) {
            return false;
        }
    }
    return true;
}

bool eggs_frustum_contains_box(const EggsFrustum *frustum, EggsBox3 box) {
    return corners_are_inside(frustum, box.min, box.max) && !eggs_box3_is_empty(box);
}

bool eggs_frustum_touches_box(const EggsFrustum *frustum, EggsBox3 box) {
    return corners_are_inside(frustum, box.max, box.min) && !eggs_box3_is_empty(box);
}
