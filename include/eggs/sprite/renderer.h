/* Draws a batch over a renderer's picture. The app makes one for its game. Every call needs the
 * device's context. */
#ifndef EGGS_SPRITE_RENDERER_H
#define EGGS_SPRITE_RENDERER_H

#include "eggs/render/renderer.h"
#include "eggs/sprite/batch.h"

EGGS_BEGIN_C

typedef struct EggsSpriteRenderer EggsSpriteRenderer;

/* From now on each eggs_renderer_draw ends by drawing whatever `batch` then holds, stretched over
 * the output if it was begun at another size. Both must outlive the result. NULL if the driver
 * refuses the shaders. */
EggsSpriteRenderer *eggs_sprite_renderer_create(EggsRenderer *renderer, const EggsBatch *batch,
                                                EggsError *error);
void eggs_sprite_renderer_destroy(EggsSpriteRenderer *sprites);

EGGS_END_C

#endif
