#include "orbit/sky.h"

/* Two bodies of radius 1, so that each one's gravity is its GM. They start at their farthest. */
#define HEAVY 30.0
#define LIGHT 10.0
#define FARTHEST 12.0
#define ECCENTRICITY 0.5

typedef struct Pair {
    EggsOrbit *world;
    EggsOrbitBody heavy, light;
    double period;
} Pair;

static Pair make_pair(void) {
    const double total = HEAVY + LIGHT;
    const double axis = FARTHEST / (1 + ECCENTRICITY);
    const double speed = sqrt(total * (1 - ECCENTRICITY) / FARTHEST);
    Pair pair = {eggs_orbit_create(), .period = EGGS_TAU * sqrt(axis * axis * axis / total)};
    pair.heavy = add_free(pair.world, planet_at(-3, 0, 0, 1, HEAVY),
                          eggs_vec3(0, 0, (float)(-speed * LIGHT / total)));
    pair.light = add_free(pair.world, planet_at(9, 0, 0, 1, LIGHT),
                          eggs_vec3(0, 0, (float)(speed * HEAVY / total)));
    return pair;
}

static EggsVec3 apart(Pair pair) {
    return offset(pair.world, pair.light, pair.heavy);
}

static double energy(Pair pair) {
    double speed = eggs_vec3_distance(eggs_orbit_velocity(pair.world, pair.light),
                                      eggs_orbit_velocity(pair.world, pair.heavy));
    return speed * speed / 2 - (HEAVY + LIGHT) / eggs_vec3_length(apart(pair));
}

TEST(two_bodies_take_keplers_period) {
    Pair pair = make_pair();
    float before = 0;
    int ticks = 0;
    for (; !(before < 0 && apart(pair).z >= 0); ticks++) {
        before = apart(pair).z;
        run(pair.world, 1);
    }
    double crossing = (double)ticks - apart(pair).z / (apart(pair).z - before);
    print_message("period off by %.2g\n", crossing / 60 / pair.period - 1);
    assert_near(crossing / 60 / pair.period, 1, 1e-6);
    eggs_orbit_destroy(pair.world);
}

/* After half a turn they are at their nearest. */
static double error_with_steps(int steps) {
    Pair pair = make_pair();
    for (int i = 0; i < steps; i++) {
        eggs_orbit_step(pair.world, (float)(pair.period / 2 / steps));
    }
    const double nearest = FARTHEST * (1 - ECCENTRICITY) / (1 + ECCENTRICITY);
    double error = eggs_vec3_distance(apart(pair), eggs_vec3((float)-nearest, 0, 0));
    eggs_orbit_destroy(pair.world);
    return error;
}

TEST(half_the_step_gives_a_sixteenth_of_the_error) {
    for (int steps = 15; steps <= 30; steps *= 2) {
        double ratio = error_with_steps(steps) / error_with_steps(steps * 2);
        print_message("%d steps to %d: %.1f times\n", steps, steps * 2, ratio);
        assert_near(ratio, 16, 2.5);
    }
}

TEST(energy_and_momentum_hold_over_a_thousand_turns) {
    Pair pair = make_pair();
    double start = energy(pair);
    run(pair.world, (int)(1000 * pair.period * 60));
    print_message("energy off by %.2g\n", energy(pair) / start - 1);
    assert_near(energy(pair) / start, 1, 1e-5);
    EggsVec3 center = eggs_vec3_lerp(eggs_orbit_position(pair.world, pair.heavy),
                                     eggs_orbit_position(pair.world, pair.light), 0.25f);
    assert_near(eggs_vec3_length(center), 0, 1e-3);
    eggs_orbit_destroy(pair.world);
}

/* A source that moved only between steps would make this first order. */
static EggsVec3 after_passing_a_rider(int steps) {
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc rider = planet_at(6, 0, 0, 1, 60);
    rider.motion = EGGS_PLANET_CIRCLE;
    rider.period = 4;
    add(world, rider);
    EggsOrbitBody probe = add_free(world, planet_at(0, 3, 0, 0.1f, 0), eggs_vec3(1, 0, 0));
    for (int i = 0; i < steps; i++) {
        eggs_orbit_step(world, 3.0f / (float)steps);
    }
    EggsVec3 position = eggs_orbit_position(world, probe);
    eggs_orbit_destroy(world);
    return position;
}

TEST(fixed_orbits_move_within_the_stages_too) {
    EggsVec3 exact = after_passing_a_rider(768);
    assert_near(eggs_vec3_distance(after_passing_a_rider(12), exact) /
                    eggs_vec3_distance(after_passing_a_rider(24), exact),
                16, 3);
}

TEST(the_pull_follows_its_falloff_and_fades_by_its_reach) {
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc desc = planet_at(0, 0, 0, 2, 9);
    EggsOrbitBody planet = add(world, desc);
    for (int parts = 0; parts <= 8 * 256; parts += 37) {
        desc.falloff = (float)parts / 256;
        assert_true(eggs_planet_set(world, planet, &desc, NULL));
        assert_near(eggs_orbit_gravity(world, eggs_vec3(0, 7, 0)).y / pow(2.0 / 7, desc.falloff),
                    -9, 1e-5);
    }
    desc.falloff = 0;
    desc.reach = 8;
    eggs_planet_set(world, planet, &desc, NULL);
    const float expected[][2] = {{0, 0}, {1, 4.5f}, {6, 9}, {8, 4.5f}, {10, 0}, {50, 0}};
    for (int i = 0; i < EGGS_COUNT(expected); i++) {
        assert_near(eggs_orbit_gravity(world, eggs_vec3(-expected[i][0], 0, 0)).x, expected[i][1],
                    1e-6);
    }
    eggs_orbit_destroy(world);
}

TEST(bodies_send_receive_or_both) {
    EggsOrbit *world = eggs_orbit_create();
    EggsOrbitBody sender = add(world, planet_at(0, 0, 0, 1, 100));
    EggsOrbitBody both = add_free(world, planet_at(10, 0, 0, 1, 100), eggs_vec3(0, 0, 0));
    EggsOrbitBody receiver = add_free(world, planet_at(20, 0, 0, 1, 0), eggs_vec3(0, 0, 0));
    run(world, 1);
    assert_near(eggs_vec3_length(eggs_orbit_position(world, sender)), 0, 0);
    assert_near(eggs_orbit_velocity(world, both).x * 60, -1, 1e-4);
    assert_near(eggs_orbit_velocity(world, receiver).x * 60, -1.25, 1e-4);
    assert_false(eggs_orbit_set_velocity(world, sender, eggs_vec3(1, 0, 0)));
    eggs_orbit_destroy(world);
}

TEST(a_moon_rides_round_a_planet_that_rides_and_spins) {
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc desc = planet_at(30, 0, 0, 2, 10);
    desc.motion = EGGS_PLANET_CIRCLE;
    desc.period = 40;
    desc.spin.y = EGGS_PI / 10;
    EggsOrbitBody planet = add(world, desc);
    desc.position.x = 36;
    desc.around = planet;
    desc.axis = eggs_vec3(0.5f, 0, 1);
    desc.period = -8;
    EggsOrbitBody moon = add(world, desc);
    run(world, 600);
    assert_same_place(eggs_orbit_position(world, planet), eggs_vec3(0, 0, -30), 1e-4);
    assert_same_place(eggs_orbit_velocity(world, planet), eggs_vec3(-EGGS_TAU * 30 / 40, 0, 0),
                      1e-4);
    assert_same_place(offset(world, moon, planet), eggs_vec3(0, -6, 0), 1e-4);
    assert_near(eggs_quat_rotate(eggs_orbit_rotation(world, planet), eggs_vec3(1, 0, 0)).x, -1,
                1e-5);
    eggs_orbit_remove(world, planet);
    run(world, 240);
    assert_same_place(eggs_orbit_position(world, moon), eggs_vec3(0, 6, -30), 1e-4);
    eggs_orbit_destroy(world);
}

TEST(only_speed_above_the_limit_is_damped) {
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc desc = planet_at(0, 0, 0, 1, 0);
    desc.speed_limit = 10;
    EggsOrbitBody fast = add_free(world, desc, eggs_vec3(30, 0, 0));
    desc.position.y = 9;
    EggsOrbitBody slow = add_free(world, desc, eggs_vec3(9, 0, 0));
    run(world, 60);
    assert_near(eggs_orbit_velocity(world, fast).x, 10 + 20 * exp(-2), 0.1);
    assert_near(eggs_orbit_velocity(world, slow).x, 9, 0);
    eggs_orbit_destroy(world);
}

TEST(a_bump_keeps_momentum_and_the_bounce_of_the_speed) {
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc desc = planet_at(0, 0, 0, 1, 0);
    desc.mass = 3;
    EggsOrbitBody heavy = add_free(world, desc, eggs_vec3(4, 0, 0));
    EggsOrbitBody light = add_free(world, planet_at(5, 0, 0, 2, 0), eggs_vec3(0, 0, 0));
    while (eggs_orbit_contacts(world).count == 0) {
        run(world, 1);
    }
    assert_near(eggs_orbit_contacts(world).items[0].speed, 4, 1e-6);
    assert_near(eggs_orbit_contacts(world).items[0].normal.x, -1, 1e-6);
    assert_near(eggs_orbit_velocity(world, heavy).x, 2.5, 1e-6);
    assert_near(eggs_orbit_velocity(world, light).x, 4.5, 1e-6);
    assert_near(offset(world, light, heavy).x, 3, 1e-5);
    eggs_orbit_destroy(world);
}

TEST(the_tree_finds_the_bumps_that_brute_force_does) {
    enum { WALLS = 300 };
    EggsRandom random = eggs_random_seed(5, 0);
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc walls[WALLS];
    for (int i = 0; i < WALLS; i++) {
        int row = i / 20;
        walls[i] = planet_at((float)(i % 20) * 9, 0, (float)row * 9,
                             eggs_random_float(&random, 0.5f, 3.4f), 0);
        walls[i].solid = i % 7 != 0;
        add(world, walls[i]);
    }
    int bumps = 0;
    for (int trial = 0; trial < 500; trial++) {
        float x = eggs_random_float(&random, 0, 170);
        EggsPlanetDesc probe = planet_at(x, 0, eggs_random_float(&random, 0, 120), 1, 0);
        bool expected = false;
        for (int i = 0; i < WALLS; i++) {
            float distance = eggs_vec3_distance(walls[i].position, probe.position);
            expected = expected || (walls[i].solid && distance < walls[i].radius + 1);
        }
        EggsOrbitBody body = add_free(world, probe, eggs_vec3(0, 0, 0));
        run(world, 1);
        assert_int_equal(eggs_vec3_distance(eggs_orbit_position(world, body), probe.position) > 0,
                         expected);
        bumps += expected;
        eggs_orbit_remove(world, body);
    }
    assert_in_range(bumps, 100, 400);
    eggs_orbit_destroy(world);
}

TEST(bad_numbers_and_stale_handles_are_refused) {
    EggsOrbit *world = eggs_orbit_create();
    EggsError error;
    EggsPlanetDesc desc = planet_at(0, NAN, 0, 1, 1);
    assert_false(eggs_planet_add(world, &desc, &error).generation);
    assert_contains(error.cause, "position");
    desc = planet_at(0, 0, 0, 1, 1);
    EggsOrbitBody first = add(world, desc);
    desc.motion = EGGS_PLANET_CIRCLE;
    desc.around = add(world, desc);
    assert_false(eggs_planet_set(world, first, &desc, &error));
    assert_contains(error.cause, "added before");
    assert_false(eggs_orbit_step(world, NAN));
    assert_false(eggs_walker_walk(world, first, eggs_vec3(1, 0, 0)));
    assert_true(eggs_orbit_remove(world, first));
    EggsOrbitBody walker = add_walker(world, 0, 0, 0);
    assert_false(eggs_orbit_has(world, first));
    assert_false(eggs_orbit_set_velocity(world, walker, eggs_vec3(INFINITY, 0, 0)));
    run(world, 2);
    assert_near(eggs_vec3_length(eggs_orbit_position(world, walker)), 1, 1e-6);
    eggs_orbit_destroy(world);
}
