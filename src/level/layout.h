/* A level as the generator's steps see it. */
#ifndef EGGS_LEVEL_PRIVATE_LAYOUT_H
#define EGGS_LEVEL_PRIVATE_LAYOUT_H

#include "core/array.h"
#include "eggs/core/random.h"
#include "eggs/level/layout.h"

enum { EGGS_SIDE_COUNT = 4, EGGS_ALL_EXITS = 15 };

/* So that one seed can serve all three. */
enum { EGGS_STREAM_LAYOUT = 0x1e7e1, EGGS_STREAM_DOORS, EGGS_STREAM_TILES };

enum { EGGS_BLOCK_SIDE = 8 };

/* Places are kept in square blocks, so that looking around a tile stays in the cache. */
typedef struct EggsPlaceBlock {
    uint64_t key;
    int *tiles; /* row by row; NULL in an empty slot of the table */
} EggsPlaceBlock;

struct EggsLevel {
    EggsTile *tiles;
    int count;
    EggsPlaceBlock *blocks; /* a hash table, at most half full */
    uint32_t block_count, block_slots;
    int west, north, east, south; /* the least and the greatest x and y */

    int start, exit;
    EGGS_ARRAY(int) points;
    EGGS_ARRAY(EggsChokepoint) chokepoints;
    int *
        visit_order; /* of a depth-first walk from the start: what a chokepoint cuts off is a run */
};

static inline int eggs_side_step_x(int side) {
    return (side == EGGS_SIDE_EAST) - (side == EGGS_SIDE_WEST);
}

static inline int eggs_side_step_y(int side) {
    return (side == EGGS_SIDE_SOUTH) - (side == EGGS_SIDE_NORTH);
}

/* Clockwise from above. */
static inline int eggs_side_turn(int side, int quarters) {
    return (side + quarters) % EGGS_SIDE_COUNT;
}

static inline int eggs_exit_count(const EggsTile *tile) {
    return (int)((tile->exits & 1) + (tile->exits >> 1 & 1) + (tile->exits >> 2 & 1) +
                 (tile->exits >> 3 & 1));
}

/* An empty level with room for this many tiles. */
EggsLevel *eggs_level_allocate(int capacity);

/* Adds a tile with no exits at a free place. */
int eggs_level_add(EggsLevel *level, int x, int y);

/* The tile on one side of another, joined to it or not. */
int eggs_level_beside(const EggsLevel *level, int tile, int side);

/* Opens the wall between a tile and the one that is on this side of it. */
void eggs_level_join(EggsLevel *level, int tile, int side);

/* Puts the given tiles into an empty level, and a tile behind each of their exits. It needs room
 * for five times as many as are given. */
bool eggs_level_lay_given(EggsLevel *level, const EggsLevelDesc *desc, EggsError *error);

typedef struct EggsGrowthPlan {
    const EggsLevelDesc *desc;
    int size;
    int ends; /* at least */
    /* Whether it may finish with a straight comb, which is dull but has the most ends possible. */
    bool may_comb;
} EggsGrowthPlan;

/* Grows the level until it has the plan's size or no room is left, and returns how many ends it
 * has. */
int eggs_level_grow(EggsLevel *level, const EggsGrowthPlan *plan, EggsRandom *random);

/* Joins corridors that lie side by side, which takes no end away. */
void eggs_level_add_loops(EggsLevel *level, const EggsLevelDesc *desc, EggsRandom *random);

/* For a whole level with its types set and two ends or more, in this order. */
void eggs_level_choose_points(EggsLevel *level, int point_count);
void eggs_level_find_chokepoints(EggsLevel *level);

#endif
