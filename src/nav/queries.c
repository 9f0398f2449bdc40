/* Questions about a grid that need no search: straight lines, connection, and nearest cells. */
#include "nav/regions.h"

#include <stdlib.h>

/* A line that passes this near a corner, in cells, touches the cells on both sides of it. */
#define CORNER_CELLS 1e-4

static int dearer(const EggsNavGrid *grid, const EggsNavLayer *layer, int index, int highest) {
    bool blocked = highest == EGGS_NAV_SOLID || layer->cover[index] != 0;
    return blocked ? EGGS_NAV_SOLID : eggs_nav_most(highest, grid->costs[index]);
}

/* How many cells lie between a coordinate and the side by which a line leaves its cell. */
static double cells_to_side(float metres, float origin, float cell_size, int cell, bool forward) {
    return fabs(cell + forward - ((double)metres - origin) / cell_size);
}

int eggs_nav_line_cost(const EggsNavGrid *grid, const EggsNavLayer *layer, EggsVec2 from,
                       EggsVec2 to, int64_t *work) {
    EggsNavCell first = eggs_nav_cell_at(grid, from);
    EggsNavCell last = eggs_nav_cell_at(grid, to);
    if (!eggs_nav_holds(grid, first) || !eggs_nav_holds(grid, last)) {
        return EGGS_NAV_SOLID;
    }
    EggsVec2 origin = grid->desc.bounds.min;
    double across = fabs((double)to.x - from.x);
    double down = fabs((double)to.y - from.y);
    double tie = CORNER_CELLS * (across + down);
    /* Below 0 the line leaves its cell through a side, and above 0 through the top or bottom. */
    double lead =
        cells_to_side(from.x, origin.x, grid->desc.cell_size, first.x, to.x > from.x) * down -
        cells_to_side(from.y, origin.y, grid->desc.cell_size, first.y, to.y > from.y) * across;
    int step_x = to.x > from.x ? 1 : -1;
    int step_y = to.y > from.y ? grid->stride : -grid->stride;
    int columns = abs(last.x - first.x);
    int rows = abs(last.y - first.y);
    int index = eggs_nav_index(grid, first);
    int highest = dearer(grid, layer, index, EGGS_NAV_PLAIN);
    for (; highest != EGGS_NAV_SOLID && columns + rows > 0; ++*work) {
        if (columns > 0 && rows > 0 && fabs(lead) <= tie) {
            highest = dearer(grid, layer, index + step_x, highest);
            highest = dearer(grid, layer, index + step_y, highest);
        }
        if (rows == 0 || (columns > 0 && lead < 0)) {
            index += step_x;
            lead += down;
            columns--;
        } else {
            index += step_y;
            lead -= across;
            rows--;
        }
        highest = dearer(grid, layer, index, highest);
    }
    return highest;
}

bool eggs_nav_line_is_clear(const EggsNavGrid *grid, int size, EggsVec2 from, EggsVec2 to) {
    int64_t work = 0;
    return eggs_nav_line_cost(grid, eggs_nav_layer(grid, size), from, to, &work) != EGGS_NAV_SOLID;
}

float eggs_nav_snap_reach(const EggsNavGrid *grid, int size) {
    return 1.5f * grid->desc.radii[size] + 2.5f * grid->desc.cell_size;
}

bool eggs_nav_snap(const EggsNavGrid *grid, int size, EggsVec2 point, float reach,
                   EggsNavCell *cell) {
    EggsNavCell middle = eggs_nav_cell_at(grid, point);
    if (eggs_nav_is_open(grid, size, middle)) {
        *cell = middle;
        return true;
    }
    bool found = false;
    int last_ring = eggs_nav_most(grid->width, grid->height);
    for (int ring = 1; ring <= last_ring && ((float)ring - 0.5f) * grid->desc.cell_size <= reach;
         ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                EggsNavCell other = {middle.x + x, middle.y + y};
                float distance = eggs_vec2_distance(point, eggs_nav_cell_center(grid, other));
                if (distance <= reach && eggs_nav_is_open(grid, size, other)) {
                    reach = distance;
                    *cell = other;
                    found = true;
                }
            }
        }
    }
    return found;
}

bool eggs_nav_nearest_open(const EggsNavGrid *grid, int size, EggsVec2 point, float reach,
                           EggsVec2 *nearest) {
    EggsNavCell cell;
    if (!eggs_nav_snap(grid, size, point, reach, &cell)) {
        return false;
    }
    *nearest = eggs_nav_cell_center(grid, cell);
    return true;
}

static int region_under(EggsNavGrid *grid, int size, EggsVec2 point) {
    EggsNavRegions *regions = eggs_nav_layer(grid, size)->regions;
    eggs_nav_regions_settle(regions);
    return eggs_nav_region_at(regions, eggs_nav_cell_at(grid, point));
}

bool eggs_nav_connected(EggsNavGrid *grid, int size, EggsVec2 from, EggsVec2 to) {
    int region = region_under(grid, size, from);
    return region != EGGS_NAV_NO_REGION && region == region_under(grid, size, to);
}

bool eggs_nav_nearest_reachable(EggsNavGrid *grid, int size, EggsVec2 from, EggsVec2 point,
                                EggsVec2 *nearest) {
    int region = region_under(grid, size, from);
    if (region == EGGS_NAV_NO_REGION || !isfinite(point.x) || !isfinite(point.y)) {
        return false;
    }
    int64_t work = 0;
    *nearest = eggs_nav_cell_center(
        grid, eggs_nav_region_nearest(grid->layers[size].regions, region, point, &work));
    return true;
}
