/* A level sheet of water. It mirrors the environment's sky, and shows what lies under it. */
#ifndef EGGS_OUTDOORS_WATER_H
#define EGGS_OUTDOORS_WATER_H

#include "eggs/render/draw_list.h"

EGGS_BEGIN_C

typedef struct EggsWater {
    uint32_t from_defaults;
    EggsVec3 position; /* of its middle, at its mean level */
    EggsVec2 size;     /* along X and Z; 100 by 100 */
    EggsColor color;   /* where it is deep */
    EggsColor shallow_color;
    float clarity;         /* metres of it that hide 63% of the bed; 1 */
    float reflection;      /* the share that it mirrors from straight above; 0.08 */
    float swell;           /* how far it rises and falls; 0.04 */
    float swell_seconds;   /* 6 */
    EggsAsset normal_map;  /* zero for the built-in ripples */
    float ripple_size;     /* metres over which that repeats; 7 */
    float ripple_speed;    /* metres a second; 0.25 */
    float ripple_strength; /* 1 */
    float foam_depth;      /* there is foam where it is shallower; 0.25 */
} EggsWater;

EggsWater eggs_water_defaults(void);

/* The height at which it is drawn at this time. */
float eggs_water_level(const EggsWater *water, double seconds);

void eggs_draw_water(EggsDrawList *list, const EggsWater *water);

EGGS_END_C

#endif
