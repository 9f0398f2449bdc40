/* What a game tells a walker, and asks of it. */
#include "core/check.h"
#include "orbit/world.h"

EggsWalkerDesc eggs_walker_defaults(void) {
    return (EggsWalkerDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                            .rotation = eggs_quat_identity(),
                            .acceleration = 40,
                            .righting = EGGS_PI,
                            .speed_limit = 100,
                            .damping = 2};
}

static bool check(const EggsWalkerDesc *desc, EggsError *error) {
    const float most_acceleration = 100000;
    const float most_righting = 100;
    EGGS_CHECK_DEFAULTS(desc);
    return eggs_orbit_check_state(desc->position, desc->rotation, desc->velocity, error) &&
           eggs_orbit_check("acceleration", desc->acceleration, 0, most_acceleration, error) &&
           eggs_orbit_check("righting", desc->righting, 0, most_righting, error) &&
           eggs_orbit_check_damping(desc->speed_limit, desc->damping, error);
}

static void take_in(EggsOrbiter *body, const EggsWalkerDesc *desc) {
    if (eggs_vec3_distance(narrow(body->position), desc->position) > 0) {
        body->position = widen(desc->position);
        body->walker.standing = false;
    }
    if (!body->walker.standing) {
        body->velocity = widen(desc->velocity);
    }
    body->rotation = eggs_quat_normalize(desc->rotation);
    body->speed_limit = desc->speed_limit;
    body->damping = desc->damping;
    body->user = desc->user;
    body->walker.acceleration = desc->acceleration;
    body->walker.righting = desc->righting;
}

EggsOrbitBody eggs_walker_add(EggsOrbit *world, const EggsWalkerDesc *desc, EggsError *error) {
    EggsOrbiter *body = check(desc, error) ? eggs_orbit_add(world, error) : NULL;
    if (!body) {
        return (EggsOrbitBody){0};
    }
    body->walks = true;
    take_in(body, desc);
    return body->handle;
}

bool eggs_walker_set(EggsOrbit *world, EggsOrbitBody walker, const EggsWalkerDesc *desc,
                     EggsError *error) {
    EggsOrbiter *body = eggs_orbit_find_walker(world, walker);
    if (!body) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "there is no such walker");
    }
    if (!check(desc, error)) {
        return false;
    }
    take_in(body, desc);
    return true;
}

bool eggs_walker_walk(EggsOrbit *world, EggsOrbitBody walker, EggsVec3 velocity) {
    EggsOrbiter *body = eggs_orbit_find_walker(world, walker);
    if (!body || !eggs_orbit_check_vector("velocity", velocity, EGGS_ORBIT_MAX_SPEED, NULL)) {
        return false;
    }
    body->walker.wish = velocity;
    return true;
}

bool eggs_walker_turn(EggsOrbit *world, EggsOrbitBody walker, float radians) {
    const float most_radians = 1e6f;
    EggsOrbiter *body = eggs_orbit_find_walker(world, walker);
    if (!body || !(fabsf(radians) <= most_radians)) {
        return false;
    }
    EggsQuat turn = eggs_quat_from_axis(eggs_vec3(0, 1, 0), radians);
    body->rotation = eggs_quat_normalize(eggs_quat_multiply(body->rotation, turn));
    return true;
}

bool eggs_walker_jump(EggsOrbit *world, EggsOrbitBody walker, EggsVec3 velocity) {
    return eggs_walker_standing(world, walker) &&
           eggs_orbit_set_velocity(world, walker,
                                   eggs_vec3_add(eggs_orbit_velocity(world, walker), velocity));
}

EggsOrbitBody eggs_walker_planet(const EggsOrbit *world, EggsOrbitBody walker) {
    const EggsOrbiter *body = eggs_orbit_find_walker(world, walker);
    return body ? body->walker.planet : (EggsOrbitBody){0};
}

bool eggs_walker_standing(const EggsOrbit *world, EggsOrbitBody walker) {
    const EggsOrbiter *body = eggs_orbit_find_walker(world, walker);
    return body && body->walker.standing;
}
