/* Seeded calls with values at and past the limits. ODE would abort the program on a missed one.
 * EGGS_RIGID_SEEDS runs more of them. */
#include "rigid/yard.h"

#include <stdlib.h>

typedef struct Trial {
    EggsRandom random;
    EggsRigid *world;
    EggsRigidBody bodies[12];
    EggsRigidJoint joints[6];
    EggsVec3 corners[2][12]; /* of the last two shapes */
    int shape_count;
    float oddness;
} Trial;

static int pick(Trial *trial, int count) {
    return eggs_random_int(&trial->random, 0, count - 1);
}

/* Round values make shapes lie exactly in each other. */
static float number(Trial *trial, float usual) {
    static const float odd[] = {0,    -1,   1e-40f,  1e-20f, 1e-6f, 0.001f,   0.01f,     0.02f, 100,
                                200,  1e3f, 1e4f,    1e5f,   -1e5f, 1e6f,     1e9f,      3e38f, NAN,
                                0.5f, 2,    EGGS_PI, -100,   1e-3f, INFINITY, -INFINITY, 1};
    return eggs_random_chance(&trial->random, trial->oddness) ? odd[pick(trial, EGGS_COUNT(odd))]
                                                              : usual;
}

static EggsVec3 vector(Trial *trial, float least) {
    EggsVec3 result;
    result.x = number(trial, least + (float)pick(trial, 3) / 2);
    result.y = number(trial, least + (float)pick(trial, 3) / 2);
    result.z = number(trial, least + (float)pick(trial, 3) / 2);
    return result;
}

static EggsQuat rotation(Trial *trial) {
    EggsVec3 part = pick(trial, 2) ? vector(trial, -0.5f) : eggs_vec3(0, 0, 0);
    return (EggsQuat){part.x, part.y, part.z, number(trial, 0.5f)};
}

static EggsRigidShape shape(Trial *trial, const EggsHeightfield *field) {
    EggsVec3 *corners = trial->corners[trial->shape_count++ % 2];
    for (int i = 0; i < 12; i++) {
        corners[i] = vector(trial, -0.5f);
    }
    EggsRigidShape result = eggs_rigid_shape_defaults();
    result.kind = (EggsRigidShapeKind)pick(trial, 5);
    result.position = vector(trial, -0.5f);
    result.rotation = rotation(trial);
    result.size = vector(trial, 0.5f);
    result.radius = number(trial, 0.5f);
    result.height = number(trial, 1 + (float)pick(trial, 2));
    result.corners = corners;
    result.triangle_count = pick(trial, 5);
    result.heightfield = field;
    return result;
}

static void change_body(Trial *trial, EggsRigidBody *body) {
    float heights[9];
    for (int i = 0; i < EGGS_COUNT(heights); i++) {
        heights[i] = number(trial, 0);
    }
    EggsHeightfieldDesc lattice = eggs_heightfield_defaults();
    lattice.columns = lattice.rows = 3;
    lattice.heights = heights;
    lattice.spacing = number(trial, 1);
    EggsHeightfield *field = eggs_heightfield_create(&lattice, NULL);
    EggsRigidShape second = shape(trial, field);
    EggsRigidBodyDesc desc = eggs_rigid_body_defaults();
    desc.motion = (EggsRigidMotion)(pick(trial, 6) % 4);
    desc.position = vector(trial, 0);
    desc.rotation = rotation(trial);
    desc.shape = shape(trial, field);
    desc.more_shapes = &second;
    desc.more_shape_count = pick(trial, 4) == 0;
    float *numbers[] = {&desc.mass,      &desc.friction, &desc.bounce,        &desc.damping,
                        &desc.max_slope, &desc.strength, &desc.gravity_scale, &desc.step_height};
    for (int i = 0; i < EGGS_COUNT(numbers); i++) {
        *numbers[i] = number(trial, *numbers[i]);
    }
    desc.plane = (EggsRigidPlane)(pick(trial, 7) % 4);
    desc.upright = pick(trial, 8) == 0;
    desc.sensor = pick(trial, 8) == 0;
    if (eggs_rigid_has(trial->world, *body)) {
        eggs_rigid_set(trial->world, *body, &desc, NULL);
    } else {
        *body = eggs_rigid_add(trial->world, &desc, NULL);
    }
    eggs_rigid_overlap(trial->world, &second, NULL, NULL, 0);
    eggs_heightfield_destroy(field);
}

static void change_joint(Trial *trial, EggsRigidBody body) {
    EggsRigidJoint *joint = &trial->joints[pick(trial, EGGS_COUNT(trial->joints))];
    EggsRigidJointDesc desc = eggs_rigid_joint_defaults();
    desc.kind = (EggsRigidJointKind)pick(trial, 6);
    desc.body = body;
    desc.other = trial->bodies[pick(trial, EGGS_COUNT(trial->bodies))];
    desc.anchor = vector(trial, 0);
    desc.body_anchor = vector(trial, 0);
    desc.axis = vector(trial, -0.5f);
    desc.limited = pick(trial, 2);
    desc.collide = pick(trial, 2);
    float *numbers[] = {&desc.low,    &desc.high,      &desc.motor_speed, &desc.motor_force,
                        &desc.length, &desc.stiffness, &desc.damping};
    for (int i = 0; i < EGGS_COUNT(numbers); i++) {
        *numbers[i] = number(trial, (float)pick(trial, 2));
    }
    if (!eggs_rigid_joint_tune(trial->world, *joint, &desc, NULL)) {
        eggs_rigid_joint_remove(trial->world, *joint);
        *joint = eggs_rigid_joint_add(trial->world, &desc, NULL);
    }
    assert_true(isfinite(eggs_rigid_joint_position(trial->world, *joint)));
}

static void act(Trial *trial) {
    EggsRigid *world = trial->world;
    EggsRigidBody *body = &trial->bodies[pick(trial, EGGS_COUNT(trial->bodies))];
    EggsVec3 first = vector(trial, -0.5f);
    EggsVec3 second = vector(trial, -0.5f);
    switch (pick(trial, 14)) {
    case 0:
        eggs_rigid_remove(world, *body);
        break;
    case 1:
        eggs_rigid_move(world, *body, first, rotation(trial));
        break;
    case 2:
        eggs_rigid_set_velocity(world, *body, first);
        eggs_rigid_set_spin(world, *body, second);
        break;
    case 3:
        eggs_rigid_impulse_at(world, *body, first, second);
        eggs_rigid_walk(world, *body, eggs_vec2(first.x, first.y));
        break;
    case 4:
        eggs_rigid_radial_impulse(world, first, second.x, second.y, NULL);
        eggs_rigid_set_gravity(world, second);
        break;
    case 5:
    case 6:
    case 7:
    case 8:
        change_joint(trial, *body);
        break;
    default:
        change_body(trial, body);
    }
    eggs_rigid_ray(world, first, second, NULL, NULL);
}

static uint64_t seed_count(void) {
    const char *wanted = getenv("EGGS_RIGID_SEEDS");
    return wanted ? strtoull(wanted, NULL, 10) : 30;
}

TEST(shapes_and_rays_that_lie_exactly_on_each_other_abort_nothing) {
    int overlaps = 0;
    for (uint64_t seed = 0; seed < seed_count(); seed++) {
        Trial trial = {eggs_random_seed(seed, 1), eggs_rigid_create()};
        trial.oddness = (float)(seed % 3) * 0.03f;
        for (int i = 0; i < 2 * EGGS_COUNT(trial.bodies); i++) {
            change_body(&trial, &trial.bodies[i / 2]);
        }
        for (int i = 0; i < 200; i++) {
            EggsRigidShape probe = shape(&trial, NULL);
            probe.kind = (EggsRigidShapeKind)(i % EGGS_RIGID_MESH);
            overlaps += eggs_rigid_overlap(trial.world, &probe, NULL, NULL, 0);
            eggs_rigid_ray(trial.world, probe.position, probe.size, NULL, NULL);
        }
        eggs_rigid_destroy(trial.world);
    }
    assert_true(overlaps > (int)seed_count() * 100);
}

TEST(no_value_aborts_or_leaves_a_number_that_is_not_finite) {
    uint64_t seeds = seed_count();
    int living = 0;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Trial trial = {eggs_random_seed(seed, 0), eggs_rigid_create()};
        trial.oddness = (float)(seed % 6) * 0.04f;
        for (int i = 0; i < 300; i++) {
            act(&trial);
            run(trial.world, i % 5 == 0);
        }
        for (int i = 0; i < EGGS_COUNT(trial.bodies); i++) {
            EggsVec3 at = eggs_rigid_position(trial.world, trial.bodies[i]);
            assert_true(eggs_vec3_length(at) < 2 * EGGS_RIGID_MAX_COORDINATE);
            assert_true(isfinite(eggs_rigid_velocity(trial.world, trial.bodies[i]).y));
            living += eggs_rigid_has(trial.world, trial.bodies[i]);
        }
        eggs_rigid_destroy(trial.world);
    }
    assert_true(living > (int)seeds * 3);
}

TEST(refusals_say_why) {
    EggsRigid *world = eggs_rigid_create();
    EggsError error;
    EggsRigidBodyDesc desc = crate_at(0, 0, 0);
    desc.mass = 0;
    assert_false(eggs_rigid_add(world, &desc, &error).generation);
    assert_contains(error.cause, "the mass must be from 0.001");
    EggsRigidJointDesc joint = eggs_rigid_joint_defaults();
    joint.body = add_floor(world);
    assert_false(eggs_rigid_joint_add(world, &joint, &error).generation);
    assert_contains(error.cause, "must be dynamic");
    eggs_rigid_destroy(world);
}

TEST(a_heap_in_one_place_is_bounded_and_so_is_the_number_of_bodies) {
    EggsRigid *world = eggs_rigid_create();
    const int heap = 300;
    for (int i = 0; i < heap; i++) {
        add(world, crate_at(0, 0, 0));
    }
    run(world, 1);
    assert_in_range(eggs_rigid_contacts(world).count, heap, heap * (heap - 1) / 4);
    EggsRigidBodyDesc desc = crate_at(0, 0, 0);
    for (int i = heap; i < EGGS_RIGID_MAX_BODIES; i++) {
        add(world, desc);
    }
    EggsError error;
    assert_false(eggs_rigid_add(world, &desc, &error).generation);
    assert_contains(error.cause, "20000 rigid bodies already");
    eggs_rigid_destroy(world);
}
