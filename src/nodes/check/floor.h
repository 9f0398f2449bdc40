/* A tile's floor as a grid of the places where a small walker can stand, in connected regions. */
#ifndef EGGS_NODES_CHECK_FLOOR_H
#define EGGS_NODES_CHECK_FLOOR_H

#include "nodes/check/checker.h"

#define EGGS_FLOOR_BLOCKED 0

typedef struct EggsFloor {
    int side;        /* in cells; even */
    float cell_size; /* metres */
    float radius;    /* of the walker */
    int *regions;    /* by row: EGGS_FLOOR_BLOCKED, or a number from 1 */
} EggsFloor;

/* The caller frees `regions`. */
EggsFloor eggs_floor_create(EggsTilesetInfo tileset, EggsPlacedSolids solids);

/* The region at a cell that is `along` an edge, from its west or north end, and `depth` in. */
int eggs_floor_region(const EggsFloor *floor, EggsSide side, int along, int depth);

#endif
