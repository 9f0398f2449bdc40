/* What the portable and the AVX2 loops share. */
#ifndef EGGS_CROWD_KERNELS_H
#define EGGS_CROWD_KERNELS_H

#include "crowd/solver.h"

/* Two bodies on one spot have no line to part along, so each such pair is given one of its own. */
static inline void eggs_crowd_part_twins(EggsCrowdBatch *batch) {
    const float nudge_metres = 0.001f;
    const float golden_angle = 2.39996323f;
    for (int lane = 0; lane < EGGS_CROWD_LANES; lane++) {
        if (batch->apart[lane] < EGGS_CROWD_TINY_METRES) {
            int turns = (batch->a[lane] + 7 * batch->b[lane]) % 1024;
            batch->x[lane] = nudge_metres * eggs_cos(golden_angle * (float)turns);
            batch->y[lane] = nudge_metres * eggs_sin(golden_angle * (float)turns);
            batch->apart[lane] = nudge_metres;
        }
    }
}

/* The first place whose key is not below `key`, from `place` on. */
static inline int eggs_crowd_skip_keys(const int *keys, int place, int key) {
    while (keys[place] < key) {
        place++;
    }
    return place;
}

#endif
