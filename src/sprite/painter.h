/* Draws one batch into whatever target is in use. */
#ifndef EGGS_SPRITE_PAINTER_H
#define EGGS_SPRITE_PAINTER_H

#include "eggs/gpu.h"
#include "eggs/sprite/batch.h"

typedef struct EggsPainter EggsPainter;

EggsPainter *eggs_painter_create(EggsGpu *gpu, const EggsBatch *batch, EggsError *error);
void eggs_painter_destroy(EggsPainter *painter);

/* The size is the target's. */
void eggs_painter_paint(EggsPainter *painter, int width, int height);

#endif
