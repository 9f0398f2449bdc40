/* Vectors of doubles. In floats, rounding would outweigh the error of the integration. Only the
 * operations that IEEE 754 rounds exactly are used, so they are as repeatable as the engine's. */
#ifndef EGGS_ORBIT_PRECISE_H
#define EGGS_ORBIT_PRECISE_H

#include "eggs/core/math.h"

typedef struct Precise {
    double x, y, z;
} Precise;

static inline Precise widen(EggsVec3 a) {
    return (Precise){a.x, a.y, a.z};
}

static inline EggsVec3 narrow(Precise a) {
    return eggs_vec3((float)a.x, (float)a.y, (float)a.z);
}

/* a + b * factor. */
static inline Precise plus(Precise a, Precise b, double factor) {
    return (Precise){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline Precise minus(Precise a, Precise b) {
    return (Precise){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Precise times(Precise a, double factor) {
    return (Precise){a.x * factor, a.y * factor, a.z * factor};
}

static inline double dot(Precise a, Precise b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Precise cross(Precise a, Precise b) {
    return (Precise){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length(Precise a) {
    return sqrt(dot(a, a));
}

/* Zero becomes Y, so that there is always a way out of a planet's very centre. */
static inline Precise direction(Precise a) {
    double size = length(a);
    return size > 0 ? times(a, 1 / size) : (Precise){0, 1, 0};
}

#endif
