/* Shapes that need no image. Sizes are in the batch's current units. */
#ifndef EGGS_SPRITE_SHAPES_H
#define EGGS_SPRITE_SHAPES_H

#include "eggs/sprite/batch.h"

EGGS_BEGIN_C

/* A solid rectangle with hard edges, so that neighbours meet with no seam. */
void eggs_batch_add_rect(EggsBatch *batch, EggsRect rect, EggsColor color);

/* A rectangle with smooth edges, for panels, buttons and their shadows. */
typedef struct EggsRoundRect {
    uint32_t from_defaults;
    EggsRect rect;
    EggsColor color; /* white */
    float radius;    /* of the corners: 0 */
    float border;    /* above 0, only a band this wide inside the edge is drawn */
    float blur;      /* the width over which the edge fades: 0 */
    float shade;     /* how much darker the bottom is than the top, up to 1: 0 */
} EggsRoundRect;

EggsRoundRect eggs_round_rect_defaults(void);
void eggs_batch_add_round_rect(EggsBatch *batch, const EggsRoundRect *shape);

/* A disc if `border` is 0, and otherwise a ring. */
void eggs_batch_add_circle(EggsBatch *batch, EggsVec2 center, float radius, float border,
                           EggsColor color);

/* A smooth line with round ends. */
void eggs_batch_add_line(EggsBatch *batch, EggsVec2 from, EggsVec2 to, float width,
                         EggsColor color);

EGGS_END_C

#endif
