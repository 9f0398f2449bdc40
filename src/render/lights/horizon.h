/* What the blockers around one lamp hide from it, direction by direction. It needs no GPU. */
#ifndef EGGS_RENDER_LIGHTS_HORIZON_H
#define EGGS_RENDER_LIGHTS_HORIZON_H

#include "eggs/core/math.h"

enum { EGGS_HORIZON_DIRECTIONS = 256 };

/* One direction, as shadows.glsl reads it. */
typedef struct EggsHorizonTexel {
    /* The edge that rises most steeply: an offset from the lamp is beyond it if its dot product
     * with `plane` is over 1, and its top is `rise` above the lamp. */
    EggsVec2 plane;
    float rise;
    /* The steepest edge that is nearer than that one: its distance in 1/256 m in the low half, and
     * its slope in 1/1024 in the high half. */
    uint32_t near;
} EggsHorizonTexel;

/* An edge that faces away from the lamp, as offsets from it, turning from x toward y. */
typedef struct EggsHorizonEdge {
    EggsVec2 from, to;
    float rise;
} EggsHorizonEdge;

/* The middle of each direction, of length 1. */
void eggs_horizon_directions(EggsVec2 directions[EGGS_HORIZON_DIRECTIONS]);

void eggs_horizon_draw(const EggsVec2 *directions, const EggsHorizonEdge *edges, int count,
                       float radius, EggsHorizonTexel texels[EGGS_HORIZON_DIRECTIONS]);

#endif
