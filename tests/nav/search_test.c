/* What ordinary use reaches too seldom to test from outside. */
#include "fixture.h"
#include "nav/finder.h"

TEST(compacting_the_queue_and_running_out_of_stamps_change_no_answer) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int round = 0; round < 40; round++) {
        EggsNavGrid *grid = random_grid(&random, 30, round % 2);
        EggsNavFinder *finder = eggs_nav_finder_create(grid);
        EggsNavPath path = eggs_nav_path_defaults();
        path.start = random_center(grid, &random);
        path.goal = random_center(grid, &random);
        eggs_nav_find(finder, &path);
        EggsNavPath again = path;
        finder->search.stamp = UINT32_MAX;
        eggs_nav_finder_begin(finder, &again);
        while (!eggs_nav_finder_continue(finder, &again, finder->search.work + 1)) {
            eggs_nav_search_compact(&finder->search);
        }
        assert_int_equal(again.status, path.status);
        assert_near(again.cost, path.cost, 0);
        eggs_nav_finder_destroy(finder);
        eggs_nav_grid_destroy(grid);
    }
}
