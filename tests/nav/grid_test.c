#include "eggs/geometry.h"
#include "fixture.h"

/* Whether the segment enters the box, by clipping it. */
static bool enters(EggsVec2 from, EggsVec2 to, EggsBox2 box) {
    EggsRay ray = {eggs_vec3_from_plane(from, 0), eggs_vec3_from_plane(eggs_vec2_sub(to, from), 0)};
    EggsBox3 solid = {eggs_vec3_from_plane(box.min, -1), eggs_vec3_from_plane(box.max, 1)};
    float at;
    return eggs_ray_hits_box(ray, solid, &at) && at <= 1;
}

static EggsBox2 square(EggsVec2 center, float half) {
    return eggs_box2_expand((EggsBox2){center, center}, half);
}

static bool blocks(const EggsVec2 *points, int count, EggsVec2 center, float radius, float half) {
    bool blocked = eggs_polygon_distance(points, count, center) < radius;
    for (int i = 0; i < count; i++) {
        blocked |= enters(points[i], points[(i + 1) % count], square(center, half));
    }
    return blocked;
}

static EggsNavGrid *make_two_size_grid(void) {
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.bounds = (EggsBox2){{-10, -7}, {10, 8}};
    desc.cell_size = 0.5f;
    desc.size_count = 2;
    desc.radii[1] = 1.3f;
    return eggs_nav_grid_create(&desc, NULL);
}

static void check_blocked(const EggsNavGrid *grid, const EggsVec2 *points, int count) {
    const float doubt = 0.002f;
    for (int i = 0; i < 2 * 40 * 30; i++) {
        int size = i / (40 * 30);
        EggsNavCell cell = {i % 40, i / 40 % 30};
        EggsVec2 center = eggs_nav_cell_center(grid, cell);
        float radius = eggs_nav_grid_describe(grid).radii[size];
        if (eggs_nav_is_open(grid, size, cell)) {
            assert_false(blocks(points, count, center, radius - doubt, 0.25f - doubt));
        } else {
            assert_true(blocks(points, count, center, radius + doubt, 0.25f + doubt));
        }
    }
}

TEST(obstacles_block_what_brute_force_says_and_leave_no_trace) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsNavGrid *grid = make_two_size_grid();
    for (int round = 0; round < 60; round++) {
        EggsVec2 points[7];
        int count = eggs_random_int(&random, 2, EGGS_COUNT(points));
        for (int i = 0; i < count; i++) {
            points[i].x = eggs_random_float(&random, -14, 14);
            points[i].y = eggs_random_float(&random, -11, 11);
            points[i] =
                round % 3 ? points[i] : eggs_vec2(floorf(points[i].x) / 4, floorf(points[i].y) / 4);
        }
        EggsNavObstacle obstacle = eggs_nav_add_obstacle(grid, points, count, NULL);
        EggsNavObstacle twin = eggs_nav_add_obstacle(grid, points, count, NULL);
        assert_true(eggs_nav_enable_obstacle(grid, twin, false));
        check_blocked(grid, points, count);
        EggsVec2 offset = {round % 10 ? 3.3f : 100, -1};
        assert_true(eggs_nav_move_obstacle(grid, obstacle, offset));
        for (int i = 0; i < count; i++) {
            points[i] = eggs_vec2_add(points[i], offset);
        }
        check_blocked(grid, points, count);
        assert_true(eggs_nav_remove_obstacle(grid, obstacle) &&
                    eggs_nav_remove_obstacle(grid, twin));
        assert_false(eggs_nav_enable_obstacle(grid, obstacle, true));
    }
    check_blocked(grid, NULL, 0);
    eggs_nav_grid_destroy(grid);
}

TEST(a_solid_cell_keeps_large_agents_away) {
    EggsNavGrid *grid = make_two_size_grid();
    EggsNavCell cell = {2, 20};
    eggs_nav_set_cost(grid, cell, EGGS_NAV_SOLID);
    EggsBox2 box = square(eggs_nav_cell_center(grid, cell), 0.25f);
    check_blocked(
        grid, (EggsVec2[]){box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 4);
    eggs_nav_set_cost(grid, cell, 7);
    check_blocked(grid, NULL, 0);
    eggs_nav_grid_destroy(grid);
}

TEST(a_door_lets_through_those_who_fit) {
    EggsNavGrid *grid = make_two_size_grid();
    const EggsVec2 west = {-8, 5};
    const EggsVec2 east = {8, -5};
    add_wall(grid, NULL, (EggsBox2){{0, -7}, {0.5f, 0}});
    add_wall(grid, NULL, (EggsBox2){{0, 2}, {0.5f, 8}});
    EggsNavObstacle door = eggs_nav_add_obstacle(grid, (EggsVec2[]){{0, 0}, {0, 2}}, 2, NULL);
    assert_false(eggs_nav_connected(grid, 0, west, east));
    EggsVec2 nearest;
    assert_true(eggs_nav_nearest_reachable(grid, 0, west, east, &nearest));
    assert_near(nearest.x, -0.25, 0);
    eggs_nav_enable_obstacle(grid, door, false);
    assert_true(eggs_nav_connected(grid, 0, west, east));
    assert_false(eggs_nav_connected(grid, 1, west, east));
    assert_false(eggs_nav_nearest_open(grid, 1, eggs_vec2(0.1f, 5.25f), 1, &nearest));
    assert_true(eggs_nav_nearest_open(grid, 1, eggs_vec2(0.1f, 5.25f), INFINITY, &nearest));
    assert_near(nearest.x, -1.75, 0);
    eggs_nav_grid_destroy(grid);
}

TEST(lines_are_clear_when_they_touch_no_blocked_cell) {
    EggsRandom random = eggs_random_seed(2, 0);
    for (int round = 0; round < 1500; round++) {
        EggsNavGrid *grid = make_grid(9, 7, 0);
        change_cells(grid, &random, 8, false);
        EggsVec2 ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i] = random_center(grid, &random);
            ends[i].x += round % 2 ? eggs_random_float(&random, -0.49f, 0.49f) : 0;
            ends[i].y += round % 2 ? eggs_random_float(&random, -0.49f, 0.49f) : 0;
        }
        bool clear = eggs_nav_line_is_clear(grid, 0, ends[0], ends[1]);
        bool touched = false;
        for (int i = 0; i < 9 * 7; i++) {
            EggsNavCell cell = {i % 9, i / 9};
            EggsBox2 box = square(eggs_nav_cell_center(grid, cell), clear ? 0.50001f : 0.501f);
            touched |= !eggs_nav_is_open(grid, 0, cell) && enters(ends[0], ends[1], box);
        }
        assert_int_equal(clear, !touched);
        eggs_nav_grid_destroy(grid);
    }
}

TEST(slopes_become_costs_and_cliffs) {
    const float heights[] = {0, 0, 1, 4, 4, 0, 0, 1, 4, 4};
    EggsHeightfieldDesc desc = eggs_heightfield_defaults();
    desc.columns = 5;
    desc.spacing = 2;
    desc.heights = heights;
    EggsHeightfield *ground = eggs_heightfield_create(&desc, NULL);
    EggsNavGrid *grid = make_grid(9, 2, 0);
    EggsBox2 all = eggs_nav_grid_describe(grid).bounds;
    assert_true(eggs_nav_fill_from_slope(grid, all, ground, 45 * EGGS_DEGREES, 11));
    /* A rise of 1 in 2 is 26.6 degrees, which is 59% of the most. */
    const int expected[] = {1, 1, 7, 7, 0, 0, 1, 1, 0};
    for (int x = 0; x < EGGS_COUNT(expected); x++) {
        assert_int_equal(eggs_nav_cost(grid, (EggsNavCell){x, 1}), expected[x]);
    }
    assert_false(eggs_nav_fill_from_slope(grid, all, ground, NAN, 1));
    eggs_nav_grid_destroy(grid);
    eggs_heightfield_destroy(ground);
}

TEST(bad_grids_and_edits_are_refused) {
    EggsError error;
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    assert_null(eggs_nav_grid_create(&desc, &error));
    assert_contains(error.cause, "at least one cell");
    desc.bounds.max = eggs_vec2(5000, 5000);
    assert_null(eggs_nav_grid_create(&desc, &error));
    assert_contains(error.cause, "5000 by 5000 cells");
    desc.bounds.max = eggs_vec2(5, 5);
    desc.radii[0] = NAN;
    assert_null(eggs_nav_grid_create(&desc, &error));
    assert_contains(error.cause, "radius");
    EggsNavGrid *grid = make_grid(5, 5, 0);
    assert_false(eggs_nav_set_cost(grid, (EggsNavCell){5, 0}, 1));
    assert_false(eggs_nav_set_cost(grid, (EggsNavCell){0, 0}, 256));
    assert_false(eggs_nav_add_obstacle(grid, (EggsVec2[]){{0, 0}, {NAN, 2}}, 2, &error).generation);
    assert_contains(error.cause, "point 2");
    assert_true(eggs_nav_add_obstacle(grid, (EggsVec2[]){{-3e38f, 2.5f}, {3e38f, 2.5f}}, 2, NULL)
                    .generation);
    assert_false(eggs_nav_connected(grid, 0, eggs_vec2(1, 1), eggs_vec2(1, 4)));
    eggs_nav_grid_destroy(grid);
}
