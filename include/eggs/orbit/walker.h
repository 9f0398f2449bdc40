/* Walkers stand on any side of a planet, with their feet at their position and their Y up. They
 * receive gravity and send none, and pass through each other. */
#ifndef EGGS_ORBIT_WALKER_H
#define EGGS_ORBIT_WALKER_H

#include "eggs/orbit/world.h"

EGGS_BEGIN_C

typedef struct EggsWalkerDesc {
    uint32_t from_defaults;
    EggsVec3 position;
    EggsQuat rotation;
    EggsVec3 velocity;
    float acceleration; /* along the ground; 40 */
    float righting;     /* the most radians a second at which it turns upright; pi */
    float speed_limit;  /* in the air; 100 */
    float damping;      /* the speed above that falls by this share a second; 2 */
    uint64_t user;
} EggsWalkerDesc;

EggsWalkerDesc eggs_walker_defaults(void);

/* It starts in the air; if it is under the ground, the next step lifts it. Zero on failure. */
EggsOrbitBody eggs_walker_add(EggsOrbit *world, const EggsWalkerDesc *desc, EggsError *error);

/* Replaces all that the descriptor covers. It stays standing if its position is the same. */
bool eggs_walker_set(EggsOrbit *world, EggsOrbitBody walker, const EggsWalkerDesc *desc,
                     EggsError *error);

/* The velocity over the ground that it tries for, in the world's axes. What points up or down is
 * dropped. It lasts, and bends with the planet, so one call walks all the way round. */
bool eggs_walker_walk(EggsOrbit *world, EggsOrbitBody walker, EggsVec3 velocity);

/* To its left, about its own Y. */
bool eggs_walker_turn(EggsOrbit *world, EggsOrbitBody walker, float radians);

/* Adds this to the velocity that it has from walking and from its planet. Fails in the air. */
bool eggs_walker_jump(EggsOrbit *world, EggsOrbitBody walker, EggsVec3 velocity);

/* The planet that it stands on; in the air, the solid one that pulls it hardest, or zero. */
EggsOrbitBody eggs_walker_planet(const EggsOrbit *world, EggsOrbitBody walker);
bool eggs_walker_standing(const EggsOrbit *world, EggsOrbitBody walker);

EGGS_END_C

#endif
