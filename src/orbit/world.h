/* The inside of a world of planets, shared by the module's files. */
#ifndef EGGS_ORBIT_WORLD_INSIDE_H
#define EGGS_ORBIT_WORLD_INSIDE_H

#include "core/slots.h"
#include "eggs/geometry/octree.h"
#include "eggs/orbit.h"
#include "orbit/precise.h"

typedef struct EggsPlanetGround {
    EggsVec3 *corners;
    EggsOctree *tree; /* of its triangles */
    uint32_t *found;  /* room for a query that finds them all */
    int triangle_count;
    float highest; /* from the centre */
} EggsPlanetGround;

typedef struct EggsPlanetState {
    EggsPlanetDesc desc; /* its position, rotation and velocity are only those it started with */
    EggsPlanetGround *ground;
    EggsOctreeItem item;
    EggsQuat turn; /* of the last step */
    /* A fixed orbit is center + out * cos(angle) + along * sin(angle). */
    Precise center, out, along;
    double turns;
} EggsPlanetState;

typedef struct EggsWalkerState {
    float acceleration, righting;
    EggsOrbitBody planet;
    bool standing;
    EggsVec3 spot;       /* while it stands: its direction in the planet's own space */
    EggsVec3 pace, wish; /* over the ground: what it has, and what it tries for */
    float righting_now;
} EggsWalkerState;

typedef struct EggsOrbiter {
    EggsOrbitBody handle;
    bool walks;
    Precise position, velocity;
    EggsQuat rotation;
    float speed_limit, damping;
    uint64_t user;
    union {
        EggsPlanetState planet;
        EggsWalkerState walker;
    };
} EggsOrbiter;

/* A body within a step: its trial state, and the weighted sums of the stages' rates. */
typedef struct EggsOrbitTrial {
    Precise position, velocity, acceleration;
    Precise velocities, accelerations;
} EggsOrbitTrial;

typedef EGGS_ARRAY(EggsOrbiter) EggsOrbiters;
typedef EGGS_ARRAY(EggsOrbitContact) EggsOrbitContactList;

struct EggsOrbit {
    EggsSlots slots;
    EGGS_ARRAY(int) places; /* in `bodies`, by a handle's index */
    EggsOrbiters bodies;    /* as they were added, so a planet comes before its moons */
    EggsOctree *tree;       /* of the planets */
    EggsOrbitContactList contacts;

    EGGS_ARRAY(EggsOrbitTrial) trials;
    EGGS_ARRAY(uint32_t) found;
    EggsOrbiters saved_bodies; /* these two, while a path is predicted */
    EggsOrbitContactList saved_contacts;
};

static inline bool eggs_orbiter_is_free(const EggsOrbiter *body) {
    return body->walks ? !body->walker.standing : body->planet.desc.motion == EGGS_PLANET_FREE;
}

static inline bool eggs_orbiter_is_solid(const EggsOrbiter *body) {
    return !body->walks && body->planet.desc.solid;
}

/* world.c */

/* NULL for a stale handle, or a body of the other kind. They last until a body comes or goes. */
EggsOrbiter *eggs_orbit_find(const EggsOrbit *world, EggsOrbitBody body);
EggsOrbiter *eggs_orbit_find_planet(const EggsOrbit *world, EggsOrbitBody body);
EggsOrbiter *eggs_orbit_find_walker(const EggsOrbit *world, EggsOrbitBody body);

/* A zeroed body with a handle, or NULL if the world is full. */
EggsOrbiter *eggs_orbit_add(EggsOrbit *world, EggsError *error);

/* check.c: each names what is out of range, NaN included. */

bool eggs_orbit_check(const char *name, float value, float low, float high, EggsError *error);
bool eggs_orbit_check_vector(const char *name, EggsVec3 value, float most, EggsError *error);
bool eggs_orbit_check_state(EggsVec3 position, EggsQuat rotation, EggsVec3 velocity,
                            EggsError *error);
bool eggs_orbit_check_damping(float speed_limit, float damping, EggsError *error);

/* motion.c */

/* The size of a planet's pull at this distance from its centre. */
double eggs_planet_pull(const EggsPlanetDesc *planet, double distance);

/* Where a fixed orbit has its planet, and how fast, `seconds` from now, relative to its centre. */
void eggs_planet_ride(const EggsPlanetState *planet, double seconds, Precise *offset,
                      Precise *velocity);

/* Moves and spins all but the walkers that stand. */
void eggs_orbit_advance(EggsOrbit *world, double seconds);

/* bumps.c */

void eggs_orbit_bump(EggsOrbit *world);

/* ground.c */

void eggs_planet_ground_destroy(EggsPlanetGround *ground);

/* From the centre to the ground, along a unit direction in the planet's own space. */
double eggs_planet_height(const EggsPlanetState *planet, EggsVec3 spot);

/* The direction of a point of the world, in the planet's own space. */
EggsVec3 eggs_planet_spot(const EggsOrbiter *planet, Precise point);

/* walking.c */

/* After the planets have moved: carries and walks it, or lands it; and turns it upright. */
void eggs_walker_step(EggsOrbit *world, EggsOrbiter *body, float seconds);

#endif
