/* Which open cells are joined to which. Paths cut no corners, so joining across sides is enough. */
#ifndef EGGS_NAV_REGIONS_H
#define EGGS_NAV_REGIONS_H

#include "nav/grid.h"

#define EGGS_NAV_NO_REGION (-1)

EggsNavRegions *eggs_nav_regions_create(const EggsNavGrid *grid, const EggsNavLayer *layer);
void eggs_nav_regions_destroy(EggsNavRegions *regions);

/* Edits only note where they were. Settling catches up, and must come before the questions below.
 */
void eggs_nav_regions_touch(EggsNavRegions *regions, EggsNavSpan span);
void eggs_nav_regions_settle(EggsNavRegions *regions);

/* EGGS_NAV_NO_REGION for a cell that is blocked or off the grid. */
int eggs_nav_region_at(const EggsNavRegions *regions, EggsNavCell cell);

/* The cell of a region whose centre is nearest to a finite point. Adds to `work`. */
EggsNavCell eggs_nav_region_nearest(const EggsNavRegions *regions, int region, EggsVec2 point,
                                    int64_t *work);

#endif
