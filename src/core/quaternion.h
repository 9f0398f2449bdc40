#ifndef EGGS_CORE_QUATERNION_H
#define EGGS_CORE_QUATERNION_H

#include "eggs/core/transform.h"

/* The rotation that takes the axes to these, which are unit, square and right-handed. */
EggsQuat eggs_quat_from_basis(EggsVec3 x, EggsVec3 y, EggsVec3 z);

#endif
