/* Navigation: grids, paths, flow fields, steering and decisions. See docs/navigation.md. */
#ifndef EGGS_NAV_H
#define EGGS_NAV_H

#include "eggs/nav/behavior.h"
#include "eggs/nav/flow.h"
#include "eggs/nav/grid.h"
#include "eggs/nav/path.h"
#include "eggs/nav/sketch.h"
#include "eggs/nav/steering.h"

#endif
