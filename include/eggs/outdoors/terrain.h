/* A terrain is an asset: a lattice of points, centred on its origin, each with a height and what is
 * painted there. Nothing here needs a GPU. Any number of threads may read while none writes. */
#ifndef EGGS_OUTDOORS_TERRAIN_H
#define EGGS_OUTDOORS_TERRAIN_H

#include "eggs/content/assets.h"
#include "eggs/geometry/heightfield.h"

EGGS_BEGIN_C

#define EGGS_TERRAIN_MAX_SIDE 4097
#define EGGS_TERRAIN_MAX_LAYERS 8
#define EGGS_TERRAIN_MAX_HEIGHT 100000.0f /* metres, up or down */
#define EGGS_TERRAIN_MIN_SPACING 0.05f
#define EGGS_TERRAIN_MAX_SPACING 64.0f

typedef struct EggsTerrain EggsTerrain;

typedef enum EggsPassage {
    EGGS_PASSAGE_NATURAL, /* slope, water and props decide */
    EGGS_PASSAGE_OPEN,
    EGGS_PASSAGE_BLOCKED
} EggsPassage;

typedef struct EggsTerrainPaint {
    uint8_t weights[EGGS_TERRAIN_MAX_LAYERS]; /* only shares count; all 0 is the first layer */
    uint8_t grass;                            /* 255 is the full density */
    uint8_t tint[3];                          /* sRGB; multiplies the grass's colour */
    uint8_t passage;                          /* an EggsPassage */
} EggsTerrainPaint;

typedef struct EggsTerrainPoint {
    float height;
    EggsTerrainPaint paint;
} EggsTerrainPoint;

/* A block of points. Columns run east and rows run south. */
typedef struct EggsTerrainArea {
    int column, row, columns, rows;
} EggsTerrainArea;

typedef struct EggsTerrainDesc {
    uint32_t from_defaults;
    int columns, rows;    /* points, from 2 to EGGS_TERRAIN_MAX_SIDE; 129 */
    float spacing;        /* metres between them; 1 */
    const float *heights; /* row after row; copied. NULL is flat */
} EggsTerrainDesc;

EggsTerrainDesc eggs_terrain_defaults(void);

/* A terrain with no file: all of the first layer, with no grass. Zero past the limits. */
EggsAsset eggs_terrain_create(EggsContent *content, const EggsTerrainDesc *desc, EggsError *error);

/* Loads a .terrain file. Zero on failure. */
EggsAsset eggs_terrain_load(EggsContent *content, const char *reference, const char *named_by,
                            EggsError *error);

/* NULL if the handle is stale or not a terrain's. It lasts until the revision changes. */
EggsTerrain *eggs_terrain_get(const EggsContent *content, EggsAsset asset);

/* Writes the file whole or not at all. */
bool eggs_terrain_save(EggsTerrain *terrain, const char *path, EggsError *error);

/* For its size, and for heights, normals and rays: the very triangles that are drawn up close. */
const EggsHeightfield *eggs_terrain_heightfield(const EggsTerrain *terrain);

/* What is painted at the point of the lattice that is nearest to a place in its own space. */
EggsTerrainPaint eggs_terrain_paint_at(const EggsTerrain *terrain, EggsVec2 place);

/* Copy an area's points, row after row. They return false, and do nothing, if it does not lie
 * within the terrain or a value is out of range. What is written shows in the next frame, and a
 * reload does not replace a terrain that has been written to since it was last saved. */
bool eggs_terrain_read(const EggsTerrain *terrain, EggsTerrainArea area, EggsTerrainPoint *points);
bool eggs_terrain_write(EggsTerrain *terrain, EggsTerrainArea area, const EggsTerrainPoint *points);

EGGS_END_C

#endif
