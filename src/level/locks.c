/* Doors, locks and keys. The chokepoints between the start and the exit are "gates", counted from
 * the start. A tile's "zone" is the number of gates that it lies behind, so a key in a zone up to g
 * can be fetched while gate g is shut. */
#include "eggs/level/locks.h"

#include "level/layout.h"

#include <stdlib.h>

/* Gates this many apart share no tile. */
enum { LOCK_SPACING = 2 };

typedef struct Route {
    const EggsLevel *level;
    EGGS_ARRAY(int) gates;
    int *zones;
    bool *zone_has_dead_end;
} Route;

static void find_gates(Route *route) {
    const EggsLevel *level = route->level;
    int *by_distance = EGGS_NEW(int, level->count);
    for (int i = 0; i < level->chokepoints.count; i++) {
        const EggsChokepoint *chokepoint = &level->chokepoints.items[i];
        if (chokepoint->before_exit) {
            by_distance[level->tiles[chokepoint->tile].distance] = i + 1;
        }
    }
    for (int distance = 0; distance < level->count; distance++) {
        if (by_distance[distance] > 0) {
            EGGS_ARRAY_PUSH(&route->gates, by_distance[distance] - 1);
        }
    }
    eggs_free(by_distance);
}

static int zone_of(const Route *route, int tile) {
    int low = 0;
    int high = route->gates.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (eggs_level_is_behind(route->level, route->gates.items[middle], tile)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void find_zones(Route *route) {
    const EggsLevel *level = route->level;
    route->zones = EGGS_NEW(int, level->count);
    route->zone_has_dead_end = EGGS_NEW(bool, route->gates.count + 1);
    for (int tile = 0; tile < level->count; tile++) {
        route->zones[tile] = zone_of(route, tile);
        if (level->tiles[tile].type == EGGS_TILE_END) {
            route->zone_has_dead_end[route->zones[tile]] = true;
        }
    }
}

/* Spreads the locks along the route, but lets one slip on until there is a dead end for its key.
 * `zone` is the first that the key may lie in. The gate returned may be past the last. */
static int choose_gate(const Route *route, int lock, int lock_count, int zone) {
    int last = route->gates.count - 1 - (lock_count - 1 - lock) * LOCK_SPACING;
    int gate = route->gates.count * (lock + 1) / (lock_count + 1);
    int least = lock == 0 ? zone : zone + LOCK_SPACING - 1;
    gate = gate > last ? last : gate;
    gate = gate < least ? least : gate;
    for (; zone <= last; zone++) {
        if (route->zone_has_dead_end[zone]) {
            return zone > gate ? zone : gate;
        }
    }
    return gate;
}

/* A point of interest is the best place for a key, and another dead end the next best. */
static int choose_key_tile(const Route *route, int first_zone, int last_zone, EggsRandom *random) {
    int chosen = EGGS_NO_TILE;
    int best = -1;
    int equals = 0;
    for (int index = 0; index < route->level->count; index++) {
        const EggsTile *tile = &route->level->tiles[index];
        int merit = tile->point + (tile->type == EGGS_TILE_END);
        if (route->zones[index] < first_zone || route->zones[index] > last_zone || merit < best) {
            continue;
        }
        equals = merit > best ? 1 : equals + 1;
        best = merit;
        if (eggs_random_int(random, 1, equals) == 1) {
            chosen = index;
        }
    }
    return chosen;
}

static EggsDoorPlace door_at(const EggsLevel *level, int chokepoint, int key_tile) {
    const EggsChokepoint *passage = &level->chokepoints.items[chokepoint];
    return (EggsDoorPlace){chokepoint, passage->tile, passage->side, key_tile};
}

static int place_locks(const EggsLevel *level, uint64_t seed, EggsDoorPlace *doors, int count) {
    EggsRandom random = eggs_random_seed(seed, EGGS_STREAM_DOORS);
    Route route = {level};
    find_gates(&route);
    find_zones(&route);
    int room = route.gates.count / LOCK_SPACING;
    count = count < room ? count : room;
    int zone = 1; /* the start is an end, so it is alone in zone 0 */
    for (int lock = 0; lock < count; lock++) {
        int gate = choose_gate(&route, lock, count, zone);
        doors[lock] =
            door_at(level, route.gates.items[gate], choose_key_tile(&route, zone, gate, &random));
        zone = gate + 1;
    }
    EGGS_ARRAY_FREE(&route.gates);
    eggs_free(route.zones);
    eggs_free(route.zone_has_dead_end);
    return count;
}

/* In half tiles along the axes. Doors on one tile are 2 apart. */
static int gap_between(const EggsLevel *level, const EggsDoorPlace *a, const EggsDoorPlace *b) {
    const EggsTile *from = &level->tiles[a->tile];
    const EggsTile *to = &level->tiles[b->tile];
    return abs(2 * (to->x - from->x) + eggs_side_step_x((int)b->side) -
               eggs_side_step_x((int)a->side)) +
           abs(2 * (to->y - from->y) + eggs_side_step_y((int)b->side) -
               eggs_side_step_y((int)a->side));
}

static bool stands_apart(const EggsLevel *level, const EggsDoorPlace *door,
                         const EggsDoorPlace *others, int count, int gap) {
    for (int i = count - 1; i >= 0; i--) {
        if (gap_between(level, door, &others[i]) <= gap) {
            return false;
        }
    }
    return true;
}

int eggs_level_place_doors(const EggsLevel *level, uint64_t seed, int lock_count,
                           EggsDoorPlace *doors, int count) {
    count = count < EGGS_LEVEL_MAX_DOORS ? count : EGGS_LEVEL_MAX_DOORS;
    if (count <= 0) {
        return 0;
    }
    int placed = 0;
    if (lock_count > 0) {
        placed = place_locks(level, seed, doors, lock_count < count ? lock_count : count);
    }
    /* The rest take the best chokepoints that keep them apart, and come closer only if need be. */
    int gap = 2;
    while (gap * gap * count < level->count) {
        gap *= 2;
    }
    for (; gap >= 2; gap /= 2) {
        for (int i = 0; i < level->chokepoints.count && placed < count; i++) {
            EggsDoorPlace door = door_at(level, i, EGGS_NO_TILE);
            if (stands_apart(level, &door, doors, placed, gap)) {
                doors[placed++] = door;
            }
        }
    }
    return placed;
}
