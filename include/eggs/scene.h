/* Scenes: trees of plain data, and their files. docs/scenes.md is the manual. */
#ifndef EGGS_SCENE_H
#define EGGS_SCENE_H

#include "eggs/scene/files.h"
#include "eggs/scene/tree.h"
#include "eggs/scene/types.h"

#endif
