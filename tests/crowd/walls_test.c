/* Nothing passes through a wall. */
#include "scenes.h"

static void drive(EggsCrowd *crowd, EggsBody body, EggsVec2 velocity, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        eggs_crowd_set_velocity(crowd, body, velocity, NULL);
        step_ticks(crowd, 1);
    }
}

TEST(a_body_slides_over_the_joints_of_a_wall_at_full_speed) {
    EggsCrowd *crowd = make_crowd();
    for (int piece = 0; piece < 12; piece++) {
        add_box(crowd, (float)piece, 1, (float)piece + 1, 2);
    }
    EggsBody body = add_circle(crowd, 0.5f, 0.5f, 0.5f, 1);
    drive(crowd, body, eggs_vec2(5, 9), 120);
    assert_near(eggs_crowd_position(crowd, body).x, 10.5, 0.01);
    assert_near(eggs_crowd_position(crowd, body).y, 0.5, 0.001);
    assert_near(eggs_crowd_velocity(crowd, body).y, 0, 0.01);
    eggs_crowd_destroy(crowd);
}

TEST(a_gap_lets_through_only_what_fits) {
    const float speeds[] = {2, 30, 90, 300};
    for (int index = 0; index < 2 * EGGS_COUNT(speeds); index++) {
        const bool fits = index % 2;
        const float half_gap = fits ? 0.51f : 0.47f;
        EggsCrowd *crowd = make_crowd();
        add_outline(crowd, (EggsVec2[]){{0, half_gap}, {0, 50}}, 2, false);
        add_outline(crowd, (EggsVec2[]){{0, -half_gap}, {0, -50}}, 2, false);
        EggsBody body = add_circle(crowd, -1.3f, 0.1f, 0.5f, 1);
        drive(crowd, body, eggs_vec2(speeds[index / 2], 0), 120);
        assert_int_equal(eggs_crowd_position(crowd, body).x > 0, fits);
        eggs_crowd_destroy(crowd);
    }
}

TEST(a_body_leaves_a_sharp_wedge_as_it_came) {
    EggsCrowd *crowd = make_crowd();
    EggsCrowdPolygon wedge = add_outline(crowd, (EggsVec2[]){{0, 0}, {-40, 2}, {-40, -2}}, 3, true);
    EggsBody body = add_circle(crowd, -30, 0, 0.5f, 1);
    drive(crowd, body, eggs_vec2(250, 3), 300);
    assert_true(distance_to_outline(crowd, wedge, eggs_crowd_position(crowd, body)) > 0.494);
    assert_near(eggs_crowd_position(crowd, body).x, -10, 0.3);
    drive(crowd, body, eggs_vec2(-5, 0), 60);
    assert_near(eggs_crowd_position(crowd, body).x, -15, 0.3);
    eggs_crowd_destroy(crowd);
}

/* Light and enormously heavy bodies are thrown about a thin-walled star with a pillar in it. */
static void storm(uint64_t seed) {
    enum { POINTS = 14, BODIES = 40, TICKS = 40 };
    EggsRandom random = eggs_random_seed(seed, 0);
    EggsVec2 center = random_point(&random, eggs_vec2(0, 0), seed % 2 ? 15000 : 10);
    EggsVec2 points[POINTS];
    for (int index = 0; index < POINTS; index++) {
        EggsVec2 direction =
            eggs_heading_direction((seed % 4 < 2 ? 1 : -1) * EGGS_TAU * (float)index / POINTS);
        points[index] = eggs_vec2_add_scaled(center, direction, eggs_random_float(&random, 4, 14));
    }
    EggsCrowd *crowd = make_crowd();
    EggsCrowdPolygon arena = add_outline(crowd, points, POINTS, true);
    EggsCrowdPolygon pillar =
        add_box(crowd, center.x - 1, center.y - 1, center.x + 1, center.y - 0.98f);
    while (eggs_crowd_body_count(crowd) < BODIES) {
        EggsVec2 at = random_point(&random, center, 8);
        float radius =
            eggs_random_chance(&random, 0.3f) ? 0.05f : eggs_random_float(&random, 0.1f, 1.5f);
        if (inside_outline(crowd, arena, at) && distance_to_outline(crowd, arena, at) > radius &&
            distance_to_outline(crowd, pillar, at) > radius) {
            add_circle(crowd, at.x, at.y, radius,
                       eggs_random_chance(&random, 0.3f) ? 1e9f : 0.001f);
        }
    }
    for (int tick = 0; tick < TICKS; tick++) {
        EggsVec2 gale = random_point(&random, eggs_vec2(0, 0), seed % 3 ? 210 : 15);
        for (int place = 0; place < BODIES; place++) {
            eggs_crowd_set_velocity(crowd, eggs_crowd_body_at(crowd, place),
                                    place % 3 ? gale : eggs_vec2(0, 0), NULL);
        }
        eggs_crowd_step(crowd, tick % 10 ? EGGS_TICK_SECONDS : EGGS_CROWD_MAX_STEP);
        for (int place = 0; place < BODIES; place++) {
            EggsBodyDesc body = body_desc(crowd, eggs_crowd_body_at(crowd, place));
            assert_true(inside_outline(crowd, arena, body.position));
            assert_true(distance_to_outline(crowd, arena, body.position) >
                        0.99 * body.radius - 0.004);
            assert_true(distance_to_outline(crowd, pillar, body.position) >
                        0.99 * body.radius - 0.004);
            assert_true(eggs_vec2_length(body.velocity) <= EGGS_CROWD_MAX_SPEED);
        }
    }
    eggs_crowd_destroy(crowd);
}

TEST(no_speed_or_push_gets_a_body_through_a_wall) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        storm(seed);
    }
}

TEST(a_body_put_in_a_wall_comes_out_at_rest_on_the_open_side) {
    const float depths[] = {0.3f, 0, -0.2f, -0.9f};
    for (int index = 0; index < EGGS_COUNT(depths); index++) {
        EggsCrowd *crowd = make_crowd();
        add_box(crowd, -9, -1, 9, 0);
        add_box(crowd, -9, -8, 9, -1);
        EggsBody body = add_circle(crowd, 0, depths[index], 0.5f, 1);
        step_ticks(crowd, 3);
        assert_near(eggs_crowd_position(crowd, body).y, 0.5, 0.005);
        assert_near(eggs_vec2_length(eggs_crowd_velocity(crowd, body)), 0, 0.01);
        eggs_crowd_destroy(crowd);
    }
}

TEST(a_door_blocks_opens_and_shoves) {
    EggsCrowd *crowd = make_crowd();
    EggsCrowdPolygon door = add_box(crowd, 2, -2, 2.2f, 2);
    EggsBody body = add_circle(crowd, 0, 0, 0.5f, 1);
    drive(crowd, body, eggs_vec2(4, 0), 60);
    assert_near(eggs_crowd_position(crowd, body).x, 1.5, 0.001);
    for (int tick = 1; tick <= 20; tick++) {
        eggs_crowd_move_polygon(crowd, door, eggs_vec2(-0.1f * (float)tick, 0), 0, NULL);
        step_ticks(crowd, 1);
    }
    assert_near(eggs_crowd_position(crowd, body).x, -0.5, 0.006);
    eggs_crowd_enable_polygon(crowd, door, false);
    drive(crowd, body, eggs_vec2(4, 0), 60);
    assert_near(eggs_crowd_position(crowd, body).x, 3.5, 0.006);
    eggs_crowd_destroy(crowd);
}

TEST(a_closing_door_never_crushes_a_body_into_the_wall) {
    for (int trial = 0; trial < 8; trial++) {
        EggsCrowd *crowd = make_crowd();
        add_outline(crowd, (EggsVec2[]){{3, -30}, {3, 30}}, 2, false);
        EggsCrowdPolygon door = add_box(crowd, -5, -1, 0, 1);
        EggsBody body = add_circle(crowd, 1, 0.1f * (float)trial, 0.5f, 1);
        for (int tick = 0; tick < 200; tick++) {
            float travel = eggs_min(0.02f * (float)((trial + 1) * tick), 3.5f);
            eggs_crowd_move_polygon(crowd, door, eggs_vec2(travel, 0), 0, NULL);
            step_ticks(crowd, 1);
            assert_true(eggs_crowd_position(crowd, body).x < 3);
        }
        assert_int_equal(eggs_crowd_overlap_circle(crowd, eggs_crowd_position(crowd, body), 0.49f,
                                                   NULL, NULL, 0),
                         1);
        eggs_crowd_destroy(crowd);
    }
}

TEST(a_heading_turns_a_polygon_as_it_does_a_direction) {
    EggsCrowd *crowd = make_crowd();
    EggsCrowdPolygon arm = add_outline(crowd, (EggsVec2[]){{0, 0}, {0, -1}}, 2, false);
    eggs_crowd_move_polygon(crowd, arm, eggs_vec2(5, 7), 1, NULL);
    int count = 0;
    EggsVec2 tip = eggs_crowd_polygon_outline(crowd, arm, &count)[1];
    assert_near(tip.x, 5 + eggs_heading_direction(1).x, 1e-5);
    assert_near(tip.y, 7 + eggs_heading_direction(1).y, 1e-5);
    eggs_crowd_destroy(crowd);
}
