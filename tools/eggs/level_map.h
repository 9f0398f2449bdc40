/* The picture of a level that `eggs level` draws. */
#ifndef TOOLS_EGGS_LEVEL_MAP_H
#define TOOLS_EGGS_LEVEL_MAP_H

#include "eggs/level.h"

bool level_map_save(const EggsLevel *level, const EggsDoorPlace *doors, int door_count,
                    const char *path, EggsError *error);

#endif
