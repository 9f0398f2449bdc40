/* What a camera sees, for culling. */
#ifndef EGGS_GEOMETRY_FRUSTUM_H
#define EGGS_GEOMETRY_FRUSTUM_H

#include "eggs/core/transform.h"
#include "eggs/geometry/ray.h"

EGGS_BEGIN_C

/* Left, right, bottom, top, near and far, all facing inward. */
typedef struct EggsFrustum {
    EggsPlane planes[6];
} EggsFrustum;

/* From projection * view, with OpenGL's clip space: -w to w on all three axes. */
EggsFrustum eggs_frustum_from_matrix(EggsMat4 view_projection);

bool eggs_frustum_contains_point(const EggsFrustum *frustum, EggsVec3 point);
bool eggs_frustum_contains_box(const EggsFrustum *frustum, EggsBox3 box);

/* False only if the shape lies wholly behind one plane. So nothing in view is ever culled, and a
 * shape just outside an edge of the frustum may be kept. */
bool eggs_frustum_touches_sphere(const EggsFrustum *frustum, EggsVec3 center, float radius);
bool eggs_frustum_touches_box(const EggsFrustum *frustum, EggsBox3 box);

EGGS_END_C

#endif
