/* 2D drawing: sprites, shapes, text and backgrounds. docs/sprites.md and docs/text.md explain. */
#ifndef EGGS_SPRITE_H
#define EGGS_SPRITE_H

#include "eggs/sprite/atlas.h"
#include "eggs/sprite/background.h"
#include "eggs/sprite/batch.h"
#include "eggs/sprite/renderer.h"
#include "eggs/sprite/shapes.h"
#include "eggs/sprite/sprite.h"
#include "eggs/sprite/text.h"
#include "eggs/sprite/view.h"

#endif
