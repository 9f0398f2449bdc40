#ifndef EGGS_ORBIT_WORK_H
#define EGGS_ORBIT_WORK_H

#include "eggs/orbit/world.h"

/* What a step costs, for budgets: each body, and each pair of a body and one that is free. */
int64_t eggs_orbit_work(const EggsOrbit *world);

#endif
