/* Generated levels and the tilesets that dress them. See docs/levels.md. */
#ifndef EGGS_LEVEL_H
#define EGGS_LEVEL_H

#include "eggs/level/layout.h"
#include "eggs/level/locks.h"
#include "eggs/level/tileset.h"

#endif
