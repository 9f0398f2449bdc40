/* The pictures that the engine makes itself. */
#ifndef EGGS_EFFECTS_STAMPS_H
#define EGGS_EFFECTS_STAMPS_H

#include "eggs/effects/ink.h"

enum { EGGS_STAMP_COUNT = EGGS_STAMP_FLAME + 1, EGGS_STAMP_PIXELS = 128 };

/* A stamp is a square sheet with this many variants along a side. */
static inline int eggs_stamp_variants(int stamp) {
    return stamp == EGGS_STAMP_SMOKE || stamp == EGGS_STAMP_FLAME ? 2 : 1;
}

/* Writes the whole sheet, as in an EggsImage. */
void eggs_stamp_paint(EggsStamp stamp, uint8_t pixels[EGGS_STAMP_PIXELS * EGGS_STAMP_PIXELS * 4]);

/* Smooth noise from 0 to 1, whose features are 1 apart. */
float eggs_noise(EggsVec2 point, uint32_t seed);

static inline float eggs_smooth_step(float from, float to, float value) {
    float t = eggs_clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

#endif
