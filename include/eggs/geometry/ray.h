/* Planes, and rays in space. */
#ifndef EGGS_GEOMETRY_RAY_H
#define EGGS_GEOMETRY_RAY_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

/* The points where dot(normal, point) + offset is 0. The normal has length 1. */
typedef struct EggsPlane {
    EggsVec3 normal;
    float offset;
} EggsPlane;

/* Distances along a ray count in lengths of its direction, so they are metres if that is 1. */
typedef struct EggsRay {
    EggsVec3 origin;
    EggsVec3 direction;
} EggsRay;

/* `normal` may have any length but 0. */
EggsPlane eggs_plane_from_point(EggsVec3 point, EggsVec3 normal);

/* Positive on the side that the normal points to. */
float eggs_plane_distance(EggsPlane plane, EggsVec3 point);

EggsVec3 eggs_ray_point(EggsRay ray, float distance);

/* Each says whether the ray meets the shape, and if so sets `distance`, which may be NULL, to where
 * it first does. That is 0 from inside a box or a sphere. Planes and triangles have two sides. */
bool eggs_ray_hits_plane(EggsRay ray, EggsPlane plane, float *distance);
bool eggs_ray_hits_box(EggsRay ray, EggsBox3 box, float *distance);
bool eggs_ray_hits_sphere(EggsRay ray, EggsVec3 center, float radius, float *distance);
bool eggs_ray_hits_triangle(EggsRay ray, EggsVec3 a, EggsVec3 b, EggsVec3 c, float *distance);

EGGS_END_C

#endif
