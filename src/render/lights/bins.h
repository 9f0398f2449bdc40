/* Sorting lamps into the tiles of a view, on the CPU. */
#ifndef EGGS_RENDER_LIGHTS_BINS_H
#define EGGS_RENDER_LIGHTS_BINS_H

#include "core/array.h"
#include "render/lens.h"

#define EGGS_LAST_LAMP 0x80000000u

/* Entries in all the lists of a view. */
enum { EGGS_MOST_LISTED = 1 << 21 };

/* A ball around all that a lamp lights, and what to list it as: not 0, which is "none". */
typedef struct EggsLampBall {
    EggsVec3 center;
    float radius;
    uint32_t entry;
} EggsLampBall;

typedef struct EggsTileSpan {
    int first_tile, count;
    uint32_t entry;
} EggsTileSpan;

typedef struct EggsBins {
    int tile_size, columns, rows; /* row 0 is the bottom one */
    float lowest, highest;        /* set by the caller: only these heights need light */
    int lamps_in_view, listed, max_in_tile;
    /* For each tile, where its list starts; then the lists, each ended by EGGS_LAST_LAMP. */
    EGGS_ARRAY(uint32_t) entries;
    EGGS_ARRAY(EggsTileSpan) spans; /* scratch */
} EggsBins;

/* Lists each ball in every tile that shows some of it between the bins' heights. Tiles are
 * larger than `tile_size` if that is what keeps the lists within EGGS_MOST_LISTED. */
void eggs_bins_fill(EggsBins *bins, const EggsLens *lens, int tile_size, const EggsLampBall *balls,
                    int count);
void eggs_bins_free(EggsBins *bins);

#endif
