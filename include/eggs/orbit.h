/* Planets with their own gravity, and walkers on them: docs/orbit.md. */
#ifndef EGGS_ORBIT_H
#define EGGS_ORBIT_H

#include "eggs/orbit/path.h"
#include "eggs/orbit/planet.h"
#include "eggs/orbit/walker.h"
#include "eggs/orbit/world.h"

#endif
