/* Grid maps and their queries: read from files in the Moving AI format, or generated. */
#ifndef BENCH_PATHS_MAPS_H
#define BENCH_PATHS_MAPS_H

#include "core/array.h"
#include "eggs/nav.h"

typedef struct PathsQuery {
    EggsNavCell start, goal;
    double length; /* as published, or NAN */
    int line;
} PathsQuery;

typedef struct PathsMap {
    char name[64];
    int width, height;
    bool *open; /* row after row */
    EGGS_ARRAY(PathsQuery) queries;
} PathsMap;

enum { PATHS_GENERATED_KINDS = 3 };

/* Keeps the first of every `every` rows of the scenario. Free the map even if this fails. */
bool paths_map_load(PathsMap *map, const char *map_path, const char *scenario_path, int every,
                    EggsError *error);

/* Rooms, a maze or caves, with queries that all have a path. */
PathsMap paths_map_generate(int kind, int side, int query_count);

void paths_map_free(PathsMap *map);

/* With cells of 1 m from (0, 0). */
EggsNavGrid *paths_map_grid(const PathsMap *map);

#endif
