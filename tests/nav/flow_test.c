#include "fixture.h"

/* Follows the field in small steps, and checks that it comes to a goal through open cells. */
static void follow(const EggsNavGrid *grid, const EggsFlow *flow, EggsVec2 at) {
    for (int steps = 0; eggs_flow_sample(flow, at).distance > 1.5f; steps++) {
        at = eggs_vec2_add_scaled(at, eggs_flow_sample(flow, at).direction, 0.2f);
        assert_true(steps < 20000);
        assert_true(eggs_flow_sample(flow, at).goal >= 0);
        EggsVec2 open;
        assert_true(eggs_nav_nearest_open(grid, 0, at, 0.85f, &open));
    }
}

static void check_field(const EggsNavGrid *grid, const EggsFlow *flow, const EggsNavCell *goals,
                        int count) {
    const double *costs = dijkstra(grid, goals, count);
    const double *from_first = dijkstra(grid, goals, 1);
    EggsNavCell extent = eggs_nav_grid_extent(grid);
    for (int i = 0; i < extent.x * extent.y; i++) {
        EggsNavCell cell = {i % extent.x, i / extent.x};
        EggsFlowSample sample = eggs_flow_sample(flow, eggs_nav_cell_center(grid, cell));
        if (costs[i] < INFINITY) {
            assert_near(sample.distance, costs[i], 1e-4 * costs[i]);
            assert_near(eggs_vec2_length(sample.direction), costs[i] > 0, 1e-5);
            assert_true(sample.goal != 0 || from_first[i] <= costs[i] * 1.0002);
        } else if (eggs_nav_is_open(grid, 0, cell)) {
            assert_true(sample.distance == INFINITY && sample.goal == -1);
        }
        if (costs[i] < INFINITY && i % 37 == 0) {
            follow(grid, flow, eggs_nav_cell_center(grid, cell));
        }
    }
}

TEST(fields_match_dijkstra_before_and_after_changes) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int i = 0; i < 60; i++) {
        EggsNavGrid *grid = random_grid(&random, 50, i % 2);
        EggsFlow *flow = eggs_flow_create(grid, 0);
        for (int round = 0; round < 3; round++) {
            EggsNavCell cells[4] = {{-1, -1}};
            EggsVec2 goals[4];
            int count = 0;
            for (int tries = eggs_random_int(&random, 1, 4); tries > 0; tries--) {
                EggsNavCell cell = random_cell(grid, &random);
                if (eggs_nav_is_open(grid, 0, cell)) {
                    cells[count] = cell;
                    goals[count++] = eggs_nav_cell_center(grid, cell);
                }
            }
            eggs_flow_set_goals(flow, goals, count);
            while (!eggs_flow_update(flow, 100)) {
            }
            check_field(grid, flow, cells, count);
            /* This leaves a refresh half done for the next round. */
            change_cells(grid, &random, 20, i % 2);
            eggs_flow_update(flow, 30);
        }
        eggs_flow_destroy(flow);
        eggs_nav_grid_destroy(grid);
    }
}

TEST(open_ground_leads_straight_to_the_goal) {
    EggsNavGrid *grid = make_grid(81, 81, 0);
    EggsFlow *flow = eggs_flow_create(grid, 0);
    EggsVec2 goal = {40.5f, 40.5f};
    eggs_flow_set_goals(flow, &goal, 1);
    assert_true(eggs_flow_update(flow, EGGS_NAV_NO_BUDGET));
    for (int degrees = 0; degrees < 360; degrees++) {
        EggsVec2 out = eggs_heading_direction((float)degrees * EGGS_DEGREES);
        EggsVec2 way = eggs_flow_sample(flow, eggs_vec2_add_scaled(goal, out, 30)).direction;
        assert_true(-eggs_vec2_dot(way, out) > cosf(5 * EGGS_DEGREES));
    }
    eggs_flow_destroy(flow);
    eggs_nav_grid_destroy(grid);
}

TEST(a_refresh_costs_the_cells_of_its_areas_and_shows_when_whole) {
    EggsNavGrid *grid = make_grid(300, 300, 0);
    EggsFlow *flow = eggs_flow_create(grid, 0);
    const EggsBox2 areas[] = {{{0, 0}, {10, 10}}, {{10, 0}, {20, 10}}, {{900, 0}, {990, 9}}};
    const EggsVec2 probe = {19.5f, 0.5f};
    eggs_flow_set_areas(flow, areas, EGGS_COUNT(areas));
    eggs_flow_set_goals(flow, (EggsVec2[]){{0.5f, 0.5f}, {NAN, 0}, {50, 50}}, 3);
    assert_false(eggs_flow_update(flow, 199));
    assert_int_equal(eggs_flow_sample(flow, probe).goal, -1);
    assert_true(eggs_flow_update(flow, 50));
    assert_near(eggs_flow_sample(flow, probe).distance, 19, 1e-5);
    assert_int_equal(eggs_flow_sample(flow, eggs_vec2(20.5f, 0.5f)).goal, -1);

    eggs_flow_set_areas(flow, areas, EGGS_COUNT(areas));
    eggs_flow_set_goals(flow, (EggsVec2[]){{0.9f, 0.1f}, {NAN, 0}, {50, 50}}, 3);
    assert_true(eggs_flow_update(flow, 0));
    eggs_flow_set_areas(flow, &areas[1], 1);
    eggs_flow_set_goals(flow, (EggsVec2[]){{12.5f, 0.5f}}, 1);
    assert_false(eggs_flow_update(flow, 50));
    assert_near(eggs_flow_sample(flow, probe).distance, 19, 1e-5);
    assert_true(eggs_flow_update(flow, 100));
    assert_near(eggs_flow_sample(flow, probe).distance, 7, 1e-5);
    assert_int_equal(eggs_flow_sample(flow, eggs_vec2(5, 5)).goal, -1);
    eggs_flow_destroy(flow);
    eggs_nav_grid_destroy(grid);
}
