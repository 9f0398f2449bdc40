#include "eggs/geometry.h"
#include "support/test.h"

enum { MOST_POINTS = 64 };

static float turn(EggsVec2 a, EggsVec2 b, EggsVec2 c) {
    return eggs_vec2_cross(eggs_vec2_sub(b, a), eggs_vec2_sub(c, a));
}

static bool same(EggsVec2 a, EggsVec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool lies_on(EggsVec2 a, EggsVec2 b, EggsVec2 point) {
    return turn(a, b, point) == 0 &&
           eggs_vec2_dot(eggs_vec2_sub(a, point), eggs_vec2_sub(b, point)) <= 0;
}

/* For distinct whole-number points: no corner lies on another edge, and no two edges cross. */
static bool is_simple(const EggsVec2 *points, int count) {
    for (int i = 0; i < count * count; i++) {
        int edge = i / count;
        int other = i % count;
        EggsVec2 a = points[edge];
        EggsVec2 b = points[(edge + 1) % count];
        EggsVec2 c = points[other];
        EggsVec2 d = points[(other + 1) % count];
        bool own = other == edge || other == (edge + 1) % count;
        if ((!own && lies_on(a, b, c)) ||
            (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0)) {
            return false;
        }
    }
    return true;
}

/* Inserts points of a small lattice, so that many lie in line, and checks each try. */
static int grow_outline(EggsRandom *random, EggsVec2 *points) {
    int count = 3;
    points[0] = eggs_vec2(0, 0);
    points[1] = eggs_vec2(4, 0);
    points[2] = eggs_vec2(0, eggs_random_chance(random, 0.5f) ? 4 : -4);
    for (int tries = eggs_random_int(random, 0, 150); tries > 0 && count < MOST_POINTS / 2;
         tries--) {
        EggsVec2 tried[MOST_POINTS];
        int at = eggs_random_int(random, 1, count);
        memcpy(tried, points, (size_t)at * sizeof *points);
        memcpy(tried + at + 1, points + at, (size_t)(count - at) * sizeof *points);
        tried[at].x = (float)eggs_random_int(random, -5, 5);
        tried[at].y = (float)eggs_random_int(random, -5, 5);
        if (same(tried[at], points[at - 1]) || same(tried[at], points[at % count])) {
            continue;
        }
        bool simple = is_simple(tried, count + 1);
        assert_int_equal(eggs_polygon_crosses_itself(tried, count + 1), !simple);
        if (simple) {
            memcpy(points, tried, (size_t)++count * sizeof *points);
        }
    }
    return count;
}

static int triangles_over(const EggsVec2 *points, const uint32_t *indices, int count, EggsVec2 at) {
    int over = 0;
    for (const uint32_t *corner = indices; count-- > 0; corner += 3) {
        over += turn(points[corner[0]], points[corner[1]], at) < 0 &&
                turn(points[corner[1]], points[corner[2]], at) < 0 &&
                turn(points[corner[2]], points[corner[0]], at) < 0;
    }
    return over;
}

TEST(triangles_cover_random_outlines_exactly_once) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int round = 0; round < 400; round++) {
        EggsVec2 distinct[MOST_POINTS];
        EggsVec2 points[MOST_POINTS + 1];
        int corners = grow_outline(&random, distinct);
        int count = 0;
        for (int i = 0; i < corners; i++) {
            points[count++] = distinct[i];
            points[count] = distinct[i];
            count += eggs_random_chance(&random, 0.2f);
        }
        points[count] = points[0];
        count += round % 2;
        uint32_t indices[3 * MOST_POINTS];
        int triangles = eggs_polygon_triangulate(points, count, indices, NULL);
        assert_int_equal(triangles, corners - 2);
        float area = 0;
        for (int i = 0; i < 3 * triangles; i += 3) {
            float twice = -turn(points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]);
            assert_true(twice > 0);
            area += twice / 2;
        }
        assert_near(area, eggs_polygon_area(points, count), 0);
        for (int i = 0; i < 100; i++) {
            EggsVec2 at = {(float)(i % 10) - 4.6137f, floorf((float)i / 10) - 4.3719f};
            bool inside = eggs_polygon_contains(points, count, at);
            assert_int_equal(triangles_over(points, indices, triangles, at), inside);
            assert_int_equal(eggs_polygon_distance(points, count, at) < 0, inside);
        }
    }
}

TEST(a_square_has_its_known_measures) {
    const EggsVec2 square[] = {{0, 0}, {2, 0}, {2, 2}, {0, 2}};
    assert_near(eggs_polygon_area(square, 4), 4, 0);
    assert_int_equal(eggs_polygon_winding(square, 4), 1);
    assert_near(eggs_polygon_distance(square, 4, eggs_vec2(5, 6)), 5, 0);
    assert_near(eggs_polygon_distance(square, 4, eggs_vec2(1, 0.5f)), -0.5, 0);
    uint32_t indices[6];
    eggs_polygon_triangulate(square, 4, indices, NULL);
    EggsVec3 corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = eggs_vec3_from_plane(square[indices[i]], 0);
    }
    assert_true(eggs_vec3_cross(eggs_vec3_sub(corners[1], corners[0]),
                                eggs_vec3_sub(corners[2], corners[0]))
                    .y > 0);
}

static void check_refused(const EggsVec2 *points, int count, const char *cause) {
    EggsError error;
    uint32_t indices[6];
    assert_int_equal(eggs_polygon_triangulate(points, count, indices, &error), 0);
    assert_contains(error.cause, cause);
}

TEST(bad_outlines_are_refused_with_their_cause) {
    check_refused((EggsVec2[]){{0, 0}, {1, 1}}, 2, "at least 3 points");
    check_refused((EggsVec2[]){{0, 0}, {1, 1}, {3, 3}}, 3, "no area");
    check_refused((EggsVec2[]){{1, 1}, {1, 1}, {1, 1}}, 3, "no area");
    check_refused((EggsVec2[]){{0, 0}, {1, NAN}, {3, 3}}, 3, "point 2");
    check_refused((EggsVec2[]){{0, 0}, {1, 1}, {1, 0}, {0, 1}}, 4, "points 1 and 3");
    check_refused(NULL, EGGS_POLYGON_MAX_POINTS + 1, "limit");
}
