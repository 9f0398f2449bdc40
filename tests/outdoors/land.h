/* Terrains for tests. */
#ifndef TESTS_OUTDOORS_LAND_H
#define TESTS_OUTDOORS_LAND_H

#include "outdoors/terrain/terrain.h"
#include "support/test.h"

typedef float LandHeight(EggsVec2 place);

float land_level(EggsVec2 place);
float land_hills(EggsVec2 place);

/* Its heights last until the test ends. */
EggsTerrainDesc land_desc(int columns, int rows, float spacing, LandHeight *height);

/* Gives every point in a box of the terrain's space this paint. */
void land_paint(EggsTerrain *terrain, EggsBox2 box, EggsTerrainPaint paint);

#endif
