#include "eggs/geometry/ray.h"

#include "eggs/geometry/box.h"

/* A ray along the edge between two triangles must not slip between them. */
#define EDGE_SLACK 1e-6f

static bool hit(float at, float *distance) {
    if (!(at >= 0 && at < INFINITY)) {
        return false;
    }
    if (distance) {
        *distance = at;
    }
    return true;
}

EggsPlane eggs_plane_from_point(EggsVec3 point, EggsVec3 normal) {
    EggsVec3 unit = eggs_vec3_normalize(normal);
    return (EggsPlane){unit, -eggs_vec3_dot(unit, point)};
}

float eggs_plane_distance(EggsPlane plane, EggsVec3 point) {
    return eggs_vec3_dot(plane.normal, point) + plane.offset;
}

EggsVec3 eggs_ray_point(EggsRay ray, float distance) {
    return eggs_vec3_add_scaled(ray.origin, ray.direction, distance);
}

bool eggs_ray_hits_plane(EggsRay ray, EggsPlane plane, float *distance) {
    float above = eggs_plane_distance(plane, ray.origin);
    float rise = eggs_vec3_dot(plane.normal, ray.direction);
    if (above == 0) {
        return hit(0, distance);
    }
    return rise != 0 && hit(-above / rise, distance);
}

/* Narrows the stretch from `enter` to `leave` to where the ray is between two faces. */
static bool clip_to_slab(float origin, float direction, float low, float high, float *enter,
                         float *leave) {
    if (direction == 0) {
        return origin >= low && origin <= high;
    }
    float to_low = (low - origin) / direction;
    float to_high = (high - origin) / direction;
    *enter = eggs_max(*enter, eggs_min(to_low, to_high));
    *leave = eggs_min(*leave, eggs_max(to_low, to_high));
    return *enter <= *leave;
}

bool eggs_ray_hits_box(EggsRay ray, EggsBox3 box, float *distance) {
    float enter = 0;
    float leave = INFINITY;
    return !eggs_box3_is_empty(box) &&
           clip_to_slab(ray.origin.x, ray.direction.x, box.min.x, box.max.x, &enter, &leave) &&
           clip_to_slab(ray.origin.y, ray.direction.y, box.min.y, box.max.y, &enter, &leave) &&
           clip_to_slab(ray.origin.z, ray.direction.z, box.min.z, box.max.z, &enter, &leave) &&
           hit(enter, distance);
}

bool eggs_ray_hits_sphere(EggsRay ray, EggsVec3 center, float radius, float *distance) {
    EggsVec3 to_center = eggs_vec3_sub(center, ray.origin);
    if (eggs_vec3_dot(to_center, to_center) <= radius * radius) {
        return hit(0, distance);
    }
    float speed_squared = eggs_vec3_dot(ray.direction, ray.direction);
    if (speed_squared == 0) {
        return false;
    }
    /* Working from the nearest point keeps the precision when the sphere is small and far. */
    float nearest = eggs_vec3_dot(to_center, ray.direction) / speed_squared;
    EggsVec3 miss = eggs_vec3_add_scaled(to_center, ray.direction, -nearest);
    float inside_squared = radius * radius - eggs_vec3_dot(miss, miss);
    return inside_squared >= 0 && hit(nearest - sqrtf(inside_squared / speed_squared), distance);
}

bool eggs_ray_hits_triangle(EggsRay ray, EggsVec3 a, EggsVec3 b, EggsVec3 c, float *distance) {
    EggsVec3 ab = eggs_vec3_sub(b, a);
    EggsVec3 ac = eggs_vec3_sub(c, a);
    EggsVec3 across_ac = eggs_vec3_cross(ray.direction, ac);
    float determinant = eggs_vec3_dot(ab, across_ac);
    if (determinant == 0) {
        return false;
    }
    EggsVec3 from_a = eggs_vec3_sub(ray.origin, a);
    EggsVec3 across_ab = eggs_vec3_cross(from_a, ab);
    float toward_b = eggs_vec3_dot(from_a, across_ac) / determinant;
    float toward_c = eggs_vec3_dot(ray.direction, across_ab) / determinant;
    return toward_b >= -EDGE_SLACK && toward_c >= -EDGE_SLACK &&
           toward_b + toward_c <= 1 + EDGE_SLACK &&
           hit(eggs_vec3_dot(ac, across_ab) / determinant, distance);
}
