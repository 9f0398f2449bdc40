#include "rigid/yard.h"

static EggsRigidBody add_hero(EggsRigid *world, float x, float y) {
    EggsRigidBodyDesc desc = box_at(EGGS_RIGID_CHARACTER, eggs_vec3(x, y, 0), eggs_vec3(1, 1, 1));
    desc.shape.radius = 0.3f;
    desc.mass = 80;
    EggsRigidBody hero = add(world, desc);
    run(world, 20);
    assert_true(eggs_rigid_ground(world, hero).generation);
    return hero;
}

static void add_block(EggsRigid *world, float left, float top) {
    add(world, box_at(EGGS_RIGID_STATIC, eggs_vec3(left + 20, top / 2, 0), eggs_vec3(40, top, 4)));
}

/* Returns how many of the ticks it spent in the air. */
static int walk(EggsRigid *world, EggsRigidBody hero, float speed, int ticks) {
    int airborne = 0;
    eggs_rigid_walk(world, hero, eggs_vec2(speed, 0));
    for (int i = 0; i < ticks; i++) {
        eggs_rigid_step(world);
        airborne += !eggs_rigid_ground(world, hero).generation;
    }
    return airborne;
}

TEST(a_jump_rises_v_squared_over_two_g) {
    EggsRigid *world = eggs_rigid_create();
    add_floor(world);
    EggsRigidBody hero = add_hero(world, 0, 0.1f);
    eggs_rigid_set_velocity(world, hero, eggs_vec3(2, (float)GRAVITY / 2, 0));
    assert_int_equal(walk(world, hero, 0, 30), 30);
    assert_near(eggs_rigid_position(world, hero).y, GRAVITY / 8, 0.002);
    assert_near(walk(world, hero, 0, 90), 30, 1);
    assert_near(eggs_rigid_position(world, hero).x, 2, 0.05);
    assert_near(eggs_rigid_position(world, hero).y, 0, 0.001);
    eggs_rigid_destroy(world);
}

TEST(gravity_that_pulls_upward_lifts_it_off_the_ground) {
    EggsRigid *world = eggs_rigid_create();
    add_floor(world);
    EggsRigidBody hero = add_hero(world, 0, 0);
    assert_true(eggs_rigid_set_gravity(world, eggs_vec3(0, 4, 0)));
    assert_int_equal(walk(world, hero, 0, 60), 60);
    assert_near(eggs_rigid_position(world, hero).y, 4 / 2.0, 0.002);
    eggs_rigid_destroy(world);
}

TEST(a_jump_shares_its_momentum_with_a_crate_overhead) {
    const float masses[] = {1, 80};
    for (int i = 0; i < EGGS_COUNT(masses); i++) {
        EggsRigid *world = eggs_rigid_create();
        add_floor(world);
        EggsRigidBodyDesc desc =
            box_at(EGGS_RIGID_CHARACTER, eggs_vec3(0, 0, 0), eggs_vec3(1, 1, 1));
        desc.mass = 80;
        EggsRigidBody hero = add(world, desc);
        desc = crate_at(0, desc.shape.height + 0.51f, 0);
        desc.mass = masses[i];
        EggsRigidBody crate = add(world, desc);
        eggs_rigid_set_velocity(world, hero, eggs_vec3(0, 6, 0));
        run(world, 12);
        double shared = 6 * 80 / (80 + masses[i]) - GRAVITY * 12 / 60;
        assert_near(eggs_rigid_velocity(world, hero).y, shared, 0.2);
        assert_near(eggs_rigid_velocity(world, crate).y, shared, 0.2);
        eggs_rigid_destroy(world);
    }
}

TEST(it_climbs_steps_up_to_its_step_height_at_any_speed) {
    const float heights[] = {0.05f, 0.2f, 0.34f, 0.37f, 0.6f, 3};
    const float speeds[] = {0.8f, 3, 9};
    for (int i = 0; i < EGGS_COUNT(heights) * EGGS_COUNT(speeds); i++) {
        float height = heights[i / EGGS_COUNT(speeds)];
        float speed = speeds[i % EGGS_COUNT(speeds)];
        EggsRigid *world = eggs_rigid_create();
        add_floor(world);
        add_block(world, 1, height);
        EggsRigidBody hero = add_hero(world, 0, 0);
        assert_int_equal(walk(world, hero, speed, 120), 0);
        assert_near(eggs_rigid_position(world, hero).y, height < 0.35f ? height : 0, 0.002);
        assert_near(eggs_rigid_position(world, hero).x, height < 0.35f ? speed * 2 : 0.7f, 0.01);
        eggs_rigid_destroy(world);
    }
}

TEST(it_keeps_to_the_ground_up_and_down_stairs) {
    EggsRigid *world = eggs_rigid_create();
    add_floor(world);
    for (int i = 1; i <= 8; i++) {
        add_block(world, 1 + 0.3f * (float)i, 0.2f * (float)i);
    }
    EggsRigidBody hero = add_hero(world, 0, 0);
    assert_int_equal(walk(world, hero, 3, 120), 0);
    assert_near(eggs_rigid_position(world, hero).y, 1.6, 0.002);
    assert_int_equal(walk(world, hero, -3, 120), 0);
    assert_near(eggs_rigid_position(world, hero).y, 0, 0.002);
    eggs_rigid_destroy(world);
}

TEST(it_climbs_and_stands_on_slopes_up_to_its_steepest) {
    const float slopes[] = {15, 45, 55, 75};
    for (int i = 0; i < EGGS_COUNT(slopes) * 2; i++) {
        float degrees = slopes[i / 2];
        float rise = tanf(degrees * EGGS_DEGREES);
        EggsVec3 corners[] = {{1, 0, -9}, {1, 0, 9}, {21, 20 * rise, 0}};
        EggsRigid *world = eggs_rigid_create();
        add_floor(world);
        EggsRigidBodyDesc ramp = box_at(EGGS_RIGID_STATIC, eggs_vec3(1, 0, 0), eggs_vec3(40, 1, 4));
        ramp.rotation = about_z(degrees);
        ramp.shape.position.y = -0.5f;
        if (i % 2) {
            ramp = box_at(EGGS_RIGID_STATIC, eggs_vec3(0, 0, 0), eggs_vec3(1, 1, 1));
            ramp.shape.kind = EGGS_RIGID_MESH;
            ramp.shape.corners = corners;
            ramp.shape.triangle_count = 1;
        }
        add(world, ramp);
        EggsRigidBody hero = add_hero(world, 0, 0);
        assert_int_equal(walk(world, hero, 3, 120) + walk(world, hero, 0, 60), 0);
        EggsVec3 at = eggs_rigid_position(world, hero);
        float lift = 0.3f / cosf(degrees * EGGS_DEGREES) - 0.3f;
        assert_near(at.y, degrees < 50 ? 5 * rise + lift : 0, 0.01);
        assert_int_equal(walk(world, hero, -3, 120), 0);
        eggs_rigid_destroy(world);
    }
}

TEST(it_rides_a_platform_and_falls_off_its_end) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody lift =
        add(world, box_at(EGGS_RIGID_MOVED, eggs_vec3(0, -0.5f, 0), eggs_vec3(4, 1, 4)));
    EggsRigidBody hero = add_hero(world, 0, 0);
    eggs_rigid_set_velocity(world, lift, eggs_vec3(2, 3, 0));
    assert_int_equal(walk(world, hero, 0, 60), 0);
    eggs_rigid_set_velocity(world, lift, eggs_vec3(1, -5, 0));
    assert_int_equal(walk(world, hero, 0, 60), 0);
    assert_near(eggs_vec3_distance(eggs_rigid_position(world, hero), eggs_vec3(3, -2, 0)), 0, 0.01);
    eggs_rigid_set_velocity(world, lift, eggs_vec3(0, 0, 0));
    assert_near(walk(world, hero, 4, 60), 28, 4);
    eggs_rigid_destroy(world);
}

TEST(it_pushes_a_crate_whose_friction_is_below_its_strength) {
    const float masses[] = {2, 60, 130};
    for (int i = 0; i < EGGS_COUNT(masses); i++) {
        EggsRigid *world = eggs_rigid_create();
        add_floor(world);
        EggsRigidBodyDesc desc = crate_at(1, 0.5f, 0);
        desc.mass = masses[i];
        EggsRigidBody crate = add(world, desc);
        EggsRigidBody hero = add_hero(world, 0, 0);
        walk(world, hero, 2, 180);
        float x = eggs_rigid_position(world, crate).x;
        assert_near(x, masses[i] * 0.6 * GRAVITY < 600 ? 6.5 : 1, i < 2 ? 0.6 : 0.15);
        assert_near(x - eggs_rigid_position(world, hero).x, 0.8, 0.05);
        eggs_rigid_destroy(world);
    }
}

TEST(its_weight_tips_a_seesaw) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBodyDesc plank = box_at(EGGS_RIGID_DYNAMIC, eggs_vec3(0, 0, 0), eggs_vec3(6, 0.2f, 1));
    plank.mass = 100;
    EggsRigidJointDesc desc = eggs_rigid_joint_defaults();
    desc.body = add(world, plank);
    desc.limited = true;
    desc.low = -0.3f;
    desc.high = 0.3f;
    EggsRigidJoint hinge = join(world, desc);
    EggsRigidBody hero = add_hero(world, 2, 0.1f);
    assert_int_equal(walk(world, hero, 0, 90), 0);
    assert_near(eggs_rigid_joint_position(world, hinge), -0.3, 0.01);
    assert_int_equal(walk(world, hero, -2, 120) + walk(world, hero, 0, 90), 0);
    assert_near(eggs_rigid_joint_position(world, hinge), 0.3, 0.01);
    eggs_rigid_destroy(world);
}
