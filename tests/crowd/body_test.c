/* Handles, limits and the motion of single bodies. */
#include "scenes.h"

TEST(a_free_body_keeps_its_velocity_even_far_out) {
    EggsCrowd *crowd = make_crowd();
    EggsBody near = add_circle(crowd, 1, 2, 0.5f, 1);
    EggsBody far = add_circle(crowd, -15000, 15000, 0.5f, 1);
    const EggsBody both[] = {near, far};
    const EggsVec2 velocities[] = {{3, -0.7f}, {3, -0.7f}};
    assert_true(eggs_crowd_set_velocities(crowd, both, 2, velocities, NULL));
    step_ticks(crowd, 120);
    EggsVec2 read[2];
    eggs_crowd_velocities(crowd, both, 2, read);
    assert_memory_equal(read, velocities, sizeof read);
    eggs_crowd_positions(crowd, both, 2, read);
    assert_near(read[0].x, 7, 1e-4);
    assert_near(read[0].y, 0.6, 1e-4);
    assert_near(read[1].x, -14994, 0.06);
    eggs_crowd_positions_between(crowd, both, 1, 0.5f, read);
    assert_near(read[0].x, 7 - 0.025, 1e-4);
    eggs_crowd_destroy(crowd);
}

TEST(damping_follows_its_formula) {
    EggsCrowd *crowd = make_crowd();
    EggsBodyDesc desc = eggs_body_defaults();
    desc.velocity.x = 10;
    desc.damping = 3;
    EggsBody body = eggs_crowd_add(crowd, &desc, NULL);
    step_ticks(crowd, 30);
    assert_near(eggs_crowd_velocity(crowd, body).x, 10 / pow(1 + 3 / 60.0, 30), 1e-4);
    eggs_crowd_destroy(crowd);
}

TEST(a_collision_keeps_momentum_and_does_not_bounce) {
    EggsCrowd *crowd = make_crowd();
    EggsBody heavy = add_circle(crowd, 0, 0, 1, 3);
    EggsBody light = add_circle(crowd, 3, 0, 0.25f, 1);
    eggs_crowd_set_velocity(crowd, heavy, eggs_vec2(8, 0), NULL);
    step_ticks(crowd, 30);
    assert_near(eggs_crowd_velocity(crowd, heavy).x, 6, 0.01);
    assert_near(eggs_crowd_velocity(crowd, light).x, 6, 0.01);
    assert_near(eggs_crowd_position(crowd, light).x - eggs_crowd_position(crowd, heavy).x, 1.25,
                0.005);
    eggs_crowd_destroy(crowd);
}

TEST(nothing_pushes_a_body_without_mass) {
    EggsCrowd *crowd = make_crowd();
    add_box(crowd, 0.2f, -5, 3, 5);
    EggsBody post = add_circle(crowd, 0, 0, 0.5f, 0);
    EggsBody other_post = add_circle(crowd, 0.1f, 0, 0.5f, 0);
    EggsBody ram = add_circle(crowd, -3, 0, 0.5f, 1e9f);
    eggs_crowd_set_velocity(crowd, ram, eggs_vec2(20, 0), NULL);
    step_ticks(crowd, 30);
    assert_near(eggs_crowd_position(crowd, post).x, 0, 0);
    assert_near(eggs_crowd_position(crowd, other_post).x, 0.1f, 0);
    assert_near(eggs_crowd_position(crowd, ram).x, -1, 0.005);
    eggs_crowd_destroy(crowd);
}

TEST(sensors_and_masked_bodies_pass_through) {
    for (int kind = 0; kind < 3; kind++) {
        EggsCrowd *crowd = make_crowd();
        add_box(crowd, 4, -1, 5, 1);
        EggsBody bystander = add_circle(crowd, 2, 0, 0.5f, 1);
        EggsBodyDesc desc = eggs_body_defaults();
        desc.velocity.x = 8;
        desc.sensor = kind == 0;
        desc.mask = kind == 1 ? 2 : desc.mask;
        desc.layer = kind == 2 ? 0 : desc.layer;
        EggsBody ghost = eggs_crowd_add(crowd, &desc, NULL);
        step_ticks(crowd, 60);
        assert_near(eggs_crowd_position(crowd, ghost).x, 8, 1e-4);
        assert_near(eggs_crowd_position(crowd, bystander).x, 2, 0);
        eggs_crowd_destroy(crowd);
    }
}

TEST(a_heap_on_one_spot_spreads_out) {
    enum { COUNT = 300 };
    EggsCrowd *crowd = make_crowd();
    EggsBody bodies[COUNT];
    EggsBodyDesc desc = eggs_body_defaults();
    desc.damping = 4;
    for (int index = 0; index < COUNT; index++) {
        bodies[index] = eggs_crowd_add(crowd, &desc, NULL);
    }
    step_ticks(crowd, 240);
    for (int index = 0; index < COUNT; index++) {
        EggsVec2 position = eggs_crowd_position(crowd, bodies[index]);
        assert_true(eggs_vec2_length(position) < 25);
        assert_int_equal(eggs_crowd_overlap_circle(crowd, position, 0.49f, NULL, NULL, 0), 1);
    }
    eggs_crowd_destroy(crowd);
}

TEST(stale_handles_are_detected) {
    EggsCrowd *crowd = make_crowd();
    EggsBody old = add_circle(crowd, 1, 1, 0.5f, 1);
    assert_true(eggs_crowd_remove(crowd, old));
    EggsBody fresh = add_circle(crowd, 5, 5, 0.5f, 1);
    assert_int_equal(fresh.index, old.index);
    const EggsBody stale[] = {old, {0}, {4000000000u, 1}};
    for (int index = 0; index < EGGS_COUNT(stale); index++) {
        EggsError error;
        assert_false(eggs_crowd_remove(crowd, stale[index]));
        assert_false(eggs_crowd_set_position(crowd, stale[index], eggs_vec2(0, 0), &error));
        assert_int_equal(error.code, EGGS_ERROR_STALE);
        assert_near(eggs_crowd_position(crowd, stale[index]).x, 0, 0);
    }
    assert_near(eggs_crowd_position(crowd, fresh).x, 5, 0);
    EggsCrowdPolygon wall = add_box(crowd, 0, 0, 1, 1);
    assert_true(eggs_crowd_remove_polygon(crowd, wall));
    add_box(crowd, 0, 0, 1, 1);
    assert_false(eggs_crowd_enable_polygon(crowd, wall, false));
    assert_false(eggs_crowd_move_polygon(crowd, wall, eggs_vec2(1, 1), 0, NULL));
    eggs_crowd_destroy(crowd);
}

TEST(values_past_the_limits_are_refused) {
    EggsCrowd *crowd = make_crowd();
    EggsBody body = add_circle(crowd, 1, 1, 0.5f, 1);
    EggsCrowdPolygon wall = add_box(crowd, 5, 5, 6, 6);
    const uint64_t before = eggs_crowd_hash(crowd, 0);
    const float bad[] = {NAN, INFINITY, -INFINITY, 2e9f, -16001};
    EggsError error;
    for (int value = 0; value < EGGS_COUNT(bad); value++) {
        for (int field = 0; field < 7; field++) {
            EggsBodyDesc desc = eggs_body_defaults();
            float *fields[] = {&desc.position.x, &desc.position.y, &desc.velocity.x,
                               &desc.velocity.y, &desc.radius,     &desc.mass,
                               &desc.damping};
            *fields[field] = bad[value];
            assert_int_equal(eggs_crowd_add(crowd, &desc, &error).generation, 0);
            assert_false(eggs_crowd_set(crowd, body, &desc, NULL));
        }
        assert_false(eggs_crowd_set_velocity(crowd, body, eggs_vec2(0, bad[value]), NULL));
        assert_false(eggs_crowd_set_position(crowd, body, eggs_vec2(bad[value], 0), NULL));
        assert_false(eggs_crowd_move_polygon(crowd, wall, eggs_vec2(2 * bad[value], 0), 0, NULL));
        assert_false(eggs_crowd_step(crowd, bad[value]));
    }
    assert_false(eggs_crowd_move_polygon(crowd, wall, eggs_vec2(0, 0), NAN, NULL));
    EggsBodyDesc tiny = eggs_body_defaults();
    tiny.radius = 0.01f;
    eggs_crowd_add(crowd, &tiny, &error);
    assert_string_equal(error.cause, "a body's radius is 0.01, outside 0.05 to 64");
    EggsCrowdPolygonDesc empty = eggs_crowd_polygon_defaults();
    assert_int_equal(eggs_crowd_add_polygon(crowd, &empty, &error).generation, 0);
    assert_contains(error.cause, "2 to 4096 points");
    assert_true(eggs_crowd_hash(crowd, 0) == before);
    eggs_crowd_destroy(crowd);
}

TEST(a_bulk_write_skips_what_it_refuses) {
    EggsCrowd *crowd = make_crowd();
    const EggsBody bodies[] = {add_circle(crowd, 0, 0, 1, 1), {0}, add_circle(crowd, 9, 0, 1, 1)};
    const EggsVec2 velocities[] = {{301, 0}, {1, 0}, {2, 0}};
    EggsError error;
    assert_false(eggs_crowd_set_velocities(crowd, bodies, 3, velocities, &error));
    assert_contains(error.cause, "speed is 301");
    assert_near(eggs_crowd_velocity(crowd, bodies[0]).x, 0, 0);
    assert_near(eggs_crowd_velocity(crowd, bodies[2]).x, 2, 0);
    const EggsVec2 positions[] = {{NAN, 0}, {1, 0}, {5, 0}};
    assert_false(eggs_crowd_set_positions(crowd, bodies, 3, positions, NULL));
    assert_near(eggs_crowd_position(crowd, bodies[0]).x, 0, 0);
    assert_near(eggs_crowd_position(crowd, bodies[2]).x, 5, 0);
    eggs_crowd_destroy(crowd);
}

TEST(a_body_stops_at_the_edge_of_the_world) {
    EggsCrowd *crowd = make_crowd();
    EggsBody body = add_circle(crowd, 15990, 0, 0.5f, 1);
    eggs_crowd_set_velocity(crowd, body, eggs_vec2(EGGS_CROWD_MAX_SPEED, 0), NULL);
    step_ticks(crowd, 10);
    assert_near(eggs_crowd_position(crowd, body).x, EGGS_CROWD_MAX_COORDINATE, 0.002);
    eggs_crowd_destroy(crowd);
}

static void add_without_defaults(void) {
    EggsBodyDesc desc = {.radius = 1};
    eggs_crowd_add(make_crowd(), &desc, NULL);
}

TEST(a_descriptor_must_start_from_its_defaults) {
    assert_true(test_aborts(add_without_defaults));
}
