/* Drawing a terrain and its grass. */
#ifndef EGGS_OUTDOORS_GROUND_H
#define EGGS_OUTDOORS_GROUND_H

#include "eggs/outdoors/terrain.h"
#include "eggs/render/draw_list.h"

EGGS_BEGIN_C

/* The images may be zero. The normal map's green points north, and the specular map's red counts.
 */
typedef struct EggsGroundLayer {
    EggsAsset texture, normal_map, specular_map;
    EggsColor color; /* multiplies the texture; white */
    float size;      /* metres over which the images repeat; 4 */
    float specular;  /* 0.04 */
    float shininess; /* 16 */
} EggsGroundLayer;

typedef struct EggsGround {
    uint32_t from_defaults;
    EggsAsset terrain;
    EggsVec3 position; /* of its origin */
    EggsGroundLayer layers[EGGS_TERRAIN_MAX_LAYERS];
    bool casts_shadows; /* true */

    EggsColor grass_color; /* of the tips, before the painted tint */
    float grass_density;   /* tufts a square metre at high quality, up to 100; 9 */
    float grass_height;    /* 0.45 */
    float grass_distance;  /* from the camera, by which it has shrunk away; 55 */
} EggsGround;

EggsGround eggs_ground_defaults(void);

/* Grass sways in the wind of the list's weather, and bends away from a view's focuses. */
void eggs_draw_ground(EggsDrawList *list, const EggsGround *ground);

EGGS_END_C

#endif
