#include "fixture.h"

#include <stdlib.h>

enum { MOST_POINTS = 2048 };

static EggsNavPath ask(EggsVec2 start, EggsVec2 goal) {
    static EggsVec2 points[MOST_POINTS];
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = start;
    path.goal = goal;
    path.points = points;
    path.capacity = MOST_POINTS;
    return path;
}

/* Walks the path a cell at a time, and returns what that costs. */
static double walk(const EggsNavGrid *grid, const EggsNavPath *path, EggsNavCell *end) {
    EggsNavCell at = eggs_nav_cell_at(grid, path->points[0]);
    double cost = 0;
    for (int i = 1; i < path->count; i++) {
        EggsNavCell to = eggs_nav_cell_at(grid, path->points[i]);
        EggsNavCell step = {(to.x > at.x) - (to.x < at.x), (to.y > at.y) - (to.y < at.y)};
        assert_true(!step.x || !step.y || abs(to.x - at.x) == abs(to.y - at.y));
        for (; at.x != to.x || at.y != to.y; at = (EggsNavCell){at.x + step.x, at.y + step.y}) {
            cost += step_cost(grid, at, step.x, step.y);
        }
    }
    *end = at;
    return cost;
}

static float least_gap(const EggsNavGrid *grid, const double *costs, EggsVec2 point) {
    EggsNavCell extent = eggs_nav_grid_extent(grid);
    float least = INFINITY;
    for (int i = 0; i < extent.x * extent.y; i++) {
        EggsVec2 center = eggs_nav_cell_center(grid, (EggsNavCell){i % extent.x, i / extent.x});
        least = costs[i] < INFINITY ? fminf(least, eggs_vec2_distance(center, point)) : least;
    }
    return least;
}

static void check_query(EggsNavGrid *grid, EggsNavFinder *finder, const double *costs,
                        EggsVec2 start, EggsNavCell goal) {
    EggsNavPath path = ask(start, eggs_nav_cell_center(grid, goal));
    bool reachable = cost_at(grid, costs, goal) < INFINITY;
    assert_int_equal(eggs_nav_connected(grid, 0, start, path.goal), reachable);
    assert_int_equal(eggs_nav_find(finder, &path), reachable);
    if (!reachable) {
        bool open = eggs_nav_is_open(grid, 0, goal);
        assert_int_equal(path.status, open ? EGGS_NAV_UNREACHABLE : EGGS_NAV_GOAL_BLOCKED);
        assert_int_equal(path.work, 1);
        path.nearest = true;
        assert_true(eggs_nav_find(finder, &path));
    }
    assert_int_equal(path.status, reachable ? EGGS_NAV_FOUND : EGGS_NAV_FOUND_NEAREST);
    EggsNavCell end;
    double walked = walk(grid, &path, &end);
    assert_near(eggs_vec2_distance(path.points[0], start), 0, 0);
    assert_near(eggs_vec2_distance(eggs_nav_cell_center(grid, end), path.goal),
                reachable ? 0 : least_gap(grid, costs, path.goal), 1e-4);
    assert_near(walked, cost_at(grid, costs, end), 1e-4);
    assert_near(path.cost, walked, 1e-6);
}

static void check_random_grids(uint64_t seed, int grids, int most_side, bool costly) {
    EggsRandom random = eggs_random_seed(seed, 0);
    for (int i = 0; i < grids; i++) {
        EggsNavGrid *grid = random_grid(&random, most_side, costly);
        EggsNavFinder *finder = eggs_nav_finder_create(grid);
        for (int round = 0; round < 4; round++) {
            EggsNavCell start = random_cell(grid, &random);
            const double *costs = dijkstra(grid, &start, 1);
            for (int query = 0; query < 12 && eggs_nav_is_open(grid, 0, start); query++) {
                check_query(grid, finder, costs, eggs_nav_cell_center(grid, start),
                            random_cell(grid, &random));
            }
            change_cells(grid, &random, round == 1 ? 1 : 30, costly);
        }
        eggs_nav_finder_destroy(finder);
        eggs_nav_grid_destroy(grid);
    }
}

TEST(jump_points_match_dijkstra_before_and_after_changes) {
    check_random_grids(1, 200, 20, false);
    check_random_grids(2, 25, 140, false);
}

TEST(costly_paths_match_dijkstra_before_and_after_changes) {
    check_random_grids(3, 60, 50, true);
}

TEST(bad_ends_have_clear_results) {
    EggsNavGrid *grid = make_grid(10, 10, 0);
    EggsNavFinder *finder = eggs_nav_finder_create(grid);
    eggs_nav_set_cost(grid, (EggsNavCell){5, 5}, EGGS_NAV_SOLID);
    const EggsVec2 open = {1, 1};
    const EggsVec2 blocked = {5.1f, 5.5f};
    const EggsVec2 outside[] = {{-0.01f, 1}, {1, 10}, {NAN, 1}, {1, INFINITY}, {3e38f, -3e38f}};
    for (int i = 0; i < EGGS_COUNT(outside); i++) {
        EggsNavPath path = ask(outside[i], open);
        assert_false(eggs_nav_find(finder, &path));
        assert_int_equal(path.status, EGGS_NAV_START_OFF_GRID);
        path = ask(open, outside[i]);
        assert_false(eggs_nav_find(finder, &path));
        assert_int_equal(path.status, EGGS_NAV_GOAL_OFF_GRID);
        path.nearest = true;
        assert_int_equal(eggs_nav_find(finder, &path), i != 2 && i != 3);
    }
    EggsNavPath path = ask(blocked, open);
    assert_false(eggs_nav_find(finder, &path));
    assert_string_equal(eggs_nav_status_text(path.status), "the start is blocked");
    path.nearest = true;
    assert_true(eggs_nav_find(finder, &path));
    assert_near(path.points[0].x, 4.5, 0);
    path = ask(open, open);
    assert_true(eggs_nav_find(finder, &path));
    assert_int_equal(path.count, 1);
    path = ask(open, eggs_vec2(9, 2));
    path.capacity = 2;
    assert_true(eggs_nav_find(finder, &path) && path.truncated && path.count == 2);
    assert_near(path.length, 7 + sqrt(2), 1e-9);
    eggs_nav_finder_destroy(finder);
    eggs_nav_grid_destroy(grid);
}

TEST(smooth_paths_are_clear_and_no_longer) {
    EggsRandom random = eggs_random_seed(4, 0);
    double plain_total = 0;
    double smooth_total = 0;
    for (int i = 0; i < 100; i++) {
        EggsNavGrid *grid = random_grid(&random, 60, i % 4 == 0);
        EggsNavFinder *finder = eggs_nav_finder_create(grid);
        EggsVec2 start = eggs_vec2_add(random_center(grid, &random), eggs_vec2(0.3f, -0.4f));
        EggsNavPath path =
            ask(start, eggs_vec2_add(random_center(grid, &random), eggs_vec2(0, 0.2f)));
        if (eggs_nav_find(finder, &path)) {
            double plain = path.length + 0.5 + 0.2;
            path.smooth = true;
            assert_true(eggs_nav_find(finder, &path));
            assert_true(path.length <= plain + 1e-4);
            assert_memory_equal(&path.points[0], &path.start, sizeof path.start);
            assert_memory_equal(&path.points[path.count - 1], &path.goal, sizeof path.goal);
            for (int point = 1; point < path.count; point++) {
                assert_true(
                    eggs_nav_line_is_clear(grid, 0, path.points[point - 1], path.points[point]));
            }
            plain_total += plain;
            smooth_total += path.length;
        }
        eggs_nav_finder_destroy(finder);
        eggs_nav_grid_destroy(grid);
    }
    assert_true(smooth_total < 0.96 * plain_total);
}

TEST(smoothing_does_not_cut_across_a_swamp) {
    EggsNavGrid *grid = make_grid(30, 30, 0);
    EggsNavFinder *finder = eggs_nav_finder_create(grid);
    EggsNavPath path = ask(eggs_vec2(1.5f, 15.5f), eggs_vec2(28.5f, 12.5f));
    path.smooth = true;
    assert_true(eggs_nav_find(finder, &path));
    assert_int_equal(path.count, 2);
    eggs_nav_fill(grid, (EggsBox2){{10, 5}, {20, 25}}, 9);
    assert_true(eggs_nav_find(finder, &path));
    assert_true(path.count >= 4 && path.length > 32);
    eggs_nav_finder_destroy(finder);
    eggs_nav_grid_destroy(grid);
}

/* Returns a hash of which paths were answered in which tick. */
static uint64_t run_batch(int threads, bool editing) {
    enum { COUNT = 50, BUDGET = 2000 };
    EggsRandom random = eggs_random_seed(5, 0);
    EggsNavGrid *grid = make_grid(90, 90, 0);
    change_cells(grid, &random, 2500, false);
    EggsNavFinder *finder = eggs_nav_finder_create(grid);
    EggsNavBatch *batch = eggs_nav_batch_create(grid);
    EggsJobs *jobs = eggs_jobs_create(threads);
    EggsNavPath paths[COUNT];
    for (int i = 0; i < COUNT; i++) {
        paths[i] = eggs_nav_path_defaults();
        paths[i].start = random_center(grid, &random);
        paths[i].goal = random_center(grid, &random);
    }
    assert_int_equal(eggs_nav_batch_run(batch, jobs, paths, COUNT, 0), COUNT);
    uint64_t hash = EGGS_HASH_START;
    int ticks = 1;
    for (; eggs_nav_batch_run(batch, jobs, paths, COUNT, BUDGET) > 0; ticks++) {
        for (int i = 0; i < COUNT; i++) {
            hash = eggs_hash_int(hash, paths[i].status);
        }
        change_cells(grid, &random, editing ? 10 : 0, false);
        assert_true(ticks < 200);
    }
    int64_t work = 0;
    for (int i = 0; i < COUNT && !editing; i++) {
        EggsNavPath alone = paths[i];
        eggs_nav_find(finder, &alone);
        assert_int_equal(alone.status, paths[i].status);
        assert_near(alone.length, paths[i].length, 0);
        work += alone.work;
    }
    assert_true(editing || (ticks > 10 && fabs((double)work / ticks / BUDGET - 1) < 0.15));
    eggs_jobs_destroy(jobs);
    eggs_nav_batch_destroy(batch);
    eggs_nav_finder_destroy(finder);
    eggs_nav_grid_destroy(grid);
    return hash;
}

TEST(batches_keep_to_their_budget_with_any_threads) {
    assert_int_equal(run_batch(1, false), run_batch(5, false));
}

TEST(batches_finish_while_the_grid_keeps_changing) {
    assert_int_equal(run_batch(1, true), run_batch(2, true));
}
