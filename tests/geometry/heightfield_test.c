#include "eggs/geometry.h"
#include "support/test.h"

static EggsHeightfield *make_field(void) {
    EggsHeightfieldDesc desc = eggs_heightfield_defaults();
    desc.columns = 9;
    desc.rows = 6;
    desc.spacing = 2;
    desc.origin = eggs_vec2(-8, -4);
    return eggs_heightfield_create(&desc, NULL);
}

TEST(a_ramp_has_its_height_normal_and_slope) {
    EggsHeightfield *field = make_field();
    for (int i = 0; i < 9 * 6; i++) {
        int row = i / 9;
        assert_true(
            eggs_heightfield_set(field, i % 9, row, (float)(i % 9) * 1.2f + (float)row * 1.6f));
    }
    EggsVec2 point = {-4.7f, 0.4f};
    assert_near(eggs_heightfield_height(field, point), 3.3 * 0.6 + 4.4 * 0.8, 1e-5);
    assert_near(eggs_heightfield_slope(field, point), EGGS_PI / 4, 1e-5);
    assert_near(eggs_heightfield_normal(field, point).z, -0.8 / sqrt(2), 1e-5);
    assert_near(eggs_heightfield_height(field, eggs_vec2(99, NAN)), 9.6, 1e-5);
    assert_near(eggs_heightfield_bounds(field).max.y, 17.6, 1e-5);
    assert_false(eggs_heightfield_set(field, 9, 0, 1) || eggs_heightfield_set(field, 0, 0, NAN));
    eggs_heightfield_destroy(field);
}

static EggsVec3 sample(const EggsHeightfield *field, int column, int row) {
    return eggs_vec3((float)(2 * column - 8),
                     eggs_heightfield_describe(field).heights[row * 9 + column],
                     (float)(2 * row - 4));
}

TEST(rays_meet_the_nearest_of_all_triangles) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsHeightfield *field = make_field();
    for (int i = 0; i < 9 * 6; i++) {
        eggs_heightfield_set(field, i % 9, i / 9, eggs_random_float(&random, -2, 2));
    }
    int hits = 0;
    for (int round = 0; round < 2000; round++) {
        float numbers[6];
        for (int i = 0; i < 6; i++) {
            numbers[i] = round % 5 == 0 && i == 3 ? 0 : eggs_random_float(&random, -10, 10);
        }
        EggsRay ray = {{numbers[0], numbers[1] / 3, numbers[2]},
                       {numbers[3], numbers[4] / 3, round % 7 ? numbers[5] : 0}};
        float nearest = 1000;
        for (int i = 0; i < 8 * 5 * 2; i++) {
            int column = i / 2 % 8;
            int row = i / 16;
            float at = 1000;
            eggs_ray_hits_triangle(ray, sample(field, column, row),
                                   sample(field, column + 1, row + 1),
                                   sample(field, column + i % 2, row + 1 - i % 2), &at);
            nearest = fminf(nearest, at);
        }
        float found = 1000;
        if (eggs_ray_hits_heightfield(ray, field, &found)) {
            EggsVec3 point = eggs_ray_point(ray, found);
            assert_near(eggs_heightfield_height(field, eggs_vec3_to_plane(point)), point.y, 1e-3);
            hits++;
        }
        assert_near(found, nearest, 1e-3);
    }
    assert_true(hits > 300);
    eggs_heightfield_destroy(field);
}

TEST(bad_heightfields_are_refused) {
    EggsError error;
    EggsHeightfieldDesc desc = eggs_heightfield_defaults();
    desc.heights = (float[]){0, 0, NAN, 0};
    assert_null(eggs_heightfield_create(&desc, &error));
    assert_contains(error.cause, "column 0 of row 1");
    desc.rows = 100000;
    assert_null(eggs_heightfield_create(&desc, &error));
    assert_int_equal(error.code, EGGS_ERROR_LIMIT);
}
