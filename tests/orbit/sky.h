/* Planets for the tests, and a bumpy ground whose height has a formula. */
#ifndef TESTS_ORBIT_SKY_H
#define TESTS_ORBIT_SKY_H

#include "eggs/orbit.h"
#include "support/test.h"

static inline EggsPlanetDesc planet_at(float x, float y, float z, float radius, float gravity) {
    EggsPlanetDesc desc = eggs_planet_defaults();
    desc.position = eggs_vec3(x, y, z);
    desc.radius = radius;
    desc.gravity = gravity;
    return desc;
}

static inline EggsOrbitBody add(EggsOrbit *world, EggsPlanetDesc desc) {
    EggsError error;
    EggsOrbitBody body = eggs_planet_add(world, &desc, &error);
    assert_succeeds(body.generation, &error);
    return body;
}

static inline EggsOrbitBody add_free(EggsOrbit *world, EggsPlanetDesc desc, EggsVec3 velocity) {
    desc.motion = EGGS_PLANET_FREE;
    desc.velocity = velocity;
    return add(world, desc);
}

static inline EggsOrbitBody add_walker(EggsOrbit *world, float x, float y, float z) {
    EggsWalkerDesc desc = eggs_walker_defaults();
    desc.position = eggs_vec3(x, y, z);
    return eggs_walker_add(world, &desc, NULL);
}

static inline void run(EggsOrbit *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        eggs_orbit_step(world, EGGS_TICK_SECONDS);
    }
}

static inline EggsVec3 offset(const EggsOrbit *world, EggsOrbitBody body, EggsOrbitBody from) {
    return eggs_vec3_sub(eggs_orbit_position(world, body), eggs_orbit_position(world, from));
}

#define assert_same_place(a, b, tolerance) assert_near(eggs_vec3_distance(a, b), 0, tolerance)

#endif
