/* Shapes, intersections, triangulation, splines, heightfields and spatial trees. */
#ifndef EGGS_GEOMETRY_H
#define EGGS_GEOMETRY_H

#include "eggs/geometry/bit_mask.h"
#include "eggs/geometry/box.h"
#include "eggs/geometry/frustum.h"
#include "eggs/geometry/heightfield.h"
#include "eggs/geometry/octree.h"
#include "eggs/geometry/polygon.h"
#include "eggs/geometry/ray.h"
#include "eggs/geometry/spline.h"

#endif
