/* A map of a level's explored tiles, with north up. */
#ifndef EGGS_KIT_SHOOTER_MINIMAP_H
#define EGGS_KIT_SHOOTER_MINIMAP_H

#include "eggs/level/layout.h"
#include "eggs/schema/table.h"
#include "eggs/sprite/batch.h"

EGGS_BEGIN_C

typedef struct EggsMinimapStyle {
    float tiles;         /* how many fit across; 0 fits the whole level in; 7 */
    bool unexplored;     /* shows those tiles too; false */
    EggsColor room, way; /* of tiles, and of their exits */
} EggsMinimapStyle;

extern const EggsTable eggs_minimap_style_table;

typedef struct EggsMinimap EggsMinimap;

/* With nothing explored. The level must outlive it. Destroying NULL does nothing. */
EggsMinimap *eggs_minimap_create(const EggsLevel *level, float tile_size);
void eggs_minimap_destroy(EggsMinimap *map);

/* Marks the tile under a point, and returns whether it was unexplored until now. */
bool eggs_minimap_explore(EggsMinimap *map, EggsVec2 point);
bool eggs_minimap_is_explored(const EggsMinimap *map, EggsVec2 point);

/* Draws it within `area`, around `center` unless the style fits the whole level in. Returns the
 * camera that takes the plane to the canvas, for the game's own markers. */
EggsCamera2 eggs_minimap_draw(const EggsMinimap *map, const EggsMinimapStyle *style,
                              EggsBatch *batch, EggsRect area, EggsVec2 center);

EGGS_END_C

#endif
