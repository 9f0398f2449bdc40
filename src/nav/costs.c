/* Cells that are set by hand or from the slope of the ground. */
#include "nav/grid.h"

#include "eggs/geometry/box.h"

#include <stdlib.h>

static double gap_to_cell(int steps) {
    return steps == 0 ? 0 : abs(steps) - 0.5;
}

/* A solid cell blocks itself, and the cells whose centres are within the radius of its square. */
static void cover_around(const EggsNavGrid *grid, EggsNavLayer *layer, EggsNavCell cell,
                         int change) {
    double radius = layer->radius > EGGS_NAV_GRAZE_CELLS ? layer->radius - EGGS_NAV_GRAZE_CELLS : 0;
    EggsNavSpan span = eggs_nav_span_around(grid, (EggsNavSpan){cell, cell}, (int)(radius + 0.5));
    for (int y = span.low.y; y <= span.high.y; y++) {
        for (int x = span.low.x; x <= span.high.x; x++) {
            double across = gap_to_cell(x - cell.x);
            double down = gap_to_cell(y - cell.y);
            if (across * across + down * down <= radius * radius) {
                eggs_nav_cover(grid, layer, (EggsNavCell){x, y}, change);
            }
        }
    }
}

static void write_cost(EggsNavGrid *grid, EggsNavCell cell, int cost) {
    uint8_t *stored = &grid->costs[eggs_nav_index(grid, cell)];
    int change = (cost == EGGS_NAV_SOLID) - (*stored == EGGS_NAV_SOLID);
    grid->costly_cells += (cost > EGGS_NAV_PLAIN) - (*stored > EGGS_NAV_PLAIN);
    grid->revision += cost != *stored;
    *stored = (uint8_t)cost;
    for (int size = 0; change != 0 && size < grid->desc.size_count; size++) {
        cover_around(grid, &grid->layers[size], cell, change);
    }
}

static bool is_cost(int cost) {
    return cost >= EGGS_NAV_SOLID && cost <= EGGS_NAV_MAX_COST;
}

int eggs_nav_cost(const EggsNavGrid *grid, EggsNavCell cell) {
    return eggs_nav_holds(grid, cell) ? grid->costs[eggs_nav_index(grid, cell)] : EGGS_NAV_SOLID;
}

bool eggs_nav_set_cost(EggsNavGrid *grid, EggsNavCell cell, int cost) {
    if (!eggs_nav_holds(grid, cell) || !is_cost(cost)) {
        return false;
    }
    write_cost(grid, cell, cost);
    eggs_nav_commit(grid);
    return true;
}

bool eggs_nav_fill(EggsNavGrid *grid, EggsBox2 box, int cost) {
    if (!is_cost(cost)) {
        return false;
    }
    EggsNavSpan span = eggs_nav_span_in(grid, box);
    for (int y = span.low.y; y <= span.high.y; y++) {
        for (int x = span.low.x; x <= span.high.x; x++) {
            write_cost(grid, (EggsNavCell){x, y}, cost);
        }
    }
    eggs_nav_commit(grid);
    return true;
}

/* Along one axis: the heightfield's square at a coordinate, held to those that there are. */
static int square_at(float metres, float spacing, int samples) {
    return (int)eggs_clamp(metres / spacing, 0, (float)(samples - 2));
}

/* Over both triangles of every square that the cell overlaps. */
static float steepest_slope(const EggsHeightfieldDesc *ground, EggsVec2 center, float cell_size) {
    float half = cell_size * (float)(0.5 - EGGS_NAV_GRAZE_CELLS);
    EggsVec2 at = eggs_vec2_sub(center, ground->origin);
    int first_column = square_at(at.x - half, ground->spacing, ground->columns);
    int last_column = square_at(at.x + half, ground->spacing, ground->columns);
    int last_row = square_at(at.y + half, ground->spacing, ground->rows);
    float steepest = 0;
    for (int row = square_at(at.y - half, ground->spacing, ground->rows); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            const float *north = &ground->heights[row * ground->columns + column];
            const float *south = north + ground->columns;
            EggsVec2 eastern = {north[1] - north[0], south[1] - north[1]};
            EggsVec2 southern = {south[1] - south[0], south[0] - north[0]};
            steepest = eggs_max(steepest, eggs_vec2_dot(eastern, eastern));
            steepest = eggs_max(steepest, eggs_vec2_dot(southern, southern));
        }
    }
    return eggs_atan2(sqrtf(steepest), ground->spacing);
}

bool eggs_nav_fill_from_slope(EggsNavGrid *grid, EggsBox2 box, const EggsHeightfield *ground,
                              float max_slope, int steepest_cost) {
    if (steepest_cost < EGGS_NAV_PLAIN || !is_cost(steepest_cost) || !(max_slope > 0)) {
        return false;
    }
    EggsHeightfieldDesc samples = eggs_heightfield_describe(ground);
    EggsBox3 bounds = eggs_heightfield_bounds(ground);
    EggsBox2 covered = {eggs_vec3_to_plane(bounds.min), eggs_vec3_to_plane(bounds.max)};
    EggsNavSpan span = eggs_nav_span_in(grid, box);
    for (int y = span.low.y; y <= span.high.y; y++) {
        for (int x = span.low.x; x <= span.high.x; x++) {
            EggsNavCell cell = {x, y};
            EggsVec2 center = eggs_nav_cell_center(grid, cell);
            float share = steepest_slope(&samples, center, grid->desc.cell_size) / max_slope;
            bool walkable = share <= 1 && eggs_box2_contains(covered, center);
            float cost = eggs_lerp(EGGS_NAV_PLAIN, (float)steepest_cost, share);
            write_cost(grid, cell, walkable ? (int)(cost + 0.5f) : EGGS_NAV_SOLID);
        }
    }
    eggs_nav_commit(grid);
    return true;
}
