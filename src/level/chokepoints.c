/* Finds the passages that are the only way to some part of a level. */
#include "level/layout.h"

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
static void walk_depth_first(EggsLevel *level) {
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

void eggs_level_find_chokepoints(EggsLevel *level) {
    walk_depth_first(level);
    sort_chokepoints(level);
}
