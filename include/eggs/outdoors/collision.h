/* Rays against a model's collision mesh, which its import settings name. */
#ifndef EGGS_OUTDOORS_COLLISION_H
#define EGGS_OUTDOORS_COLLISION_H

#include "eggs/content/model.h"
#include "eggs/geometry/ray.h"

EGGS_BEGIN_C

/* Like the tests in eggs/geometry/ray.h, for a model that `matrix` places. One with no collision
 * mesh is never hit. The sphere about the drawn model is tried first, so keep the mesh inside it.
 */
bool eggs_ray_hits_model(EggsRay ray, const EggsModel *model, EggsMat4 matrix, float *distance);

EGGS_END_C

#endif
