/* A walker's part of a step. */
#include "orbit/world.h"

/* Near upright, a walker closes this share of the remaining angle a second. */
#define SETTLING_RATE 10.0f
/* From still to its full rate of righting, so that a new planet takes over with no jerk. */
#define RIGHTING_START_SECONDS 0.25f

static EggsVec3 level(EggsVec3 vector, EggsVec3 up) {
    return eggs_vec3_add_scaled(vector, up, -eggs_vec3_dot(vector, up));
}

/* The shortest turn between two unit directions that are not opposite. */
static EggsQuat turn_between(EggsVec3 from, EggsVec3 to) {
    EggsVec3 axis = eggs_vec3_cross(from, to);
    return eggs_quat_normalize((EggsQuat){axis.x, axis.y, axis.z, 1 + eggs_vec3_dot(from, to)});
}

static void carry(EggsOrbiter *body, EggsQuat turn) {
    body->rotation = eggs_quat_normalize(eggs_quat_multiply(turn, body->rotation));
    body->walker.pace = eggs_quat_rotate(turn, body->walker.pace);
    body->walker.wish = eggs_quat_rotate(turn, body->walker.wish);
}

static Precise ground_velocity(const EggsOrbiter *planet, Precise point) {
    Precise arm = minus(point, planet->position);
    return plus(planet->velocity, cross(widen(planet->planet.desc.spin), arm), 1);
}

static void put_on_ground(EggsOrbiter *body, const EggsOrbiter *planet) {
    Precise up = direction(widen(eggs_quat_rotate(planet->rotation, body->walker.spot)));
    body->position =
        plus(planet->position, up, eggs_planet_height(&planet->planet, body->walker.spot));
    body->velocity = plus(ground_velocity(planet, body->position), widen(body->walker.pace), 1);
}

/* Heading and pace are carried along the ground, never worked out from a pole. */
static void walk(EggsOrbiter *body, const EggsOrbiter *planet, float seconds) {
    EggsWalkerState *walker = &body->walker;
    carry(body, planet->planet.turn);
    EggsVec3 up = eggs_quat_rotate(planet->rotation, walker->spot);
    walker->wish = level(walker->wish, up);
    walker->pace =
        eggs_vec3_approach(level(walker->pace, up), walker->wish, walker->acceleration * seconds);
    if (eggs_vec3_length(walker->pace) > 0) {
        float height = (float)eggs_planet_height(&planet->planet, walker->spot);
        EggsVec3 pace = eggs_quat_rotate(eggs_quat_inverse(planet->rotation), walker->pace);
        walker->spot = narrow(direction(plus(widen(walker->spot), widen(pace), seconds / height)));
        carry(body, turn_between(up, eggs_quat_rotate(planet->rotation, walker->spot)));
    }
    put_on_ground(body, planet);
}

static bool touches(const EggsOrbiter *body, const EggsOrbiter *planet, double distance) {
    const EggsPlanetState *state = &planet->planet;
    float highest = eggs_max(state->desc.radius, state->ground ? state->ground->highest : 0);
    return distance <= highest &&
           distance <= eggs_planet_height(state, eggs_planet_spot(planet, body->position));
}

static void land(EggsOrbit *world, EggsOrbiter *body, const EggsOrbiter *planet) {
    EggsVec3 up = narrow(direction(minus(body->position, planet->position)));
    EggsVec3 velocity = narrow(minus(body->velocity, ground_velocity(planet, body->position)));
    body->walker.planet = planet->handle;
    body->walker.standing = true;
    body->walker.spot = eggs_planet_spot(planet, body->position);
    body->walker.pace = level(velocity, up);
    put_on_ground(body, planet);
    EGGS_ARRAY_PUSH(&world->contacts,
                    (EggsOrbitContact){body->handle, planet->handle, narrow(body->position), up,
                                       eggs_max(-eggs_vec3_dot(velocity, up), 0)});
}

static void fly(EggsOrbit *world, EggsOrbiter *body) {
    double strongest = 0;
    body->walker.planet = (EggsOrbitBody){0};
    for (int i = 0; i < world->bodies.count; i++) {
        const EggsOrbiter *planet = &world->bodies.items[i];
        if (!eggs_orbiter_is_solid(planet)) {
            continue;
        }
        double distance = length(minus(body->position, planet->position));
        if (touches(body, planet, distance)) {
            land(world, body, planet);
            return;
        }
        double pull = eggs_planet_pull(&planet->planet.desc, distance);
        if (pull > strongest) {
            strongest = pull;
            body->walker.planet = planet->handle;
        }
    }
}

/* Straight upside down, it turns over backward. */
static void turn_upright(EggsOrbiter *body, EggsVec3 up, float seconds) {
    const float least_sine = 1e-6f;
    EggsWalkerState *walker = &body->walker;
    EggsVec3 own_up = eggs_quat_rotate(body->rotation, eggs_vec3(0, 1, 0));
    EggsVec3 axis = eggs_vec3_cross(own_up, up);
    float sine = eggs_vec3_length(axis);
    float angle = eggs_atan2(sine, eggs_vec3_dot(own_up, up));
    float sped_up = walker->righting_now + walker->righting * seconds / RIGHTING_START_SECONDS;
    walker->righting_now = eggs_min(eggs_min(sped_up, walker->righting), angle * SETTLING_RATE);
    axis = sine > least_sine ? eggs_vec3_scale(axis, 1 / sine)
                             : eggs_quat_rotate(body->rotation, eggs_vec3(1, 0, 0));
    EggsQuat turn = eggs_quat_from_axis(axis, eggs_min(angle, walker->righting_now * seconds));
    body->rotation = eggs_quat_normalize(eggs_quat_multiply(turn, body->rotation));
}

void eggs_walker_step(EggsOrbit *world, EggsOrbiter *body, float seconds) {
    const EggsOrbiter *planet = eggs_orbit_find(world, body->walker.planet);
    body->walker.standing = body->walker.standing && planet && eggs_orbiter_is_solid(planet);
    if (body->walker.standing) {
        walk(body, planet, seconds);
    } else {
        fly(world, body);
        planet = eggs_orbit_find(world, body->walker.planet);
    }
    if (planet) {
        turn_upright(body, narrow(direction(minus(body->position, planet->position))), seconds);
    } else {
        body->walker.righting_now = 0;
    }
}
