/* Walking distances, and the start, the exit and the points of interest that they spread out. */
#include "level/layout.h"

#include <limits.h>
#include <stdlib.h>

/* The walk from the start to the exit is at least this share of the longest between two ends. */
enum { LEAST_WALK_PERCENT = 85 };

/* This many points are kept apart on the map as well as on foot, which costs a pass over the level
 * for each. */
enum { MOST_CAREFUL_POINTS = 32 };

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
                __builtin_prefetch(level->tiles[next].neighbors);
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

/* Two tiles can be a long walk apart and yet share a wall, so the map counts too. */
static int separation(const EggsLevel *level, int from, int to, const int *distances) {
    const EggsTile *tiles = level->tiles;
    return distances[to] + abs(tiles[to].x - tiles[from].x) + abs(tiles[to].y - tiles[from].y);
}

/* The end that lies farthest out toward one of the map's four corners. */
static int corner_end(const EggsLevel *level, int corner) {
    int found = EGGS_NO_TILE;
    int farthest = INT_MIN;
    for (int index = 0; index < level->count; index++) {
        const EggsTile *tile = &level->tiles[index];
        int reach = (corner & 1 ? tile->x : -tile->x) + (corner & 2 ? tile->y : -tile->y);
        if (tile->type == EGGS_TILE_END && reach > farthest) {
            farthest = reach;
            found = index;
        }
    }
    return found;
}

static void choose_start_and_exit(EggsLevel *level, int *distances) {
    int first = farthest_end(level, 0, distances);
    int last = farthest_end(level, first, distances);
    int least_walk = (distances[last] * LEAST_WALK_PERCENT + 99) / 100;
    const int starts[] = {first,
                          last,
                          corner_end(level, 0),
                          corner_end(level, 1),
                          corner_end(level, 2),
                          corner_end(level, 3)};
    int best = 0;
    for (int i = 0; i < EGGS_COUNT(starts); i++) {
        eggs_level_distances(level, starts[i], distances);
        for (int tile = 0; tile < level->count; tile++) {
            if (level->tiles[tile].type == EGGS_TILE_END && distances[tile] >= least_walk &&
                separation(level, starts[i], tile, distances) > best) {
                best = separation(level, starts[i], tile, distances);
                level->start = starts[i];
                level->exit = tile;
            }
        }
    }
}

/* Keeps taking the end whose least separation from the points so far is the greatest. */
static void add_separated_points(EggsLevel *level, int point_count, int *distances) {
    int *least = EGGS_NEW(int, level->count);
    for (int next = level->start; level->points.count < point_count;) {
        int point = level->points.count == 1 ? level->exit : next;
        add_point(level, point);
        eggs_level_distances(level, point, distances);
        int best = 0;
        for (int tile = 0; tile < level->count; tile++) {
            int apart = separation(level, point, tile, distances);
            least[tile] = point == level->start || apart < least[tile] ? apart : least[tile];
            if (level->tiles[tile].type == EGGS_TILE_END && least[tile] > best) {
                best = least[tile];
                next = tile;
            }
        }
    }
    eggs_free(least);
}

/* Keeps taking the end with the longest walk to all the points so far. Ends wait in a list for each
 * distance; one that a new point has come nearer to is filed again when its turn comes. */
static void add_farthest_points(EggsLevel *level, int point_count, int *distances) {
    int *queue = EGGS_NEW(int, level->count);
    int *first = EGGS_NEW(int, level->count);
    int *next = EGGS_NEW(int, level->count);
    for (int i = 0; i < level->count; i++) {
        first[i] = EGGS_NO_TILE;
    }
    eggs_level_distances(level, level->start, distances);
    for (int i = 1; i < level->points.count; i++) {
        spread_distances(level, level->points.items[i], distances, queue);
    }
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

void eggs_level_choose_points(EggsLevel *level, int point_count) {
    int *distances = EGGS_NEW(int, level->count);
    choose_start_and_exit(level, distances);
    eggs_level_distances(level, level->start, distances);
    for (int tile = 0; tile < level->count; tile++) {
        level->tiles[tile].distance = distances[tile];
    }
    bool many = point_count > MOST_CAREFUL_POINTS;
    add_separated_points(level, many ? MOST_CAREFUL_POINTS : point_count, distances);
    if (many) {
        add_farthest_points(level, point_count, distances);
    }
    eggs_free(distances);
}
