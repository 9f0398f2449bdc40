/* Pictures laid on floors, walls and ground. A decal marks only the solid surfaces that lie within
 * its depth and face its way, so it follows slopes and never hangs over an edge. */
#ifndef EGGS_EFFECTS_DECAL_H
#define EGGS_EFFECTS_DECAL_H

#include "eggs/effects/world.h"

EGGS_BEGIN_C

typedef struct EggsDecal {
    uint32_t from_defaults;
    EggsInk ink; /* a lit disc */
    EggsVec3 position;
    EggsVec3 normal; /* of the surface, of any length; up */
    float angle;     /* anticlockwise. At 0 its top is up a wall, and north on a floor */
    EggsVec2 size;   /* 1 by 1 */
    float depth;     /* how far it reaches on either side of `position`; 0.06 */
    float gloss;     /* from 0 to 1, when it is lit; 0 */

    /* These matter only to eggs_effects_add_decal. */
    float seconds;      /* until it has faded away; 0: until the budget needs its place */
    float grow_seconds; /* over which it spreads to its size; 0 */
} EggsDecal;

EggsDecal eggs_decal_defaults(void);

/* For this frame alone. */
void eggs_draw_decal(EggsDrawList *list, const EggsDecal *decal);

/* Keeps the decal, and a reference to its texture. As the budget fills, the oldest fade and then
 * go. Returns false if the budget is 0 or a number is not finite. */
bool eggs_effects_add_decal(EggsEffects *effects, const EggsDecal *decal);

EGGS_END_C

#endif
