/* Planets: also suns, moons, comets and anything else that is round. */
#ifndef EGGS_ORBIT_PLANET_H
#define EGGS_ORBIT_PLANET_H

#include "eggs/orbit/world.h"

EGGS_BEGIN_C

#define EGGS_PLANET_MIN_RADIUS 0.01f
#define EGGS_PLANET_MAX_GRAVITY 100000.0f
#define EGGS_PLANET_MAX_FALLOFF 8.0f
#define EGGS_PLANET_MAX_TRIANGLES 1000000

typedef enum EggsPlanetMotion {
    EGGS_PLANET_FIXED,  /* it stays where it is put */
    EGGS_PLANET_CIRCLE, /* it rides a fixed orbit, which nothing disturbs */
    EGGS_PLANET_FREE    /* it receives gravity, and is knocked about */
} EggsPlanetMotion;

typedef struct EggsPlanetDesc {
    uint32_t from_defaults;
    EggsVec3 position;
    EggsQuat rotation;
    EggsVec3 spin; /* radians a second, about the world's axes */
    float radius;  /* 1 */
    bool solid;    /* planets bump into it, and walkers land on it; true */
    float bounce;  /* from 0 to 1; the greater of two counts; 0.5 */

    /* It pulls with gravity * (radius / distance)^falloff, where the distance is from its centre.
     * That fades to nothing over the outer half of `reach`. */
    float gravity; /* 0 sends none, and less pushes; 10 */
    float falloff; /* counted in 256ths; 2, as in nature */
    float reach;   /* metres above its radius; 0, which has no end */

    EggsPlanetMotion motion;

    /* A fixed orbit passes through `position`, anticlockwise as seen from the tip of `axis`. */
    EggsOrbitBody around; /* a planet that was added before this one; none */
    EggsVec3 center;      /* with none */
    EggsVec3 axis;        /* tilted until the orbit passes through `position`; Y */
    float period;         /* seconds for a turn; less than 0 goes the other way; 60 */

    /* For a free planet. */
    EggsVec3 velocity;
    float mass;        /* counts only in bumps; 1 */
    float speed_limit; /* 100 */
    float damping;     /* the speed above that falls by this share a second; 2 */

    uint64_t user;
} EggsPlanetDesc;

EggsPlanetDesc eggs_planet_defaults(void);

/* Zero on failure. */
EggsOrbitBody eggs_planet_add(EggsOrbit *world, const EggsPlanetDesc *desc, EggsError *error);

/* Replaces all that the descriptor covers. The planet keeps its ground, walkers and moons. */
bool eggs_planet_set(EggsOrbit *world, EggsOrbitBody planet, const EggsPlanetDesc *desc,
                     EggsError *error);

/* Gives walkers hills in place of the sphere: three corners for each triangle, in metres in the
 * planet's own space. They are copied. Where they leave a hole, the sphere counts. */
bool eggs_planet_set_ground(EggsOrbit *world, EggsOrbitBody planet, const EggsVec3 *corners,
                            int triangle_count, EggsError *error);

/* The ground that lies on the line from the planet's centre toward a point of the world. */
EggsVec3 eggs_planet_surface(const EggsOrbit *world, EggsOrbitBody planet, EggsVec3 toward);

EGGS_END_C

#endif
