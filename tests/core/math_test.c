#include "support/test.h"

static EggsVec3 random_vector(EggsRandom *random, float low, float high) {
    EggsVec3 vector;
    vector.x = eggs_random_float(random, low, high);
    vector.y = eggs_random_float(random, low, high);
    vector.z = eggs_random_float(random, low, high);
    return vector;
}

static void assert_same_point(EggsVec3 a, EggsVec3 b) {
    assert_near(eggs_vec3_distance(a, b), 0, 2e-3);
}

TEST(trigonometry_matches_the_c_library) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int i = 0; i < 100000; i++) {
        float angle = eggs_random_float(&random, -1, 1) * (i % 2 ? 7.0f : 1e6f);
        assert_near(eggs_sin(angle), sin((double)angle), 2e-7);
        assert_near(eggs_cos(angle), cos((double)angle), 2e-7);
        EggsVec3 point = random_vector(&random, -1, 1);
        assert_near(eggs_atan2(point.y, point.x), atan2((double)point.y, (double)point.x), 2e-7);
        assert_near(eggs_acos(point.z), acos((double)point.z), 2e-7);
    }
    assert_near(eggs_atan2(0, 0), 0, 0);
    assert_true(fabsf(eggs_sin(3e38f)) <= 1);
}

TEST(angles_turn_the_short_way) {
    assert_near(eggs_angle_approach(3, -3, 0.1f), 3.1, 1e-6);
    assert_near(eggs_angle_approach(3, -3, 1), -3, 1e-6);
    assert_near(eggs_angle_lerp(3, -3, 0.5f), EGGS_PI, 1e-6);
}

TEST(a_heading_is_a_turn_about_y_from_north) {
    EggsVec3 north = {0, 0, -1};
    for (int degrees = -170; degrees < 180; degrees += 10) {
        float heading = (float)degrees * EGGS_DEGREES;
        EggsVec2 direction = eggs_heading_direction(heading);
        EggsVec3 expected =
            eggs_quat_rotate(eggs_quat_from_axis(eggs_vec3(0, 1, 0), heading), north);
        EggsMat4 matrix = eggs_mat4_from_heading(eggs_vec3(0, 0, 0), heading, 1);
        assert_same_point(eggs_vec3_from_plane(direction, 0), expected);
        assert_same_point(eggs_mat4_direction(matrix, north), expected);
        assert_near(eggs_direction_heading(direction), heading, 1e-6);
    }
    assert_near(eggs_heading_direction(EGGS_PI / 2).x, -1, 1e-6);
}

TEST(euler_angles_apply_z_then_x_then_y) {
    EggsQuat rotation = eggs_quat_from_euler(eggs_vec3(EGGS_PI / 2, EGGS_PI / 2, EGGS_PI / 2));
    /* X goes to Y, then to Z, then back to X; Y goes to -X, stays, then goes to Z. */
    assert_same_point(eggs_quat_rotate(rotation, eggs_vec3(1, 0, 0)), eggs_vec3(1, 0, 0));
    assert_same_point(eggs_quat_rotate(rotation, eggs_vec3(0, 1, 0)), eggs_vec3(0, 0, 1));
}

TEST(transforms_agree_in_every_form) {
    EggsRandom random = eggs_random_seed(2, 0);
    for (int i = 0; i < 2000; i++) {
        EggsVec3 angles = random_vector(&random, -4, 4);
        angles.x = i % 10 ? angles.x : -EGGS_PI / 2;
        EggsTransform transform = {.rotation = eggs_quat_from_euler(angles)};
        transform.position = random_vector(&random, -9, 9);
        transform.scale = random_vector(&random, 0.2f, 3);
        transform.scale.y *= i % 3 ? 1.0f : -1.0f;
        EggsVec3 point = random_vector(&random, -1, 1);
        EggsVec3 scaled = {point.x * transform.scale.x, point.y * transform.scale.y,
                           point.z * transform.scale.z};
        EggsVec3 turned = eggs_quat_rotate(transform.rotation, scaled);
        EggsVec3 expected = eggs_vec3_add(turned, transform.position);

        EggsMat4 matrix = eggs_mat4_from_transform(transform);
        assert_same_point(eggs_mat4_point(matrix, point), expected);
        EggsMat4 again = eggs_mat4_from_transform(eggs_mat4_to_transform(matrix));
        assert_same_point(eggs_mat4_point(again, point), expected);
        EggsQuat same = eggs_quat_from_euler(eggs_quat_to_euler(transform.rotation));
        assert_same_point(eggs_quat_rotate(same, scaled), turned);
        EggsMat4 inverse;
        assert_true(eggs_mat4_invert(matrix, &inverse));
        assert_same_point(eggs_mat4_point(eggs_mat4_multiply(inverse, matrix), point), point);
    }
    EggsMat4 inverse;
    assert_false(eggs_mat4_invert((EggsMat4){{0}}, &inverse));
}

TEST(looking_points_minus_z_even_straight_down) {
    const EggsVec3 directions[] = {{1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0.6f, 0, 0.8f}, {0, 0, 1}};
    for (int i = 0; i < EGGS_COUNT(directions); i++) {
        EggsQuat rotation = eggs_quat_look(directions[i], eggs_vec3(0, 1, 0));
        assert_same_point(eggs_quat_rotate(rotation, eggs_vec3(0, 0, -1)), directions[i]);
    }
}

TEST(slerp_turns_at_an_even_rate) {
    EggsVec3 axis = eggs_vec3_normalize(eggs_vec3(1, 2, 3));
    EggsQuat end = eggs_quat_from_axis(axis, 2 - EGGS_TAU);
    EggsQuat quarter = eggs_quat_slerp(eggs_quat_identity(), end, 0.25f);
    EggsVec3 expected = eggs_quat_rotate(eggs_quat_from_axis(axis, 0.5f), eggs_vec3(1, 0, 0));
    assert_same_point(eggs_quat_rotate(quarter, eggs_vec3(1, 0, 0)), expected);
}

TEST(random_numbers_are_even_and_streams_differ) {
    enum { SIDES = 6, ROLLS = 60000 };
    EggsRandom random = eggs_random_seed(3, 0);
    int counts[SIDES] = {0};
    for (int i = 0; i < ROLLS; i++) {
        counts[eggs_random_int(&random, 1, SIDES) - 1]++;
    }
    for (int side = 0; side < SIDES; side++) {
        assert_near(counts[side], 10000, 400);
    }
    assert_true(eggs_random_seed(3, 1).state != eggs_random_seed(4, 0).state);
    assert_false(eggs_random_chance(&random, 0));
    assert_true(eggs_random_chance(&random, 1));
}

TEST(a_vector_approaches_in_a_straight_line_and_stops_there) {
    EggsVec2 near = eggs_vec2_approach(eggs_vec2(1, 1), eggs_vec2(7, 9), 5);
    assert_near(eggs_vec2_distance(near, eggs_vec2(4, 5)), 0, 1e-6);
    assert_near(eggs_vec2_approach(near, eggs_vec2(7, 9), 6).y, 9, 0);
    assert_near(eggs_vec2_approach(near, near, 0).x, near.x, 0);
    EggsVec3 goal = {2, 4, 4};
    assert_same_point(eggs_vec3_approach(eggs_vec3(0, 0, 0), goal, 3), eggs_vec3(1, 2, 2));
    assert_same_point(eggs_vec3_approach(eggs_vec3(0, 0, 0), goal, 7), goal);
}

TEST(colours_mix_and_fade) {
    EggsColor mixed = eggs_color_lerp(eggs_color(0, 1, 0.5f, 1), eggs_color(1, 0, 1, 0), 0.25f);
    assert_memory_equal(&mixed, &((EggsColor){0.25f, 0.75f, 0.625f, 0.75f}), sizeof mixed);
    assert_near(eggs_color_fade(mixed, 0.5f).a, 0.375, 0);
    assert_near(eggs_color_fade(mixed, 0.5f).g, 0.75, 0);
    assert_near(eggs_color_fade(mixed, 3).a, 0.75, 0);
    assert_near(eggs_color_fade(mixed, -1).a, 0, 0);
}
