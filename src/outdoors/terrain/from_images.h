/* Makes a terrain from PNG files of 8 or 16 bits, whose values are taken as they are stored. The
 * top of each is north. Paint may have another size than the heights, and is then stretched. */
#ifndef EGGS_OUTDOORS_TERRAIN_FROM_IMAGES_H
#define EGGS_OUTDOORS_TERRAIN_FROM_IMAGES_H

#include "outdoors/terrain/terrain.h"

/* Any path may be NULL. */
typedef struct EggsTerrainImages {
    int columns, rows; /* 0: those of the heights, or the default without them */
    float spacing;
    const char *heights; /* black is `low` and white is `high` */
    float low, high;
    bool smooth; /* evens out the terraces of 8 bits, moving no height by over half a step */
    const char *layers[EGGS_TERRAIN_MAX_LAYERS]; /* grey; the first has what the others leave */
    const char *grass;                           /* grey */
    const char *tint;
    const char *passage; /* red is blocked, green is open, and the rest natural */
} EggsTerrainImages;

EggsTerrain *eggs_terrain_from_images(const EggsTerrainImages *images, EggsError *error);

#endif
