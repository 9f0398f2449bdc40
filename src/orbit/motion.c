/* Gravity, fixed orbits, and the fourth-order Runge-Kutta step that advances them together. */
#include "orbit/world.h"

enum { FALLOFF_FRACTION_BITS = 8, STAGES = 4 };

/* The C library's pow differs between machines; products and square roots do not. */
static double power(double base, float exponent) {
    const int one = 1 << FALLOFF_FRACTION_BITS;
    int parts = (int)(exponent * (float)one + 0.5f);
    double result = 1;
    for (; parts >= one; parts -= one) {
        result *= base;
    }
    for (int bit = one / 2; parts > 0; bit /= 2) {
        base = sqrt(base);
        if (parts >= bit) {
            result *= base;
            parts -= bit;
        }
    }
    return result;
}

double eggs_planet_pull(const EggsPlanetDesc *planet, double distance) {
    if (distance < planet->radius) {
        return planet->gravity * distance / planet->radius;
    }
    double left = planet->reach > 0 ? 2 - 2 * (distance - planet->radius) / planet->reach : 1;
    if (left <= 0) {
        return 0;
    }
    double fade = left < 1 ? left * left * (3 - 2 * left) : 1;
    return planet->gravity * power(planet->radius / distance, planet->falloff) * fade;
}

static Precise add_pull(Precise sum, const EggsOrbiter *source, Precise toward) {
    if (source->walks || source->planet.desc.gravity == 0) {
        return sum;
    }
    double distance = length(toward);
    return distance > 0
               ? plus(sum, toward, eggs_planet_pull(&source->planet.desc, distance) / distance)
               : sum;
}

EggsVec3 eggs_orbit_gravity(const EggsOrbit *world, EggsVec3 point) {
    Precise sum = {0};
    for (int i = 0; i < world->bodies.count; i++) {
        const EggsOrbiter *source = &world->bodies.items[i];
        sum = add_pull(sum, source, minus(source->position, widen(point)));
    }
    return narrow(sum);
}

static double turns_after(const EggsPlanetState *planet, double seconds) {
    double turns = planet->turns + seconds / planet->desc.period;
    return turns - floor(turns + 0.5);
}

void eggs_planet_ride(const EggsPlanetState *planet, double seconds, Precise *offset,
                      Precise *velocity) {
    float angle = (float)(turns_after(planet, seconds) * EGGS_TAU);
    double sine = eggs_sin(angle);
    double cosine = eggs_cos(angle);
    *offset = plus(times(planet->out, cosine), planet->along, sine);
    *velocity = times(plus(times(planet->along, cosine), planet->out, -sine),
                      (double)EGGS_TAU / planet->desc.period);
}

static bool rides(const EggsOrbiter *body) {
    return !body->walks && body->planet.desc.motion == EGGS_PLANET_CIRCLE;
}

/* A moon follows its planet's trial state, which comes before it. */
static void ride(const EggsOrbit *world, const EggsPlanetState *planet, double seconds,
                 EggsOrbitTrial *trial) {
    eggs_planet_ride(planet, seconds, &trial->position, &trial->velocity);
    if (!planet->desc.around.generation) {
        trial->position = plus(trial->position, planet->center, 1);
        return;
    }
    const EggsOrbitTrial *center =
        &world->trials.items[world->places.items[planet->desc.around.index]];
    trial->position = plus(trial->position, center->position, 1);
    trial->velocity = plus(trial->velocity, center->velocity, 1);
}

/* Puts every body where its trial's rates would take it in this time. */
static void try_ahead(EggsOrbit *world, double seconds) {
    for (int i = 0; i < world->bodies.count; i++) {
        const EggsOrbiter *body = &world->bodies.items[i];
        EggsOrbitTrial *trial = &world->trials.items[i];
        if (eggs_orbiter_is_free(body)) {
            trial->position = plus(body->position, trial->velocity, seconds);
            trial->velocity = plus(body->velocity, trial->acceleration, seconds);
        } else if (rides(body)) {
            ride(world, &body->planet, seconds, trial);
        }
    }
}

static void measure_rates(EggsOrbit *world, double weight) {
    EggsOrbitTrial *trials = world->trials.items;
    for (int i = 0; i < world->bodies.count; i++) {
        if (!eggs_orbiter_is_free(&world->bodies.items[i])) {
            continue;
        }
        Precise sum = {0};
        for (int j = 0; j < world->bodies.count; j++) {
            sum = add_pull(sum, &world->bodies.items[j],
                           minus(trials[j].position, trials[i].position));
        }
        trials[i].acceleration = sum;
        trials[i].velocities = plus(trials[i].velocities, trials[i].velocity, weight);
        trials[i].accelerations = plus(trials[i].accelerations, sum, weight);
    }
}

static void keep_within(double *place, double *speed) {
    if (fabs(*place) > EGGS_ORBIT_MAX_PLACE) {
        *place = copysign(EGGS_ORBIT_MAX_PLACE, *place);
        *speed = 0;
    }
}

/* The damping is implicit, so that no step is too long for it. */
static void restrain(EggsOrbiter *body, double seconds) {
    double speed = length(body->velocity);
    if (speed > body->speed_limit) {
        double damped =
            body->speed_limit + (speed - body->speed_limit) / (1 + body->damping * seconds);
        body->velocity = times(body->velocity, fmin(damped, EGGS_ORBIT_MAX_SPEED) / speed);
    }
    keep_within(&body->position.x, &body->velocity.x);
    keep_within(&body->position.y, &body->velocity.y);
    keep_within(&body->position.z, &body->velocity.z);
}

static void spin(EggsOrbiter *body, double seconds) {
    Precise rate = widen(body->planet.desc.spin);
    body->planet.turn = eggs_quat_identity();
    if (length(rate) > 0) {
        body->planet.turn =
            eggs_quat_from_axis(narrow(direction(rate)), (float)(length(rate) * seconds));
        body->rotation = eggs_quat_normalize(eggs_quat_multiply(body->planet.turn, body->rotation));
    }
}

static void finish(EggsOrbit *world, EggsOrbiter *body, EggsOrbitTrial *trial, double seconds) {
    if (eggs_orbiter_is_free(body)) {
        body->position = plus(body->position, trial->velocities, seconds);
        body->velocity = plus(body->velocity, trial->accelerations, seconds);
        restrain(body, seconds);
        trial->position = body->position;
        trial->velocity = body->velocity;
    } else if (rides(body)) {
        ride(world, &body->planet, seconds, trial);
        body->planet.turns = turns_after(&body->planet, seconds);
        body->position = trial->position;
        body->velocity = trial->velocity;
    }
    if (!body->walks) {
        spin(body, seconds);
    }
}

void eggs_orbit_advance(EggsOrbit *world, double seconds) {
    static const double ahead[STAGES] = {0, 0.5, 0.5, 1};
    static const double weights[STAGES] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    EGGS_ARRAY_RESERVE(&world->trials, world->bodies.count);
    bool any_free = false;
    for (int i = 0; i < world->bodies.count; i++) {
        const EggsOrbiter *body = &world->bodies.items[i];
        world->trials.items[i] = (EggsOrbitTrial){body->position, body->velocity};
        any_free = any_free || eggs_orbiter_is_free(body);
    }
    for (int stage = 0; any_free && stage < STAGES; stage++) {
        try_ahead(world, seconds * ahead[stage]);
        measure_rates(world, weights[stage]);
    }
    for (int i = 0; i < world->bodies.count; i++) {
        finish(world, &world->bodies.items[i], &world->trials.items[i], seconds);
    }
}
