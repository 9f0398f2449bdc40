/* Backgrounds. They are placed on the canvas, whatever the batch's camera. */
#ifndef EGGS_SPRITE_BACKGROUND_H
#define EGGS_SPRITE_BACKGROUND_H

#include "eggs/sprite/sprite.h"

EGGS_BEGIN_C

/* One picture, or a grid of pictures that are each drawn at the first one's size. */
typedef struct EggsBackground {
    uint32_t from_defaults;
    EggsPicture picture;
    const EggsPicture *grid; /* if not NULL, used instead: row by row. Read only while adding */
    int columns, rows;       /* of the grid */
    bool stretch;            /* fills the canvas and does not scroll */
    bool wrap_x, wrap_y;     /* repeats without end */
    EggsVec2 position;       /* of its top left corner before scrolling */
    EggsVec2 scale;          /* units to a pixel: (1, 1) */
    EggsVec2 parallax;       /* its share of the scrolling; less seems farther: (1, 1) */
    EggsColor tint;          /* white */
} EggsBackground;

EggsBackground eggs_background_defaults(void);

/* Adds the parts of `count` layers that show, the farthest first. `scroll` is how far the view has
 * moved right and down. */
void eggs_batch_add_backgrounds(EggsBatch *batch, const EggsBackground *layers, int count,
                                EggsVec2 scroll);

/* The nearest scroll at which `view`, usually eggs_batch_bounds, shows nothing past the
 * background's edges. */
EggsVec2 eggs_background_clamp_scroll(const EggsBackground *background, EggsRect view,
                                      EggsVec2 scroll);

EGGS_END_C

#endif
