/* Whether a tile's walls leave the exits of its type open, centred and joined, and no others. */
#include "nodes/check/floor.h"

#include "core/number.h"

static const char *const side_names[] = {"north", "east", "south", "west"};

/* By EggsTileType. */
static const char *const exit_names[] = {"north", "north and south", "north and east",
                                         "north, east and west", "north, east, south and west"};

/* An opening leads somewhere if one can get this fraction of the tile's side into it. */
enum { DEPTH_DIVISOR = 4 };

/* The grid cannot place an opening's end more closely than this many cells. */
static const float slack_cells = 1.5f;

typedef struct Tile {
    EggsChecker *checker;
    const EggsNode *node;
    EggsTileType type;
    EggsTilesetInfo tileset;
    EggsPlacedSolids solids;
    EggsFloor floor;
} Tile;

/* A run of open cells on an edge. Its ends are in metres from the middle of the edge. */
typedef struct Opening {
    int region; /* EGGS_FLOOR_BLOCKED if there is none */
    int end_cell;
    float from, to;
} Opening;

static Opening next_opening(const EggsFloor *floor, EggsSide side, int cell) {
    while (cell < floor->side && eggs_floor_region(floor, side, cell, 0) == EGGS_FLOOR_BLOCKED) {
        cell++;
    }
    if (cell == floor->side) {
        return (Opening){EGGS_FLOOR_BLOCKED};
    }
    Opening opening = {eggs_floor_region(floor, side, cell, 0), cell};
    while (opening.end_cell < floor->side &&
           eggs_floor_region(floor, side, opening.end_cell, 0) != EGGS_FLOOR_BLOCKED) {
        opening.end_cell++;
    }
    float middle = (float)floor->side / 2;
    opening.from = eggs_max(((float)cell - middle) * floor->cell_size - floor->radius,
                            -middle * floor->cell_size);
    opening.to = eggs_min(((float)opening.end_cell - middle) * floor->cell_size + floor->radius,
                          middle * floor->cell_size);
    return opening;
}

static bool leads_inward(const EggsFloor *floor, EggsSide side, int region) {
    for (int along = 0; along < floor->side; along++) {
        if (eggs_floor_region(floor, side, along, floor->side / DEPTH_DIVISOR) == region) {
            return true;
        }
    }
    return false;
}

/* Of those that lead inward, the one that lies most over the exit, or else nearest to it. */
static Opening best_opening(const Tile *tile, EggsSide side) {
    float half = tile->tileset.exit_width / 2;
    Opening best = {EGGS_FLOOR_BLOCKED};
    float best_overlap = -INFINITY;
    for (Opening opening = next_opening(&tile->floor, side, 0); opening.region;
         opening = next_opening(&tile->floor, side, opening.end_cell)) {
        float overlap = eggs_min(opening.to, half) - eggs_max(opening.from, -half);
        if (overlap > best_overlap && leads_inward(&tile->floor, side, opening.region)) {
            best = opening;
            best_overlap = overlap;
        }
    }
    return best;
}

/* What stands in the way of walking from the exit straight to the middle, or else the tile. */
static const EggsNode *obstacle(const Tile *tile, EggsSide side) {
    for (int cell = tile->floor.side / 2; cell >= 0; cell--) {
        float metres = (float)cell * tile->floor.cell_size;
        EggsVec2 point = eggs_vec2_scale(eggs_side_direction(side), metres);
        const EggsNode *node = eggs_solids_at(tile->solids, point, tile->floor.radius);
        if (node) {
            return eggs_check_own_node(node);
        }
    }
    return tile->node;
}

static EggsNumberText metres(float length) {
    return eggs_number_fixed_text(length, 1);
}

static void report_blocked(const Tile *tile, EggsSide side) {
    const EggsNode *node = obstacle(tile, side);
    eggs_check_report(tile->checker, EGGS_LOG_ERROR, node,
                      "the %s exit is blocked by \"%s\"; a tile of type %s has exits to the %s",
                      side_names[side], node->name, eggs_tile_type_name(tile->type),
                      exit_names[tile->type]);
}

/* Returns the region behind the exit, if it has one. */
static int check_exit(const Tile *tile, EggsSide side) {
    Opening opening = best_opening(tile, side);
    float half = tile->tileset.exit_width / 2;
    float slack = slack_cells * tile->floor.cell_size;
    bool covers = opening.from <= slack - half && opening.to >= half - slack;
    bool overhangs = opening.from < -half - slack || opening.to > half + slack;
    bool holds_middle = opening.from < 0 && opening.to > 0;
    /* One that runs into a corner is the rest of an edge that has no wall, not a doorway. */
    bool doorway = opening.from > slack - tile->tileset.tile_size / 2 &&
                   opening.to < tile->tileset.tile_size / 2 - slack;
    if (!opening.region || (!holds_middle && !(overhangs && doorway))) {
        report_blocked(tile, side);
    } else if (!covers && overhangs && doorway) {
        eggs_check_report(tile->checker, EGGS_LOG_ERROR, tile->node,
                          "the %s exit is misplaced: its opening runs from %s to %s m along the "
                          "edge, but an exit is centred, from %s to %s",
                          side_names[side], metres(opening.from).text, metres(opening.to).text,
                          metres(-half).text, metres(half).text);
    } else if (opening.to - opening.from < half - slack) {
        eggs_check_report(tile->checker, EGGS_LOG_WARNING, tile->node,
                          "the %s exit is only %s m wide, of the tileset's %s", side_names[side],
                          metres(opening.to - opening.from).text, metres(2 * half).text);
    }
    return opening.region;
}

/* A gap in a wall is surely a mistake. An edge with hardly any wall may be meant. */
static void check_closed(const Tile *tile, EggsSide side, int inside) {
    float open_metres = 0;
    for (Opening opening = next_opening(&tile->floor, side, 0); opening.region;
         opening = next_opening(&tile->floor, side, opening.end_cell)) {
        open_metres += opening.region == inside ? opening.to - opening.from : 0;
    }
    if (open_metres > 0) {
        bool gap = open_metres <= tile->tileset.tile_size / 2 + tile->floor.radius;
        eggs_check_report(tile->checker, gap ? EGGS_LOG_ERROR : EGGS_LOG_WARNING, tile->node,
                          "%s: %s m of the %s edge is open, but a tile of type %s has exits only "
                          "to the %s",
                          gap ? "misplaced exit" : "missing wall", metres(open_metres).text,
                          side_names[side], eggs_tile_type_name(tile->type),
                          exit_names[tile->type]);
    }
}

/* Returns the region behind the first open exit, or failing that the one at the tile's middle. */
static int check_joined(const Tile *tile, const int regions[4]) {
    int first = 0;
    while (first < 4 && !regions[first]) {
        first++;
    }
    for (int side = first + 1; side < 4; side++) {
        if (regions[side] && regions[side] != regions[first]) {
            const EggsNode *node = obstacle(tile, (EggsSide)side);
            eggs_check_report(tile->checker, EGGS_LOG_ERROR,
                              node == tile->node ? obstacle(tile, (EggsSide)first) : node,
                              "the way from the %s exit to the %s exit is blocked",
                              side_names[first], side_names[side]);
        }
    }
    int middle = tile->floor.side / 2;
    return first < 4 ? regions[first]
                     : eggs_floor_region(&tile->floor, EGGS_SIDE_NORTH, middle, middle);
}

void eggs_check_exits(EggsChecker *checker, const EggsNode *info, EggsTilesetInfo tileset,
                      EggsPlacedSolids solids) {
    /* A tile with no walls at all is open ground, or not yet begun. */
    if (solids.count == 0 || tileset.exit_width > tileset.tile_size) {
        return;
    }
    EggsTileType type = ((const EggsTileInfo *)info->data)->type;
    Tile tile = {checker, info, type, tileset, solids, eggs_floor_create(tileset, solids)};
    uint32_t exits = eggs_tile_exits(type, 0);
    int regions[4] = {0};
    for (int side = 0; side < 4; side++) {
        regions[side] = exits & 1U << side ? check_exit(&tile, (EggsSide)side) : 0;
    }
    int inside = check_joined(&tile, regions);
    for (int side = 0; side < 4; side++) {
        if (!(exits & 1U << side)) {
            check_closed(&tile, (EggsSide)side, inside);
        }
    }
    eggs_free(tile.floor.regions);
}
