/* Makes pictures of spilt liquid, for decals. They are white, and darker where it lies deep. */
#ifndef EGGS_EFFECTS_SPLATTER_H
#define EGGS_EFFECTS_SPLATTER_H

#include "eggs/content/assets.h"

EGGS_BEGIN_C

#define EGGS_SPLATTER_MIN_MILLILITERS 20.0f
#define EGGS_SPLATTER_MAX_MILLILITERS 8192.0f

typedef struct EggsSplatterDesc {
    uint32_t from_defaults;
    uint64_t seed;
    float milliliters; /* 1,024 */
    float slope;       /* from 0, a floor, to pi/2, a wall; it runs down the picture */
    int pixels;        /* along a side, from 32 to 1,024; 128 */
} EggsSplatterDesc;

EggsSplatterDesc eggs_splatter_defaults(void);

/* An image, which the caller releases. The same descriptor gives the same pixels everywhere. Zero
 * if a value is out of range. */
EggsAsset eggs_splatter_create(EggsContent *content, const EggsSplatterDesc *desc,
                               EggsError *error);

/* The side, in metres, at which the picture is true to life. The liquid hit its middle. */
float eggs_splatter_size(const EggsSplatterDesc *desc);

EGGS_END_C

#endif
