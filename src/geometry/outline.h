/* What the polygon tests and the triangulation share. */
#ifndef EGGS_GEOMETRY_OUTLINE_H
#define EGGS_GEOMETRY_OUTLINE_H

#include "eggs/geometry/polygon.h"

/* Twice the signed area of a triangle. Doubles hold these products of floats exactly unless the
 * coordinates differ hugely in size, so the sign can be trusted. */
static inline double eggs_turn(EggsVec2 a, EggsVec2 b, EggsVec2 c) {
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

/* Writes the index of each point that differs from the one after it, and returns how many. */
int eggs_outline_corners(const EggsVec2 *points, int count, int *corners);

#endif
