/* What an effect is drawn with. */
#ifndef EGGS_EFFECTS_INK_H
#define EGGS_EFFECTS_INK_H

#include "eggs/content/assets.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

/* White pictures that the engine makes itself. */
typedef enum EggsStamp {
    EGGS_STAMP_SOLID,
    EGGS_STAMP_DISC,
    EGGS_STAMP_GLOW,
    EGGS_STAMP_RING,
    EGGS_STAMP_STAR,
    EGGS_STAMP_BEAM, /* soft across, and even along */
    EGGS_STAMP_SMOKE,
    EGGS_STAMP_FLAME
} EggsStamp;

typedef enum EggsInkBlend {
    EGGS_INK_ALPHA,   /* covers what is behind, whatever the light */
    EGGS_INK_ADD,     /* adds light */
    EGGS_INK_LIT,     /* covers it, and is lit like any surface */
    EGGS_INK_MULTIPLY /* darkens it */
} EggsInkBlend;

typedef struct EggsInk {
    EggsAsset texture; /* an image; with none, the stamp */
    EggsStamp stamp;
    EggsInkBlend blend;
    EggsColor color;  /* multiplies the picture; white */
    float brightness; /* multiplies that in linear light, so above 1 it can bloom; 1 */
} EggsInk;

EGGS_END_C

#endif
