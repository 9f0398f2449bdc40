/* The sprites benchmark's work, shared with its peer: soft discs that bounce about the window. */
#ifndef BENCH_SPRITES_WORKLOAD_H
#define BENCH_SPRITES_WORKLOAD_H

#include "eggs/core/math.h"

enum { SPRITES_WIDTH = 1280, SPRITES_HEIGHT = 720, SPRITE_SIDE = 8, SPRITES_WARM_FRAMES = 5 };

typedef struct SpritesWorkload {
    int count;
    EggsVec2 *positions; /* of the top left corners */
    EggsVec2 *velocities;
    uint8_t rgba[SPRITE_SIDE * SPRITE_SIDE * 4];
} SpritesWorkload;

SpritesWorkload sprites_workload_make(int count);
void sprites_workload_move(SpritesWorkload *workload);
void sprites_workload_free(SpritesWorkload *workload);

/* The mean red of a frame's RGBA pixels, with the top left ones weighing most, so that it differs
 * for a frame that is empty, shifted, upside down or blended in another way. */
double sprites_frame_signature(const uint8_t *rgba);

#endif
