#include "nodes/check/floor.h"

#include "eggs/geometry/polygon.h"

/* The walker is a little slimmer than a player, so that what it cannot pass is surely shut. */
static const float walker_radius_metres = 0.25f;

enum { CELLS_IN_AN_EXIT = 32, LEAST_SIDE = 64, MOST_SIDE = 1024, UNSEEN = -1 };

static float centre_of(const EggsFloor *floor, int cell) {
    return ((float)cell + 0.5f - (float)floor->side / 2) * floor->cell_size;
}

static int cell_of(const EggsFloor *floor, float metres) {
    float cell = metres / floor->cell_size + (float)floor->side / 2;
    return (int)eggs_clamp(cell, 0, (float)floor->side - 1);
}

static void block(EggsFloor *floor, const EggsPlacedSolid *solid) {
    int last_x = cell_of(floor, solid->bounds.max.x + floor->radius);
    int last_y = cell_of(floor, solid->bounds.max.y + floor->radius);
    for (int y = cell_of(floor, solid->bounds.min.y - floor->radius); y <= last_y; y++) {
        for (int x = cell_of(floor, solid->bounds.min.x - floor->radius); x <= last_x; x++) {
            int *cell = &floor->regions[y * floor->side + x];
            EggsVec2 centre = eggs_vec2(centre_of(floor, x), centre_of(floor, y));
            if (*cell == UNSEEN &&
                eggs_polygon_distance(solid->points, solid->count, centre) < floor->radius) {
                *cell = EGGS_FLOOR_BLOCKED;
            }
        }
    }
}

static void flood(EggsFloor *floor, int start, int region, int *pending) {
    int side = floor->side;
    int count = 1;
    pending[0] = start;
    floor->regions[start] = region;
    while (count > 0) {
        int cell = pending[--count];
        const int neighbors[] = {cell - side, cell + side, cell % side > 0 ? cell - 1 : cell,
                                 cell % side < side - 1 ? cell + 1 : cell};
        for (int i = 0; i < EGGS_COUNT(neighbors); i++) {
            int next = neighbors[i];
            if (next >= 0 && next < side * side && floor->regions[next] == UNSEEN) {
                floor->regions[next] = region;
                pending[count++] = next;
            }
        }
    }
}

EggsFloor eggs_floor_create(EggsTilesetInfo tileset, EggsPlacedSolids solids) {
    float wanted = tileset.tile_size / tileset.exit_width * CELLS_IN_AN_EXIT;
    EggsFloor floor = {.side = (int)eggs_clamp(wanted, LEAST_SIDE, MOST_SIDE) / 2 * 2};
    floor.cell_size = tileset.tile_size / (float)floor.side;
    /* Any slimmer than a cell, and it would step over thin walls. */
    floor.radius =
        eggs_max(eggs_min(walker_radius_metres, tileset.exit_width / 8), floor.cell_size);
    int cells = floor.side * floor.side;
    floor.regions = EGGS_NEW(int, cells);
    for (int i = 0; i < cells; i++) {
        floor.regions[i] = UNSEEN;
    }
    for (int i = 0; i < solids.count; i++) {
        block(&floor, &solids.items[i]);
    }
    int *pending = EGGS_NEW(int, cells);
    for (int i = 0, regions = 0; i < cells; i++) {
        if (floor.regions[i] == UNSEEN) {
            flood(&floor, i, ++regions, pending);
        }
    }
    eggs_free(pending);
    return floor;
}

int eggs_floor_region(const EggsFloor *floor, EggsSide side, int along, int depth) {
    bool near = side == EGGS_SIDE_NORTH || side == EGGS_SIDE_WEST;
    int across = near ? depth : floor->side - 1 - depth;
    bool row = side == EGGS_SIDE_NORTH || side == EGGS_SIDE_SOUTH;
    return floor->regions[row ? across * floor->side + along : along * floor->side + across];
}
