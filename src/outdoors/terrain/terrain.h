/* What a terrain holds, and the calls that need no content. */
#ifndef EGGS_OUTDOORS_TERRAIN_TERRAIN_H
#define EGGS_OUTDOORS_TERRAIN_TERRAIN_H

#include "core/buffer.h"
#include "eggs/outdoors/terrain.h"

enum {
    EGGS_TERRAIN_VERSION = 1,
    EGGS_PATCH_SQUARES = 16, /* along a node of the quadtree, whatever its level */
    EGGS_QUADTREE_MAX_LEVELS = 9
};

#define EGGS_TERRAIN_MAX_FILE_BYTES ((size_t)320 << 20)

/* A node of level L uses every 2^L-th point. */
typedef struct EggsQuadNode {
    float low, high;
    float error;       /* no less than how far its triangles stray from the finest */
    uint32_t revision; /* rises when anything that it draws changes */
    uint8_t layers;    /* a bit for each that is painted in it */
    bool grassy;
} EggsQuadNode;

typedef struct EggsQuadLevel {
    int columns, rows;
    int first; /* of its nodes, among all */
} EggsQuadLevel;

typedef struct EggsQuadPlace {
    int level, column, row;
} EggsQuadPlace;

struct EggsTerrain {
    EggsHeightfield *field;
    EggsHeightfieldDesc lattice;
    EggsTerrainPaint *paint;
    EggsQuadNode *nodes;
    EggsQuadLevel levels[EGGS_QUADTREE_MAX_LEVELS];
    int level_count, node_count;
    bool unsaved;
};

/* NULL past the limits. After filling `paint` directly, refresh the quadtree. */
EggsTerrain *eggs_terrain_make(const EggsTerrainDesc *desc, EggsError *error);

/* From values that have been checked. It takes over `paint`. */
EggsTerrain *eggs_terrain_assemble(const EggsTerrainDesc *desc, EggsTerrainPaint *paint);
void eggs_terrain_free(EggsTerrain *terrain);
bool eggs_terrain_check_size(int64_t columns, int64_t rows, float spacing, EggsError *error);

static inline EggsTerrainArea eggs_terrain_whole(const EggsTerrain *terrain) {
    return (EggsTerrainArea){0, 0, terrain->lattice.columns, terrain->lattice.rows};
}

static inline int eggs_index_clamp(int index, int count) {
    if (index < 0) {
        return 0;
    }
    return index < count ? index : count - 1;
}

/* Of a point, or of the nearest on the edge. */
static inline int eggs_terrain_index(const EggsTerrain *terrain, int column, int row) {
    return eggs_index_clamp(row, terrain->lattice.rows) * terrain->lattice.columns +
           eggs_index_clamp(column, terrain->lattice.columns);
}

static inline float eggs_terrain_height_of(const EggsTerrain *terrain, int column, int row) {
    return terrain->lattice.heights[eggs_terrain_index(terrain, column, row)];
}

EggsVec3 eggs_terrain_position_of(const EggsTerrain *terrain, int column, int row);

/* The file, as docs/outdoors.md describes it. `path` is for errors. */
void eggs_terrain_encode(const EggsTerrain *terrain, EggsBuffer *file);
EggsTerrain *eggs_terrain_decode(const void *bytes, size_t size, const char *path,
                                 EggsError *error);

/* The quadtree. */
void eggs_quadtree_create(EggsTerrain *terrain);
void eggs_quadtree_refresh(EggsTerrain *terrain, EggsTerrainArea changed);

/* A node's place among all, or -1 if it lies off the terrain. */
int eggs_quadtree_index(const EggsTerrain *terrain, EggsQuadPlace place);
EggsBox3 eggs_quadtree_bounds(const EggsTerrain *terrain, EggsQuadPlace place);

static inline EggsQuadPlace eggs_quadtree_child(EggsQuadPlace place, int child) {
    return (EggsQuadPlace){place.level - 1, 2 * place.column + child % 2,
                           2 * place.row + child / 2};
}

#endif
