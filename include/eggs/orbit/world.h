/* A world of planets and walkers, which are both bodies. The same calls give the same bits with any
 * compiler. Use each world from one thread at a time.
 *
 * Every number is checked. With a bad one, or a stale handle, a call that changes something fails
 * and changes nothing, and one that reads gives zero or the identity. */
#ifndef EGGS_ORBIT_WORLD_H
#define EGGS_ORBIT_WORLD_H

#include "eggs/core/error.h"
#include "eggs/core/transform.h"

EGGS_BEGIN_C

#define EGGS_ORBIT_MAX_BODIES 4096
/* Metres from the origin along each axis. A body that gets there stops. */
#define EGGS_ORBIT_MAX_PLACE 1000000.0f
#define EGGS_ORBIT_MAX_SPEED 10000.0f /* metres a second */
#define EGGS_ORBIT_MAX_STEP 3600.0f   /* seconds */

typedef struct EggsOrbit EggsOrbit;

/* Zero is none. */
typedef struct EggsOrbitBody {
    uint32_t index, generation;
} EggsOrbitBody;

static inline bool eggs_orbit_body_equal(EggsOrbitBody a, EggsOrbitBody b) {
    return a.index == b.index && a.generation == b.generation;
}

/* Two planets have bumped, or the walker `a` has landed on the planet `b`. */
typedef struct EggsOrbitContact {
    EggsOrbitBody a, b;
    EggsVec3 point;
    EggsVec3 normal; /* from b to a */
    float speed;     /* at which they closed */
} EggsOrbitContact;

typedef struct EggsOrbitContacts {
    const EggsOrbitContact *items;
    int count;
} EggsOrbitContacts;

/* It starts empty. NULL may be destroyed. */
EggsOrbit *eggs_orbit_create(void);
void eggs_orbit_destroy(EggsOrbit *world);

/* Advances every body together, by more than 0 seconds. */
bool eggs_orbit_step(EggsOrbit *world, float seconds);

/* Those of the last step, until the next. */
EggsOrbitContacts eggs_orbit_contacts(const EggsOrbit *world);

/* The acceleration that a body would have there. */
EggsVec3 eggs_orbit_gravity(const EggsOrbit *world, EggsVec3 point);

/* Folds in every body's place and motion. */
uint64_t eggs_orbit_hash(const EggsOrbit *world, uint64_t hash);

/* Walkers on a removed planet fall, and its moons go on circling the place where it was. */
bool eggs_orbit_remove(EggsOrbit *world, EggsOrbitBody body);
bool eggs_orbit_has(const EggsOrbit *world, EggsOrbitBody body);

EggsVec3 eggs_orbit_position(const EggsOrbit *world, EggsOrbitBody body);
EggsQuat eggs_orbit_rotation(const EggsOrbit *world, EggsOrbitBody body);
EggsVec3 eggs_orbit_velocity(const EggsOrbit *world, EggsOrbitBody body);
uint64_t eggs_orbit_user(const EggsOrbit *world, EggsOrbitBody body);

/* A walker leaves the ground. Fails for a planet that is not free. */
bool eggs_orbit_set_velocity(EggsOrbit *world, EggsOrbitBody body, EggsVec3 velocity);

EGGS_END_C

#endif
