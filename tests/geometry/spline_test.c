#include "eggs/geometry.h"
#include "support/test.h"

static const EggsVec3 points[] = {{0, 0, 0},  {1, 4, 0}, {5, 2, 1},
                                  {6, -3, 2}, {9, 1, 0}, {12, 7, 3}};

static void check_blend(EggsSplineKind kind, float t, int first, const float *weights) {
    EggsVec3 expected = {0, 0, 0};
    for (int i = 0; i < 4; i++) {
        expected = eggs_vec3_add_scaled(expected, points[first + i], weights[i]);
    }
    assert_near(eggs_vec3_distance(eggs_spline_point(kind, points, 6, t), expected), 0, 1e-5);
}

TEST(each_kind_has_its_textbook_weights_halfway_along_a_piece) {
    check_blend(EGGS_SPLINE_LINEAR, 0.5f, 1, (float[]){0, 0.5f, 0.5f, 0});
    check_blend(EGGS_SPLINE_CATMULL_ROM, 0.5f, 1, (float[]){-0.0625f, 0.5625f, 0.5625f, -0.0625f});
    check_blend(EGGS_SPLINE_B_SPLINE, 0.5f, 1,
                (float[]){1 / 48.0f, 23 / 48.0f, 23 / 48.0f, 1 / 48.0f});
    check_blend(EGGS_SPLINE_BEZIER, 0.3f, 0, (float[]){0.125f, 0.375f, 0.375f, 0.125f});
    check_blend(EGGS_SPLINE_BEZIER, 0.8f, 2, (float[]){0, 0.25f, 0.5f, 0.25f});
}

TEST(curves_join_their_ends_and_tangents_are_derivatives) {
    for (EggsSplineKind kind = EGGS_SPLINE_LINEAR; kind <= EGGS_SPLINE_B_SPLINE; kind++) {
        for (int count = 1; count <= EGGS_COUNT(points); count++) {
            EggsVec3 samples[7];
            eggs_spline_sample(kind, points, count, samples, EGGS_COUNT(samples));
            assert_near(eggs_vec3_distance(samples[0], points[0]), 0, 1e-5);
            assert_near(eggs_vec3_distance(samples[6], points[count - 1]), 0, 1e-5);
            EggsVec3 change = eggs_vec3_sub(eggs_spline_point(kind, points, count, 0.871f),
                                            eggs_spline_point(kind, points, count, 0.869f));
            EggsVec3 tangent = eggs_spline_tangent(kind, points, count, 0.87f);
            assert_near(eggs_vec3_distance(eggs_vec3_scale(change, 500), tangent), 0, 0.01);
        }
        assert_near(eggs_spline_point(kind, points, 6, NAN).x, 0, 1e-6);
    }
}
