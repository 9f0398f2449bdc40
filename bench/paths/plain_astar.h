/* The peer: A* with a binary heap and the octile estimate. It shares no code with the engine. Its
 * nodes lie in one array, stamped by query, so it neither allocates nor clears. */
#ifndef BENCH_PATHS_PLAIN_ASTAR_H
#define BENCH_PATHS_PLAIN_ASTAR_H

#include "maps.h"

typedef struct PlainAstar PlainAstar;

PlainAstar *plain_astar_create(const PathsMap *map);
void plain_astar_destroy(PlainAstar *astar);

/* The length of the shortest path, or -1 if there is none. */
double plain_astar_length(PlainAstar *astar, EggsNavCell start, EggsNavCell goal);

#endif
