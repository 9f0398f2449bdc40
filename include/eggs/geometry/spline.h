/* Smooth curves along control points. Every kind starts at the first point and ends at the last. */
#ifndef EGGS_GEOMETRY_SPLINE_H
#define EGGS_GEOMETRY_SPLINE_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

typedef enum EggsSplineKind {
    EGGS_SPLINE_LINEAR,      /* straight from point to point */
    EGGS_SPLINE_CATMULL_ROM, /* through every point */
    EGGS_SPLINE_BEZIER,  /* through every third point; a shorter last piece has a lower degree */
    EGGS_SPLINE_B_SPLINE /* near the points, and the smoothest */
} EggsSplineKind;

/* The point at `t`, which is held between 0 and 1 and spread evenly over the control points. With
 * no points it is zero. */
EggsVec3 eggs_spline_point(EggsSplineKind kind, const EggsVec3 *points, int count, float t);

/* The derivative by `t` there. */
EggsVec3 eggs_spline_tangent(EggsSplineKind kind, const EggsVec3 *points, int count, float t);

/* Writes `sample_count` points at even steps of `t`, both ends included. */
void eggs_spline_sample(EggsSplineKind kind, const EggsVec3 *points, int count, EggsVec3 *samples,
                        int sample_count);

EGGS_END_C

#endif
