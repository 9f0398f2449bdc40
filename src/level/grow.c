/* Grows a level as a tree, a tile at a time. Each step either lengthens an end, which keeps the
 * number of ends, or branches from a corridor, which adds one. */
#include "level/layout.h"

#include <limits.h>

/* Crossings are kept rare, so that a tileset needs few. */
#define CROSSING_CHANCE 0.2f

/* About the most ends that random growth gains for each tile that it adds. */
#define ENDS_PER_TILE 0.45f

enum { NO_SIDE = -1, STRAIGHT_WEIGHT = 3, TURN_WEIGHT = 2 };

typedef EGGS_ARRAY(int) TileList;

typedef struct Growth {
    EggsLevel *level;
    const EggsGrowthPlan *plan;
    EggsRandom *random;
    int ends;
    /* Tiles that may yet grow. One that has changed or been walled in is dropped when drawn. */
    TileList tips, corridors;
    /* For each side: how far the level reaches, and a tile there that may grow, if any. */
    int reach[EGGS_SIDE_COUNT];
    int outermost[EGGS_SIDE_COUNT];
} Growth;

static bool is_fixed(const EggsLevelDesc *desc, int tile) {
    return tile < desc->given_count && desc->given[tile].fixed;
}

static void note_tile(Growth *growth, int index) {
    const EggsTile *tile = &growth->level->tiles[index];
    bool fixed = is_fixed(growth->plan->desc, index);
    growth->ends += eggs_exit_count(tile) == 1;
    if (!fixed) {
        TileList *list = eggs_exit_count(tile) > 1 ? &growth->corridors : &growth->tips;
        EGGS_ARRAY_PUSH(list, index);
    }
    for (int side = 0; side < EGGS_SIDE_COUNT; side++) {
        int reach = tile->x * eggs_side_step_x(side) + tile->y * eggs_side_step_y(side);
        if (reach > growth->reach[side] || (reach == growth->reach[side] && !fixed)) {
            growth->reach[side] = reach;
            growth->outermost[side] = fixed ? EGGS_NO_TILE : index;
        }
    }
}

static int sprout(Growth *growth, int from, int side) {
    EggsLevel *level = growth->level;
    const EggsTile *parent = &level->tiles[from];
    int tile = eggs_level_add(level, parent->x + eggs_side_step_x(side),
                              parent->y + eggs_side_step_y(side));
    eggs_level_join(level, from, side);
    growth->ends += eggs_exit_count(parent) == 1;
    if (eggs_exit_count(parent) == 2) {
        growth->ends--;
        EGGS_ARRAY_PUSH(&growth->corridors, from);
    }
    note_tile(growth, tile);
    return tile;
}

/* Favours open ground, so that corridors spread out and few ends are walled in. */
static int side_weight(const EggsLevel *level, const EggsTile *tile, int side) {
    int x = tile->x + eggs_side_step_x(side);
    int y = tile->y + eggs_side_step_y(side);
    if (tile->exits >> side & 1 || eggs_level_find(level, x, y) != EGGS_NO_TILE) {
        return 0;
    }
    int room = 0;
    for (int around = 0; around < EGGS_SIDE_COUNT; around++) {
        room += eggs_level_find(level, x + eggs_side_step_x(around),
                                y + eggs_side_step_y(around)) == EGGS_NO_TILE;
    }
    bool straight = tile->exits == 1u << eggs_side_turn(side, 2);
    return (1 + room * room * room) * (straight ? STRAIGHT_WEIGHT : TURN_WEIGHT);
}

static int choose_side(Growth *growth, int tile) {
    int chosen = NO_SIDE;
    int total = 0;
    for (int side = 0; side < EGGS_SIDE_COUNT; side++) {
        int weight = side_weight(growth->level, &growth->level->tiles[tile], side);
        total += weight;
        if (weight > 0 && eggs_random_int(growth->random, 1, total) <= weight) {
            chosen = side;
        }
    }
    return chosen;
}

static bool lengthen(Growth *growth) {
    while (growth->tips.count > 0) {
        int drawn = eggs_random_int(growth->random, 0, growth->tips.count - 1);
        int tile = growth->tips.items[drawn];
        int side =
            eggs_exit_count(&growth->level->tiles[tile]) > 1 ? NO_SIDE : choose_side(growth, tile);
        if (side != NO_SIDE) {
            sprout(growth, tile, side);
            return true;
        }
        EGGS_ARRAY_SWAP_OUT(&growth->tips, drawn);
    }
    return false;
}

static bool branch(Growth *growth, float crossing_chance) {
    while (growth->corridors.count > 0) {
        int drawn = eggs_random_int(growth->random, 0, growth->corridors.count - 1);
        int tile = growth->corridors.items[drawn];
        int side = choose_side(growth, tile);
        if (side == NO_SIDE) {
            EGGS_ARRAY_SWAP_OUT(&growth->corridors, drawn);
        } else if (eggs_exit_count(&growth->level->tiles[tile]) == 2 ||
                   eggs_random_chance(growth->random, crossing_chance)) {
            sprout(growth, tile, side);
            return true;
        }
    }
    return false;
}

/* Branches as often as the bushiness says, or more often if the ends would fall short. */
static bool take_step(Growth *growth) {
    float bushiness = growth->plan->desc->bushiness;
    float missing = (float)(growth->plan->ends - growth->ends);
    float urgency = missing / (ENDS_PER_TILE * (float)(growth->plan->size - growth->level->count));
    float crossing_chance = eggs_max(CROSSING_CHANCE, urgency * urgency);
    if (eggs_random_chance(growth->random, eggs_max(bushiness * bushiness, urgency))) {
        return branch(growth, urgency > 0 ? crossing_chance : CROSSING_CHANCE) || lengthen(growth);
    }
    return lengthen(growth) || branch(growth, CROSSING_CHANCE);
}

/* The most ends that a branch of this many tiles can have. */
static int most_ends_on_branch(int tiles) {
    return (2 * tiles + 1) / 3;
}

static bool is_free(const Growth *growth, int tile, int side) {
    return eggs_level_beside(growth->level, tile, side) == EGGS_NO_TILE;
}

/* The ends that the level would have if its last tiles made a comb out of this side. */
static int ends_with_comb(const Growth *growth, int side) {
    int root = growth->outermost[side];
    if (root == EGGS_NO_TILE) {
        return 0;
    }
    int left = growth->plan->size - growth->level->count;
    int teeth = is_free(growth, root, eggs_side_turn(side, 1)) +
                is_free(growth, root, eggs_side_turn(side, 3));
    teeth = teeth < left ? teeth : left - 1;
    return growth->ends - (eggs_exit_count(&growth->level->tiles[root]) == 1) + teeth +
           most_ends_on_branch(left - teeth);
}

/* The side for a comb, if one more random step could make it too late for one. */
static int side_for_comb(const Growth *growth) {
    const EggsGrowthPlan *plan = growth->plan;
    int sure = growth->ends - 1 + most_ends_on_branch(plan->size - growth->level->count - 1);
    if (!plan->may_comb || growth->ends >= plan->ends || sure >= plan->ends) {
        return NO_SIDE;
    }
    for (int side = 0; side < EGGS_SIDE_COUNT; side++) {
        if (ends_with_comb(growth, side) >= plan->ends) {
            return side;
        }
    }
    return NO_SIDE;
}

static void grow_comb(Growth *growth, int side) {
    for (int spine = growth->outermost[side]; growth->level->count < growth->plan->size;) {
        int next = sprout(growth, spine, side);
        for (int quarters = 1; quarters < EGGS_SIDE_COUNT; quarters += 2) {
            int tooth = eggs_side_turn(side, quarters);
            if (growth->level->count < growth->plan->size && is_free(growth, spine, tooth)) {
                sprout(growth, spine, tooth);
            }
        }
        spine = next;
    }
}

int eggs_level_grow(EggsLevel *level, const EggsGrowthPlan *plan, EggsRandom *random) {
    Growth growth = {level, plan, random, .reach = {INT_MIN, INT_MIN, INT_MIN, INT_MIN}};
    if (level->count == 0) {
        eggs_level_add(level, 0, 0);
    }
    for (int tile = 0; tile < level->count; tile++) {
        note_tile(&growth, tile);
    }
    if (level->count == 1) {
        lengthen(&growth);
    }
    while (level->count < plan->size) {
        int side = side_for_comb(&growth);
        if (side != NO_SIDE) {
            grow_comb(&growth, side);
        } else if (!take_step(&growth)) {
            break;
        }
    }
    EGGS_ARRAY_FREE(&growth.tips);
    EGGS_ARRAY_FREE(&growth.corridors);
    return growth.ends;
}

static bool may_loop(const EggsLevel *level, const EggsLevelDesc *desc, int tile) {
    return tile != EGGS_NO_TILE && !is_fixed(desc, tile) &&
           eggs_exit_count(&level->tiles[tile]) > 1;
}

void eggs_level_add_loops(EggsLevel *level, const EggsLevelDesc *desc, EggsRandom *random) {
    for (int tile = 0; desc->loops > 0 && tile < level->count; tile++) {
        for (int side = EGGS_SIDE_EAST; side <= EGGS_SIDE_SOUTH; side++) {
            if (may_loop(level, desc, tile) &&
                may_loop(level, desc, eggs_level_beside(level, tile, side)) &&
                eggs_random_chance(random, desc->loops)) {
                eggs_level_join(level, tile, side);
            }
        }
    }
}
