/* What follows from a level's tiles and exits: types, distances, points and chokepoints. */
#include "level/layout.h"

/* Lowers each tile's distance to its steps from `from`, looking only where that is an improvement.
 * As unsigned, -1 is farther than any. `queue` has room for every tile. */
static void spread_distances(const EggsLevel *level, int from, int *distances, int *queue) {
    int queued = 0;
    distances[from] = 0;
    queue[queued++] = from;
    for (int i = 0; i < queued; i++) {
        int distance = distances[queue[i]] + 1;
        for (int side = 0; side < EGGS_SIDE_COUNT; side++) {
            int next = level->tiles[queue[i]].neighbors[side];
            if (next != EGGS_NO_TILE && (unsigned)distances[next] > (unsigned)distance) {
                distances[next] = distance;
                queue[queued++] = next;
            }
        }
    }
}

void eggs_level_distances(const EggsLevel *level, int from, int *distances) {
    for (int tile = 0; tile < level->count; tile++) {
        distances[tile] = -1;
    }
    if (eggs_level_tile(level, from)) {
        int *queue = EGGS_NEW(int, level->count);
        spread_distances(level, from, distances, queue);
        eggs_free(queue);
    }
}

static void name_types(EggsLevel *level) {
    EggsTileType types[EGGS_ALL_EXITS + 1] = {EGGS_TILE_END};
    int rotations[EGGS_ALL_EXITS + 1] = {0};
    for (int type = EGGS_TILE_END; type <= EGGS_TILE_CROSSING; type++) {
        for (int rotation = 270; rotation >= 0; rotation -= 90) {
            uint32_t exits = eggs_tile_exits((EggsTileType)type, rotation);
            types[exits] = (EggsTileType)type;
            rotations[exits] = rotation;
        }
    }
    for (int i = 0; i < level->count; i++) {
        level->tiles[i].type = types[level->tiles[i].exits];
        level->tiles[i].rotation = rotations[level->tiles[i].exits];
    }
}

/* Leaves the distances from `from` in `distances`. */
static int farthest_end(const EggsLevel *level, int from, int *distances) {
    eggs_level_distances(level, from, distances);
    int farthest = from;
    for (int tile = 0; tile < level->count; tile++) {
        if (level->tiles[tile].type == EGGS_TILE_END && distances[tile] > distances[farthest]) {
            farthest = tile;
        }
    }
    return farthest;
}

static void add_point(EggsLevel *level, int tile) {
    level->tiles[tile].point = true;
    EGGS_ARRAY_PUSH(&level->points, tile);
}

/* Keeps taking the end that is farthest from all the points so far. Ends wait in a list for each
 * distance; one that a new point has come nearer to is filed again when its turn comes. */
static void add_farthest_points(EggsLevel *level, int point_count, int *distances) {
    int *queue = EGGS_NEW(int, level->count);
    int *first = EGGS_NEW(int, level->count);
    int *next = EGGS_NEW(int, level->count);
    for (int i = 0; i < level->count; i++) {
        first[i] = EGGS_NO_TILE;
    }
    spread_distances(level, level->exit, distances, queue);
    for (int tile = 0; tile < level->count; tile++) {
        if (level->tiles[tile].type == EGGS_TILE_END) {
            next[tile] = first[distances[tile]];
            first[distances[tile]] = tile;
        }
    }
    for (int distance = level->count - 1; distance > 0 && level->points.count < point_count;) {
        int tile = first[distance];
        if (tile == EGGS_NO_TILE) {
            distance--;
            continue;
        }
        first[distance] = next[tile];
        if (distances[tile] < distance) {
            next[tile] = first[distances[tile]];
            first[distances[tile]] = tile;
        } else {
            add_point(level, tile);
            spread_distances(level, tile, distances, queue);
        }
    }
    eggs_free(next);
    eggs_free(first);
    eggs_free(queue);
}

static void choose_points(EggsLevel *level, int point_count) {
    int *distances = EGGS_NEW(int, level->count);
    level->start = farthest_end(level, 0, distances);
    level->exit = farthest_end(level, level->start, distances);
    for (int tile = 0; tile < level->count; tile++) {
        level->tiles[tile].distance = distances[tile];
    }
    for (int i = 0; i < point_count && i < 2; i++) {
        add_point(level, i == 0 ? level->start : level->exit);
    }
    add_farthest_points(level, point_count, distances);
    eggs_free(distances);
}

/* One tile on the way of the depth-first walk. */
typedef struct Visit {
    int tile;
    int sides_tried;
    int earliest; /* the first in the walk's order that a loop leads to from here or beyond */
} Visit;

/* The walk comes back from `visit` to `parent`, having seen `visited` tiles in all. */
static void leave(EggsLevel *level, Visit *parent, const Visit *visit, int visited) {
    int order = level->visit_order[visit->tile];
    if (visit->earliest >= order) {
        bool before_exit = level->visit_order[level->exit] >= order;
        EGGS_ARRAY_PUSH(&level->chokepoints,
                        (EggsChokepoint){parent->tile, (EggsSide)(parent->sides_tried - 1),
                                         visited + 1 - order, before_exit});
    }
    parent->earliest = visit->earliest < parent->earliest ? visit->earliest : parent->earliest;
}

/* A passage is a chokepoint if no loop leads from beyond it to before it. */
static void find_chokepoints(EggsLevel *level) {
    int *order = level->visit_order = EGGS_NEW(int, level->count);
    Visit *way = EGGS_NEW(Visit, level->count);
    int visited = order[level->start] = 1;
    way[0] = (Visit){level->start, 0, visited};
    for (int depth = 0; depth > 0 || way[0].sides_tried < EGGS_SIDE_COUNT;) {
        Visit *visit = &way[depth];
        if (visit->sides_tried == EGGS_SIDE_COUNT) {
            leave(level, &way[--depth], visit, visited);
            continue;
        }
        int next = level->tiles[visit->tile].neighbors[visit->sides_tried++];
        if (next == EGGS_NO_TILE || (depth > 0 && next == way[depth - 1].tile)) {
            continue;
        }
        if (order[next] == 0) {
            order[next] = ++visited;
            way[++depth] = (Visit){next, 0, visited};
        } else if (order[next] < visit->earliest) {
            visit->earliest = order[next];
        }
    }
    eggs_free(way);
}

static int smaller_part(const EggsLevel *level, const EggsChokepoint *chokepoint) {
    int before = level->count - chokepoint->tiles_behind;
    return before < chokepoint->tiles_behind ? before : chokepoint->tiles_behind;
}

/* A counting sort, so that ties keep their order. */
static void sort_chokepoints(EggsLevel *level) {
    int count = level->chokepoints.count;
    EggsChokepoint *found = eggs_copy(level->chokepoints.items, (size_t)count, sizeof *found);
    int *places = EGGS_NEW(int, level->count + 1);
    for (int i = 0; i < count; i++) {
        places[smaller_part(level, &found[i]) - 1]++;
    }
    for (int part = level->count - 1; part >= 0; part--) {
        places[part] += places[part + 1];
    }
    for (int i = 0; i < count; i++) {
        level->chokepoints.items[places[smaller_part(level, &found[i])]++] = found[i];
    }
    eggs_free(places);
    eggs_free(found);
}

void eggs_level_survey(EggsLevel *level, int point_count) {
    name_types(level);
    choose_points(level, point_count);
    find_chokepoints(level);
    sort_chokepoints(level);
}
