#include "core/check.h"
#include "eggs/geometry/box.h"
#include "orbit/world.h"

EggsPlanetDesc eggs_planet_defaults(void) {
    return (EggsPlanetDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                            .rotation = eggs_quat_identity(),
                            .radius = 1,
                            .solid = true,
                            .bounce = 0.5f,
                            .gravity = 10,
                            .falloff = 2,
                            .axis = {0, 1, 0},
                            .period = 60,
                            .mass = 1,
                            .speed_limit = 100,
                            .damping = 2};
}

static bool check_circle(const EggsOrbit *world, const EggsPlanetDesc *desc, int place,
                         EggsError *error) {
    const float shortest_period = 0.1f;
    const float longest_period = 1e9f;
    if (desc->around.generation && !(eggs_orbit_find_planet(world, desc->around) &&
                                     world->places.items[desc->around.index] < place)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "it can circle only a planet that was added before it");
    }
    return eggs_orbit_check_vector("centre", desc->center, EGGS_ORBIT_MAX_PLACE, error) &&
           eggs_orbit_check_vector("axis", desc->axis, EGGS_ORBIT_MAX_PLACE, error) &&
           eggs_orbit_check("length of the period", fabsf(desc->period), shortest_period,
                            longest_period, error);
}

static bool check(const EggsOrbit *world, const EggsPlanetDesc *desc, int place, EggsError *error) {
    const float most_spin = 100;
    const float least_mass = 1e-6f;
    const float most_mass = 1e30f;
    const float far = EGGS_ORBIT_MAX_PLACE;
    EGGS_CHECK_DEFAULTS(desc);
    return eggs_orbit_check_state(desc->position, desc->rotation, desc->velocity, error) &&
           eggs_orbit_check_vector("spin", desc->spin, most_spin, error) &&
           eggs_orbit_check("radius", desc->radius, EGGS_PLANET_MIN_RADIUS, far, error) &&
           eggs_orbit_check("bounce", desc->bounce, 0, 1, error) &&
           eggs_orbit_check("gravity", desc->gravity, -EGGS_PLANET_MAX_GRAVITY,
                            EGGS_PLANET_MAX_GRAVITY, error) &&
           eggs_orbit_check("fall-off", desc->falloff, 0, EGGS_PLANET_MAX_FALLOFF, error) &&
           eggs_orbit_check("reach", desc->reach, 0, far, error) &&
           eggs_orbit_check("motion", (float)desc->motion, 0, EGGS_PLANET_FREE, error) &&
           eggs_orbit_check("mass", desc->mass, least_mass, most_mass, error) &&
           eggs_orbit_check_damping(desc->speed_limit, desc->damping, error) &&
           (desc->motion != EGGS_PLANET_CIRCLE || check_circle(world, desc, place, error));
}

/* An axis that points along `out` leaves the plane open, so another is taken. */
static Precise way_round(Precise axis, Precise out) {
    const double least_sine = 1e-6;
    Precise along = cross(direction(axis), direction(out));
    if (length(along) < least_sine) {
        along = cross(fabs(out.x) > fabs(out.y) ? (Precise){0, 1, 0} : (Precise){1, 0, 0}, out);
    }
    return times(direction(along), length(out));
}

static void start_circle(const EggsOrbit *world, EggsOrbiter *body) {
    EggsPlanetState *planet = &body->planet;
    const EggsOrbiter *around = eggs_orbit_find(world, planet->desc.around);
    planet->center = around ? around->position : widen(planet->desc.center);
    planet->out = minus(body->position, planet->center);
    planet->along = way_round(widen(planet->desc.axis), planet->out);
    planet->turns = 0;
    Precise offset;
    eggs_planet_ride(planet, 0, &offset, &body->velocity);
    if (around) {
        body->velocity = plus(body->velocity, around->velocity, 1);
    }
}

static void take_in(const EggsOrbit *world, EggsOrbiter *body, const EggsPlanetDesc *desc) {
    body->planet.desc = *desc;
    body->position = widen(desc->position);
    body->velocity = desc->motion == EGGS_PLANET_FREE ? widen(desc->velocity) : (Precise){0};
    body->rotation = eggs_quat_normalize(desc->rotation);
    body->speed_limit = desc->speed_limit;
    body->damping = desc->damping;
    body->user = desc->user;
    if (desc->motion == EGGS_PLANET_CIRCLE) {
        start_circle(world, body);
    }
}

EggsOrbitBody eggs_planet_add(EggsOrbit *world, const EggsPlanetDesc *desc, EggsError *error) {
    EggsOrbiter *body =
        check(world, desc, world->bodies.count, error) ? eggs_orbit_add(world, error) : NULL;
    if (!body) {
        return (EggsOrbitBody){0};
    }
    body->planet.item = eggs_octree_add(world->tree, eggs_box3_empty(), body->handle.index);
    take_in(world, body, desc);
    return body->handle;
}

bool eggs_planet_set(EggsOrbit *world, EggsOrbitBody planet, const EggsPlanetDesc *desc,
                     EggsError *error) {
    EggsOrbiter *body = eggs_orbit_find_planet(world, planet);
    if (!body) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "there is no such planet");
    }
    if (!check(world, desc, world->places.items[planet.index], error)) {
        return false;
    }
    take_in(world, body, desc);
    return true;
}
