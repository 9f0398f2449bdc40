#include "nav/finder.h"

#include "core/check.h"
#include "nav/regions.h"

EggsNavPath eggs_nav_path_defaults(void) {
    return (EggsNavPath){EGGS_FROM_DEFAULTS};
}

EggsNavFinder *eggs_nav_finder_create(EggsNavGrid *grid) {
    EggsNavFinder *finder = EGGS_NEW(EggsNavFinder, 1);
    eggs_nav_search_init(&finder->search, grid);
    return finder;
}

void eggs_nav_finder_destroy(EggsNavFinder *finder) {
    if (finder) {
        eggs_nav_search_free(&finder->search);
        eggs_free(finder);
    }
}

static bool has_way(EggsNavStatus status) {
    return status == EGGS_NAV_FOUND || status == EGGS_NAV_FOUND_NEAREST;
}

static EggsNavStatus begin(EggsNavSearch *search, const EggsNavPath *path) {
    const EggsNavGrid *grid = search->grid;
    const EggsNavRegions *regions = grid->layers[path->size].regions;
    EggsNavCell start = eggs_nav_cell_at(grid, path->start);
    EggsNavCell goal = eggs_nav_cell_at(grid, path->goal);
    float reach = path->nearest ? eggs_nav_snap_reach(grid, path->size) : 0;
    search->work = 1;
    if (!eggs_nav_snap(grid, path->size, path->start, reach, &start)) {
        return eggs_nav_holds(grid, start) ? EGGS_NAV_START_BLOCKED : EGGS_NAV_START_OFF_GRID;
    }
    int region = eggs_nav_region_at(regions, start);
    int goal_region = eggs_nav_region_at(regions, goal);
    if (goal_region == region) {
        eggs_nav_search_begin(search, path->size, start, goal);
        return EGGS_NAV_FOUND;
    }
    if (path->nearest && isfinite(path->goal.x) && isfinite(path->goal.y)) {
        goal = eggs_nav_region_nearest(regions, region, path->goal, &search->work);
        eggs_nav_search_begin(search, path->size, start, goal);
        return EGGS_NAV_FOUND_NEAREST;
    }
    if (goal_region != EGGS_NAV_NO_REGION) {
        return EGGS_NAV_UNREACHABLE;
    }
    return eggs_nav_holds(grid, goal) ? EGGS_NAV_GOAL_BLOCKED : EGGS_NAV_GOAL_OFF_GRID;
}

void eggs_nav_finder_prepare(const EggsNavFinder *finder, const EggsNavPath *path) {
    EGGS_CHECK_DEFAULTS(path);
    eggs_nav_regions_settle(eggs_nav_layer(finder->search.grid, path->size)->regions);
}

void eggs_nav_finder_begin(EggsNavFinder *finder, const EggsNavPath *path) {
    finder->outcome = begin(&finder->search, path);
}

bool eggs_nav_finder_continue(EggsNavFinder *finder, EggsNavPath *path, int64_t work_limit) {
    if (has_way(finder->outcome) && !eggs_nav_search_run(&finder->search, work_limit)) {
        return false;
    }
    path->status = finder->outcome;
    path->count = 0;
    path->truncated = false;
    path->length = 0;
    path->cost = 0;
    if (has_way(finder->outcome)) {
        eggs_nav_search_trace(&finder->search, path);
    }
    path->work = finder->search.work;
    return true;
}

bool eggs_nav_find(EggsNavFinder *finder, EggsNavPath *path) {
    eggs_nav_finder_prepare(finder, path);
    eggs_nav_finder_begin(finder, path);
    eggs_nav_finder_continue(finder, path, EGGS_NAV_NO_BUDGET);
    return has_way(path->status);
}

const char *eggs_nav_status_text(EggsNavStatus status) {
    static const char *const texts[] = {"pending",
                                        "found",
                                        "found to the nearest cell",
                                        "the goal cannot be reached",
                                        "the start is blocked",
                                        "the goal is blocked",
                                        "the start is off the grid",
                                        "the goal is off the grid"};
    EGGS_CHECK((unsigned)status <= EGGS_NAV_GOAL_OFF_GRID, "there is no such status");
    return texts[status];
}
