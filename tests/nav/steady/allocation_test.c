/* This program is linked with the allocator wrapped, so that it can count the engine's calls. */
#include "nav/fixture.h"

static _Atomic int allocations;

/* NOLINTBEGIN: the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    allocations++;
    return __real_realloc(memory, size);
}
/* NOLINTEND */

TEST(queries_edits_fields_and_steering_allocate_nothing) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsNavGrid *grid = make_grid(100, 100, 0.5f);
    EggsNavObstacle door = eggs_nav_add_obstacle(grid, (EggsVec2[]){{50, 0}, {50, 100}}, 2, NULL);
    EggsNavFinder *finder = eggs_nav_finder_create(grid);
    EggsNavBatch *batch = eggs_nav_batch_create(grid);
    EggsFlow *flow = eggs_flow_create(grid, 0);
    EggsCrowd *crowd = make_crowd();
    EggsAgent agent = add_agent(crowd, eggs_vec2(5, 5), 0.5f);
    agent.steering = EGGS_STEER_FLOW;
    agent.flow = flow;
    int before = allocations;
    assert_true(before > 0);
    for (int tick = 0; tick < 60; tick++) {
        change_cells(grid, &random, 80, tick > 30);
        eggs_nav_enable_obstacle(grid, door, tick % 2);
        EggsNavPath path = eggs_nav_path_defaults();
        path.start = random_center(grid, &random);
        path.goal = random_center(grid, &random);
        path.nearest = path.smooth = true;
        eggs_nav_batch_run(batch, NULL, &path, 1, 5000);
        assert_true(eggs_nav_find(finder, &path));
        eggs_flow_set_goals(flow, &path.goal, 1);
        eggs_flow_update(flow, 3000);
        eggs_steer(crowd, NULL, &agent, 1, EGGS_TICK_SECONDS);
    }
    assert_int_equal(allocations, before);
    eggs_crowd_destroy(crowd);
    eggs_flow_destroy(flow);
    eggs_nav_batch_destroy(batch);
    eggs_nav_finder_destroy(finder);
    eggs_nav_grid_destroy(grid);
}
