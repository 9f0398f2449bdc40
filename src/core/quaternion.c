#include "core/quaternion.h"

EggsQuat eggs_quat_identity(void) {
    return (EggsQuat){0, 0, 0, 1};
}

EggsQuat eggs_quat_from_axis(EggsVec3 unit_axis, float radians) {
    EggsVec3 part = eggs_vec3_scale(unit_axis, eggs_sin(radians / 2));
    return (EggsQuat){part.x, part.y, part.z, eggs_cos(radians / 2)};
}

EggsQuat eggs_quat_from_euler(EggsVec3 radians) {
    EggsQuat about_x = eggs_quat_from_axis(eggs_vec3(1, 0, 0), radians.x);
    EggsQuat about_y = eggs_quat_from_axis(eggs_vec3(0, 1, 0), radians.y);
    EggsQuat about_z = eggs_quat_from_axis(eggs_vec3(0, 0, 1), radians.z);
    return eggs_quat_multiply(eggs_quat_multiply(about_y, about_x), about_z);
}

EggsVec3 eggs_quat_to_euler(EggsQuat rotation) {
    const float straight_up_or_down = 1e-4f;
    EggsVec3 x = eggs_quat_rotate(rotation, eggs_vec3(1, 0, 0));
    EggsVec3 y = eggs_quat_rotate(rotation, eggs_vec3(0, 1, 0));
    EggsVec3 z = eggs_quat_rotate(rotation, eggs_vec3(0, 0, 1));
    float level = eggs_vec2_length(eggs_vec3_to_plane(z));
    float pitch = eggs_atan2(-z.y, level);
    if (level < straight_up_or_down) {
        return eggs_vec3(pitch, eggs_atan2(-x.z, x.x), 0);
    }
    return eggs_vec3(pitch, eggs_atan2(z.x, z.z), eggs_atan2(x.y, y.y));
}

EggsQuat eggs_quat_from_basis(EggsVec3 x, EggsVec3 y, EggsVec3 z) {
    /* Each row is the answer times one of its own parts. The largest part loses the least. */
    const EggsQuat rows[4] = {
        {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
    };
    const float sizes[4] = {rows[0].x, rows[1].y, rows[2].z, rows[3].w};
    int best = 3;
    for (int i = 0; i < 3; i++) {
        best = sizes[i] > sizes[best] ? i : best;
    }
    return eggs_quat_normalize(rows[best]);
}

EggsQuat eggs_quat_look(EggsVec3 forward, EggsVec3 up) {
    const float parallel = 1e-5f;
    EggsVec3 z = eggs_vec3_normalize(eggs_vec3_scale(forward, -1));
    if (eggs_vec3_length(z) == 0) {
        return eggs_quat_identity();
    }
    EggsVec3 x = eggs_vec3_cross(eggs_vec3_normalize(up), z);
    if (eggs_vec3_length(x) < parallel) {
        x = eggs_vec3_cross(fabsf(z.z) < 0.9f ? eggs_vec3(0, 0, -1) : eggs_vec3(0, 1, 0), z);
    }
    x = eggs_vec3_normalize(x);
    return eggs_quat_from_basis(x, eggs_vec3_cross(z, x), z);
}

EggsQuat eggs_quat_multiply(EggsQuat a, EggsQuat b) {
    return (EggsQuat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

EggsQuat eggs_quat_inverse(EggsQuat rotation) {
    return (EggsQuat){-rotation.x, -rotation.y, -rotation.z, rotation.w};
}

static double dot(EggsQuat a, EggsQuat b) {
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z + (double)a.w * b.w;
}

EggsQuat eggs_quat_normalize(EggsQuat rotation) {
    double length = sqrt(dot(rotation, rotation));
    if (length == 0) {
        return eggs_quat_identity();
    }
    double factor = 1 / length;
    return (EggsQuat){(float)(rotation.x * factor), (float)(rotation.y * factor),
                      (float)(rotation.z * factor), (float)(rotation.w * factor)};
}

EggsQuat eggs_quat_slerp(EggsQuat from, EggsQuat to, float t) {
    const float nearly_equal = 0.9999f;
    float cosine = (float)dot(from, to);
    float a = 1 - t;
    float b = t;
    if (fabsf(cosine) < nearly_equal) {
        float angle = eggs_acos(fabsf(cosine));
        a = eggs_sin(a * angle);
        b = eggs_sin(b * angle);
    }
    b = cosine < 0 ? -b : b;
    return eggs_quat_normalize((EggsQuat){a * from.x + b * to.x, a * from.y + b * to.y,
                                          a * from.z + b * to.z, a * from.w + b * to.w});
}

EggsVec3 eggs_quat_rotate(EggsQuat rotation, EggsVec3 vector) {
    EggsVec3 axis = eggs_vec3(rotation.x, rotation.y, rotation.z);
    EggsVec3 twice = eggs_vec3_scale(eggs_vec3_cross(axis, vector), 2);
    return eggs_vec3_add(eggs_vec3_add_scaled(vector, twice, rotation.w),
                         eggs_vec3_cross(axis, twice));
}
