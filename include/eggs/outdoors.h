/* Terrain, grass, water and weather. Scenes reach them through nodes: see eggs/nodes/outdoors.h.
 * docs/outdoors.md is the manual. */
#ifndef EGGS_OUTDOORS_H
#define EGGS_OUTDOORS_H

#include "eggs/outdoors/collision.h"
#include "eggs/outdoors/ground.h"
#include "eggs/outdoors/terrain.h"
#include "eggs/outdoors/water.h"
#include "eggs/outdoors/weather.h"

#endif
