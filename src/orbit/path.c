#include "core/check.h"
#include "orbit/world.h"

EggsOrbitPathDesc eggs_orbit_path_defaults(void) {
    return (EggsOrbitPathDesc){
        .from_defaults = EGGS_FROM_DEFAULTS, .step_seconds = EGGS_TICK_SECONDS, .stride = 1};
}

/* The copy is what runs ahead, so the real bodies and contacts are never touched. */
static void swap_with_copy(EggsOrbit *world) {
    EggsOrbiters bodies = world->bodies;
    world->bodies = world->saved_bodies;
    world->saved_bodies = bodies;
    EggsOrbitContactList contacts = world->contacts;
    world->contacts = world->saved_contacts;
    world->saved_contacts = contacts;
}

static EggsOrbitPath run_ahead(EggsOrbit *world, const EggsOrbiter *body,
                               const EggsOrbitPathDesc *desc, EggsVec3 *points, int capacity) {
    EggsOrbitPath path = {.count = 1};
    points[0] = narrow(body->position);
    for (int64_t steps = 1; path.count < capacity && !path.planet.generation; steps++) {
        bool flying = body->walks && !body->walker.standing;
        eggs_orbit_step(world, desc->step_seconds);
        path.seconds = (float)steps * desc->step_seconds;
        if (flying && body->walker.standing) {
            path.planet = body->walker.planet;
        }
        if (path.planet.generation || steps % desc->stride == 0) {
            points[path.count++] = narrow(body->position);
        }
    }
    return path;
}

static bool jump(EggsOrbit *world, EggsOrbitBody body, EggsVec3 velocity) {
    const EggsOrbiter *found = eggs_orbit_find(world, body);
    return eggs_vec3_length(velocity) == 0 || !(found->walks || eggs_orbiter_is_free(found)) ||
           eggs_orbit_set_velocity(world, body, eggs_vec3_add(narrow(found->velocity), velocity));
}

EggsOrbitPath eggs_orbit_predict(EggsOrbit *world, EggsOrbitBody body,
                                 const EggsOrbitPathDesc *desc, EggsVec3 *points, int capacity) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsOrbitPath path = {0};
    if (!eggs_orbit_has(world, body) || capacity < 1 || desc->stride < 1 ||
        !(desc->step_seconds > 0 && desc->step_seconds <= EGGS_ORBIT_MAX_STEP)) {
        return path;
    }
    EGGS_ARRAY_RESERVE(&world->saved_bodies, world->bodies.count);
    world->saved_bodies.count = world->bodies.count;
    memcpy(world->saved_bodies.items, world->bodies.items,
           (size_t)world->bodies.count * sizeof *world->bodies.items);
    swap_with_copy(world);
    const EggsOrbiter *copy = eggs_orbit_find(world, body);
    if (jump(world, body, desc->jump)) {
        path = run_ahead(world, copy, desc, points, capacity);
    }
    swap_with_copy(world);
    const EggsOrbiter *planet = eggs_orbit_find(world, path.planet);
    if (planet) {
        EggsVec3 up = eggs_quat_rotate(planet->rotation, copy->walker.spot);
        double height = eggs_planet_height(&planet->planet, copy->walker.spot);
        path.landing = narrow(plus(planet->position, widen(up), height));
    }
    return path;
}
