/* Draws the outdoor part of a draw list, through a renderer's hooks. */
#ifndef EGGS_OUTDOORS_DRAW_PAINTER_H
#define EGGS_OUTDOORS_DRAW_PAINTER_H

#include "eggs/render/renderer.h"

void *eggs_outdoors_painter_create(EggsRenderer *renderer);
void eggs_outdoors_painter_destroy(void *user, EggsRenderer *renderer);

#endif
