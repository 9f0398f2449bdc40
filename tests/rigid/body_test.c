#include "rigid/yard.h"

TEST(a_fall_is_half_g_t_squared) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody ball = add(world, ball_at(0, 100, 0, 0.5f));
    run(world, 120);
    assert_near(eggs_rigid_velocity(world, ball).y, -GRAVITY * 2, 1e-3);
    assert_near(100 - eggs_rigid_position(world, ball).y, GRAVITY * 2 * 2 / 2, 0.05);
    eggs_rigid_destroy(world);
}

TEST(a_stack_stays_up_rests_and_falls_without_its_floor) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody floor = add_floor(world);
    EggsRigidBody top = {0};
    for (int i = 0; i < 8; i++) {
        top = add(world, crate_at(0.03f * (float)(i % 2), 0.5f + (float)i, 0));
    }
    run(world, 900);
    assert_near(eggs_vec3_distance(eggs_rigid_position(world, top), eggs_vec3(0.03f, 7.5f, 0)), 0,
                0.05);
    assert_true(eggs_rigid_resting(world, top));
    assert_int_equal(eggs_rigid_contacts(world).count, 8);
    eggs_rigid_remove(world, floor);
    run(world, 60);
    assert_near(eggs_rigid_position(world, top).y, 7.5 - GRAVITY / 2, 0.3);
    eggs_rigid_destroy(world);
}

TEST(friction_stops_a_crate_in_v_squared_over_two_mu_g) {
    EggsRigid *world = eggs_rigid_create();
    add_floor(world);
    EggsRigidBodyDesc desc = crate_at(0, 0.5f, 0);
    desc.friction = 0.15f;
    desc.velocity.x = 6;
    EggsRigidBody crate = add(world, desc);
    run(world, 180);
    assert_near(eggs_rigid_position(world, crate).x, 36 / (2 * 0.3 * GRAVITY), 0.1);
    eggs_rigid_destroy(world);
}

TEST(a_bounce_keeps_e_squared_of_the_height_and_reports_its_speed) {
    EggsRigid *world = eggs_rigid_create();
    add_floor(world);
    EggsRigidBodyDesc desc = ball_at(0, 5.5f, 0, 0.5f);
    desc.bounce = 0.8f;
    EggsRigidBody ball = add(world, desc);
    while (eggs_rigid_contacts(world).count == 0) {
        eggs_rigid_step(world);
    }
    EggsRigidContact blow = eggs_rigid_contacts(world).items[0];
    assert_near(blow.speed, sqrt(2 * GRAVITY * 5), 0.1);
    assert_near(blow.normal.y, blow.a.index == ball.index ? 1 : -1, 1e-6);
    while (eggs_rigid_velocity(world, ball).y > 0) {
        eggs_rigid_step(world);
    }
    assert_near(eggs_rigid_position(world, ball).y - 0.5f, 5 * 0.64, 0.08);
    eggs_rigid_destroy(world);
}

TEST(an_impulse_off_centre_spins_by_its_moment_over_the_inertia) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBodyDesc desc = crate_at(0, 0, 0);
    desc.mass = 6;
    desc.rotation = about_z(90);
    EggsRigidBody crate = add(world, desc);
    assert_true(eggs_rigid_impulse_at(world, crate, eggs_vec3(0, 3, 0), eggs_vec3(0.5f, 0, 0)));
    assert_near(eggs_rigid_velocity(world, crate).y, 0.5, 1e-6);
    assert_near(eggs_rigid_spin(world, crate).z, 1.5, 1e-3);
    eggs_rigid_destroy(world);
}

TEST(a_held_body_stays_in_its_plane) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBodyDesc slope = box_at(EGGS_RIGID_STATIC, eggs_vec3(0, -1, 0), eggs_vec3(50, 2, 50));
    slope.rotation = eggs_quat_from_euler(eggs_vec3(0.5f, 0, -0.3f));
    add(world, slope);
    EggsRigidBodyDesc desc = ball_at(0, 3, 0.25f, 0.5f);
    desc.plane = EGGS_RIGID_PLANE_XY;
    EggsRigidBody ball = add(world, desc);
    eggs_rigid_impulse_at(world, ball, eggs_vec3(1, 0, 4), eggs_vec3(1, 4, 1));
    run(world, 180);
    EggsTransform now = eggs_rigid_transform(world, ball);
    assert_near(now.position.z, 0.25, 0);
    assert_near(eggs_quat_rotate(now.rotation, eggs_vec3(0, 0, 1)).z, 1, 1e-6);
    assert_true(now.position.x > 2);
    eggs_rigid_destroy(world);
}

TEST(a_moved_body_wakes_and_carries_a_crate) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody lift =
        add(world, box_at(EGGS_RIGID_MOVED, eggs_vec3(0, 0, 0), eggs_vec3(4, 1, 4)));
    EggsRigidBody crate = add(world, crate_at(0, 1, 0));
    run(world, 60);
    assert_true(eggs_rigid_resting(world, crate));
    for (int i = 1; i <= 120; i++) {
        eggs_rigid_move(world, lift, eggs_vec3((float)i / 60, (float)i / 120, 0), about_z(0));
        eggs_rigid_step(world);
    }
    run(world, 60);
    assert_near(eggs_rigid_position(world, lift).x, 2, 0);
    assert_near(eggs_rigid_position(world, crate).x, 2, 0.15);
    assert_near(eggs_rigid_position(world, crate).y, 2, 0.01);
    eggs_rigid_destroy(world);
}

TEST(every_shape_rests_on_a_box_a_mesh_and_a_heightfield) {
    static const EggsVec3 corners[] = {{-50, 0, -50}, {0, 0, 50}, {50, 0, -50}, {0}, {0}, {0}};
    EggsHeightfieldDesc flat = eggs_heightfield_defaults();
    flat.columns = flat.rows = 40;
    flat.origin = eggs_vec2(-16, -16);
    EggsHeightfield *field = eggs_heightfield_create(&flat, NULL);
    const EggsRigidShapeKind grounds[] = {EGGS_RIGID_BOX, EGGS_RIGID_MESH, EGGS_RIGID_HEIGHTFIELD};
    for (int i = 0; i < EGGS_COUNT(grounds); i++) {
        EggsRigid *world = eggs_rigid_create();
        EggsRigidBodyDesc ground =
            box_at(EGGS_RIGID_STATIC, eggs_vec3(0, i ? 2 : 1, 0), eggs_vec3(40, 2, 40));
        ground.shape.kind = grounds[i];
        ground.shape.corners = corners;
        ground.shape.triangle_count = 2;
        ground.shape.heightfield = field;
        add(world, ground);
        EggsRigidBody bodies[3];
        for (int kind = 0; kind < 3; kind++) {
            EggsRigidBodyDesc desc = crate_at((float)kind * 3, 5, 0);
            desc.shape.kind = (EggsRigidShapeKind)kind;
            desc.rotation = about_z(90);
            bodies[kind] = add(world, desc);
        }
        run(world, 180);
        for (int kind = 0; kind < 3; kind++) {
            assert_near(eggs_rigid_position(world, bodies[kind]).y, 2.5, 0.02);
        }
        EggsRigidHit hit;
        assert_true(eggs_rigid_ray(world, eggs_vec3(-4, 9, 1), eggs_vec3(-4, 0, 1), NULL, &hit));
        assert_near(hit.distance, 7, 1e-4);
        assert_near(hit.normal.y, 1, 1e-5);
        eggs_rigid_destroy(world);
    }
    eggs_heightfield_destroy(field);
}

TEST(a_sensor_reports_one_entry_and_one_exit_and_stops_nothing) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody ball = add(world, ball_at(0, 3, 0, 0.5f));
    EggsRigidBodyDesc desc = box_at(EGGS_RIGID_STATIC, eggs_vec3(0, 0, 0), eggs_vec3(2, 2, 2));
    desc.sensor = true;
    desc.user = 7;
    add(world, desc);
    int seen[3] = {0};
    for (int tick = 0; tick < 120; tick++) {
        eggs_rigid_step(world);
        EggsRigidContacts contacts = eggs_rigid_contacts(world);
        for (int i = 0; i < contacts.count; i++) {
            assert_true(contacts.items[i].sensor && contacts.items[i].a_user == 7);
            seen[contacts.items[i].phase]++;
        }
    }
    assert_int_equal(seen[EGGS_RIGID_BEGAN], 1);
    assert_int_equal(seen[EGGS_RIGID_ENDED], 1);
    assert_near(seen[EGGS_RIGID_STAYS], 60 * (sqrt(9 / GRAVITY) - sqrt(3 / GRAVITY)), 1.5);
    assert_near(eggs_rigid_velocity(world, ball).y, -2 * GRAVITY, 1e-3);
    eggs_rigid_destroy(world);
}

TEST(overlaps_rays_and_blasts_agree_with_arithmetic) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody balls[60];
    int near = 0;
    float first = 20;
    for (int i = 0; i < EGGS_COUNT(balls); i++) {
        float x = eggs_random_float(&random, 1, 9);
        float y = eggs_random_float(&random, -3, 3);
        balls[i] = add(world, ball_at(x, y, 0, 0.5f));
        near += hypotf(x, y) < 4.5f;
        first = fabsf(y) < 0.5f ? eggs_min(first, x - sqrtf(0.25f - y * y)) : first;
    }
    EggsRigidShape probe = ball_at(0, 0, 0, 4).shape;
    assert_int_equal(eggs_rigid_overlap(world, &probe, NULL, NULL, 0), near);
    EggsRigidHit hit;
    assert_true(eggs_rigid_ray(world, probe.position, eggs_vec3(20, 0, 0), NULL, &hit));
    assert_near(hit.distance, first, 1e-5);
    EggsRigidFilter filter = eggs_rigid_filter_defaults();
    filter.mask = 2;
    assert_false(eggs_rigid_ray(world, probe.position, eggs_vec3(20, 0, 0), &filter, NULL));
    assert_int_equal(eggs_rigid_radial_impulse(world, probe.position, 4.5f, 9, NULL), near);
    for (int i = 0; i < EGGS_COUNT(balls); i++) {
        EggsVec3 at = eggs_rigid_position(world, balls[i]);
        assert_near(eggs_vec3_dot(eggs_rigid_velocity(world, balls[i]), eggs_vec3_normalize(at)),
                    eggs_max(9 - 2 * eggs_vec3_length(at), 0), 1e-4);
    }
    eggs_rigid_destroy(world);
}

static EggsRigid *make_heap(void) {
    EggsRigid *world = eggs_rigid_create();
    add_floor(world);
    for (int i = 0; i < 12; i++) {
        EggsRigidBodyDesc desc = crate_at((float)(i % 3) * 0.4f, 1 + (float)i * 1.9f, 0);
        desc.shape.kind = (EggsRigidShapeKind)(i % 3);
        desc.rotation = about_z((float)i * 20);
        add(world, desc);
    }
    return world;
}

TEST(a_world_replays_exactly_whatever_another_does) {
    EggsRigid *alone = make_heap();
    uint64_t start = eggs_rigid_hash(alone, 0);
    run(alone, 200);
    uint64_t end = eggs_rigid_hash(alone, 0);
    EggsRigid *beside = make_heap();
    for (int i = 0; i < 200; i++) {
        eggs_rigid_step(beside);
        run(alone, i % 2);
        if (i == 100) {
            eggs_rigid_destroy(alone);
            alone = make_heap();
        }
    }
    assert_true(start != end && eggs_rigid_hash(beside, 0) == end);
    eggs_rigid_destroy(alone);
    eggs_rigid_destroy(beside);
}

TEST(a_crate_on_a_slope_holds_below_its_angle_of_friction_and_slides_above_it) {
    for (int degrees = 20; degrees <= 40; degrees += 5) {
        EggsRigid *world = eggs_rigid_create();
        EggsRigidBodyDesc slope =
            box_at(EGGS_RIGID_STATIC, eggs_vec3(0, 0, 0), eggs_vec3(100, 1, 100));
        EggsRigidBodyDesc desc = crate_at(0, 0, 0);
        desc.rotation = slope.rotation = about_z((float)degrees);
        desc.position = eggs_quat_rotate(desc.rotation, eggs_vec3(0, 0.9995f, 0));
        add(world, slope);
        EggsRigidBody crate = add(world, desc);
        run(world, 60);
        double angle = degrees * M_PI / 180;
        double speed = GRAVITY * fmax(sin(angle) - desc.friction * cos(angle), 0);
        assert_near(eggs_vec3_length(eggs_rigid_velocity(world, crate)), speed, 0.03);
        eggs_rigid_destroy(world);
    }
}
