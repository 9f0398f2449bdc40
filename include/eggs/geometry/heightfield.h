/* Ground, as heights on a square lattice. Each square is two flat triangles that meet on the
 * diagonal from sample (x, y) to sample (x + 1, y + 1). Any number of threads may read at once. */
#ifndef EGGS_GEOMETRY_HEIGHTFIELD_H
#define EGGS_GEOMETRY_HEIGHTFIELD_H

#include "eggs/core/error.h"
#include "eggs/geometry/ray.h"

EGGS_BEGIN_C

#define EGGS_HEIGHTFIELD_MAX_SIDE 8193

typedef struct EggsHeightfield EggsHeightfield;

typedef struct EggsHeightfieldDesc {
    uint32_t from_defaults;
    int columns, rows;    /* samples along X and Z, 2 to EGGS_HEIGHTFIELD_MAX_SIDE; 2 */
    float spacing;        /* metres between samples; 1 */
    EggsVec2 origin;      /* where sample (0, 0) stands */
    const float *heights; /* row after row; copied. NULL is flat ground at 0 */
} EggsHeightfieldDesc;

EggsHeightfieldDesc eggs_heightfield_defaults(void);

/* Fails on a size past the limits, and on numbers that are not finite. */
EggsHeightfield *eggs_heightfield_create(const EggsHeightfieldDesc *desc, EggsError *error);
void eggs_heightfield_destroy(EggsHeightfield *field);

/* Its size and place, and its current heights, which last as long as it does. */
EggsHeightfieldDesc eggs_heightfield_describe(const EggsHeightfield *field);

/* Returns false, and changes nothing, if there is no such sample or the height is not finite. */
bool eggs_heightfield_set(EggsHeightfield *field, int column, int row, float height);

/* Holds all the ground. It grows as heights are set, and never shrinks. */
EggsBox3 eggs_heightfield_bounds(const EggsHeightfield *field);

/* At a point of the plane. Beyond the edge they answer for the nearest point on it. The slope is in
 * radians from level. */
float eggs_heightfield_height(const EggsHeightfield *field, EggsVec2 point);
EggsVec3 eggs_heightfield_normal(const EggsHeightfield *field, EggsVec2 point);
float eggs_heightfield_slope(const EggsHeightfield *field, EggsVec2 point);

/* Like the tests in eggs/geometry/ray.h. */
bool eggs_ray_hits_heightfield(EggsRay ray, const EggsHeightfield *field, float *distance);

EGGS_END_C

#endif
