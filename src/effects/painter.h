/* The renderer's side of effects. It is made when a renderer first meets effects in a draw list. */
#ifndef EGGS_EFFECTS_PAINTER_H
#define EGGS_EFFECTS_PAINTER_H

#include "eggs/render/renderer.h"

void *eggs_effects_painter_create(EggsRenderer *renderer);
void eggs_effects_painter_destroy(void *user, EggsRenderer *renderer);

#endif
