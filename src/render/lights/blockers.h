/* Gives each lamp that has blockers near it a row of horizons in one texture. A row is known by a
 * hash of the lamp's place and of those blockers, so it is drawn again only when one has moved. */
#ifndef EGGS_RENDER_LIGHTS_BLOCKERS_H
#define EGGS_RENDER_LIGHTS_BLOCKERS_H

#include "gpu/gpu.h"
#include "render/lights/horizon.h"
#include "render/list/list.h"

typedef struct EggsBlockerFacts {
    uint64_t hash;
    int winding;
    int last_query;
} EggsBlockerFacts;

/* The frame's blockers, listed in the cells that they overlap. */
typedef struct EggsBlockerGrid {
    const EggsDrawList *list;
    EggsBox2 area;
    float cells_per_metre;
    int columns, rows;
    int query;
    EGGS_ARRAY(int) starts;
    EGGS_ARRAY(int) listed;
    EGGS_ARRAY(EggsBlockerFacts) facts;
    EGGS_ARRAY(int) found;
} EggsBlockerGrid;

void eggs_blocker_grid_fill(EggsBlockerGrid *grid, const EggsDrawList *list, EggsBox2 area);

/* Sets `found` to the blockers whose boxes reach into a circle within the area. */
void eggs_blocker_grid_find(EggsBlockerGrid *grid, EggsVec2 center, float radius);
void eggs_blocker_grid_free(EggsBlockerGrid *grid);

typedef struct EggsHorizonRow {
    uint64_t key; /* 0 if it holds nothing */
    bool used, changed;
} EggsHorizonRow;

/* A light that is in some view. */
typedef struct EggsLamp {
    const EggsLight *light;
    float intensity;
    int mapping; /* its place among the lamps with shadow maps, which are not binned; or -1 */
    uint64_t horizon_key;
    int horizon_row; /* row 0 hides nothing */
} EggsLamp;

typedef struct EggsBlockers {
    EggsBlockerGrid grid;
    EGGS_ARRAY(EggsHorizonRow) rows;
    EGGS_ARRAY(int) row_index; /* a hash table from key to row */
    EGGS_ARRAY(EggsHorizonTexel) texels;
    EGGS_ARRAY(EggsHorizonEdge) edges; /* scratch */
    EggsVec2 directions[EGGS_HORIZON_DIRECTIONS];
    EggsGpuTexture *texture;
} EggsBlockers;

/* Sets each lamp's row, and brings the texture up to date. */
void eggs_blockers_update(EggsBlockers *blockers, EggsGpu *gpu, const EggsDrawList *list,
                          EggsLamp *lamps, int count);
void eggs_blockers_free(EggsBlockers *blockers, EggsGpu *gpu);

#endif
