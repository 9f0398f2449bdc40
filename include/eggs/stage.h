/* Where scenes come alive and systems run. docs/stage.md explains. */
#ifndef EGGS_STAGE_H
#define EGGS_STAGE_H

#include "eggs/stage/actor.h"
#include "eggs/stage/hooks.h"
#include "eggs/stage/system.h"
#include "eggs/stage/tiles.h"
#include "eggs/stage/world.h"

#endif
