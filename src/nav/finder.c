/* Answers questions about paths, one at a time or in batches. A batch is dealt to a fixed number of
 * lanes, each with its own search and share of the budget, so threads cannot change what is done.
 */
#include "core/check.h"
#include "nav/regions.h"
#include "nav/search.h"

enum {
    LANE_COUNT = 8,
    NO_PATH = -1,
    /* An edit makes a search start again. After this many it ignores the budget, so that a grid
     * that changes every tick cannot starve it. */
    MOST_RESTARTS = 3
};

typedef struct Lane {
    EggsNavSearch search;
    EggsNavStatus outcome; /* what the search under way will report */
    int next;              /* the path whose turn it is */
    int paused;            /* the path whose search was cut short, or NO_PATH */
    EggsNavPath question;  /* what that path asked */
    uint64_t revision;
    int restarts;
    int64_t budget;
} Lane;

struct EggsNavFinder {
    EggsNavGrid *grid;
    Lane lanes[LANE_COUNT];
    Lane single;
    EggsNavPath *paths; /* of the batch under way */
    int path_count;
};

EggsNavPath eggs_nav_path_defaults(void) {
    return (EggsNavPath){EGGS_FROM_DEFAULTS};
}

EggsNavFinder *eggs_nav_finder_create(EggsNavGrid *grid) {
    EggsNavFinder *finder = EGGS_NEW(EggsNavFinder, 1);
    finder->grid = grid;
    eggs_nav_search_init(&finder->single.search, grid);
    for (int i = 0; i < LANE_COUNT; i++) {
        finder->lanes[i] = (Lane){.next = i, .paused = NO_PATH};
        eggs_nav_search_init(&finder->lanes[i].search, grid);
    }
    return finder;
}

void eggs_nav_finder_destroy(EggsNavFinder *finder) {
    if (!finder) {
        return;
    }
    for (int i = 0; i < LANE_COUNT; i++) {
        eggs_nav_search_free(&finder->lanes[i].search);
    }
    eggs_nav_search_free(&finder->single.search);
    eggs_free(finder);
}

static bool has_way(EggsNavStatus status) {
    return status == EGGS_NAV_FOUND || status == EGGS_NAV_FOUND_NEAREST;
}

/* Settles from the regions what the answer will be, and begins the search if one is needed. */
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

/* Goes on with the lane's search, and returns whether the path is answered. */
static bool finish(Lane *lane, EggsNavPath *path, int64_t work_limit) {
    if (has_way(lane->outcome) && !eggs_nav_search_run(&lane->search, work_limit)) {
        return false;
    }
    path->status = lane->outcome;
    path->count = 0;
    path->truncated = false;
    path->length = 0;
    path->cost = 0;
    if (has_way(lane->outcome)) {
        eggs_nav_search_trace(&lane->search, path);
    }
    path->work = lane->search.work;
    return true;
}

static void prepare(EggsNavFinder *finder, const EggsNavPath *path) {
    EGGS_CHECK_DEFAULTS(path);
    eggs_nav_regions_settle(eggs_nav_layer(finder->grid, path->size)->regions);
}

bool eggs_nav_find(EggsNavFinder *finder, EggsNavPath *path) {
    prepare(finder, path);
    finder->single.outcome = begin(&finder->single.search, path);
    finish(&finder->single, path, EGGS_NAV_NO_BUDGET);
    return has_way(path->status);
}

static bool same_question(const EggsNavPath *a, const EggsNavPath *b) {
    return a->start.x == b->start.x && a->start.y == b->start.y && a->goal.x == b->goal.x &&
           a->goal.y == b->goal.y && a->size == b->size && a->nearest == b->nearest;
}

/* Spends from the lane's budget on one path, and returns whether it is answered. */
static bool work_on(EggsNavFinder *finder, Lane *lane, int index) {
    EggsNavPath *path = &finder->paths[index];
    bool resumes = lane->paused == index && lane->revision == finder->grid->revision &&
                   same_question(path, &lane->question);
    int64_t spent_before = resumes ? lane->search.work : 0;
    if (!resumes) {
        lane->restarts = lane->paused == index ? lane->restarts + 1 : 0;
        lane->outcome = begin(&lane->search, path);
        lane->question = *path;
        lane->revision = finder->grid->revision;
    }
    bool unlimited = lane->restarts >= MOST_RESTARTS || lane->budget > INT64_MAX - spent_before;
    bool answered =
        finish(lane, path, unlimited ? EGGS_NAV_NO_BUDGET : spent_before + lane->budget);
    lane->budget -= lane->search.work - spent_before;
    lane->paused = answered ? NO_PATH : index;
    return answered;
}

static void run_lanes(void *user, int begin_lane, int end_lane, int thread) {
    (void)thread;
    EggsNavFinder *finder = user;
    for (int first = begin_lane; first < end_lane; first++) {
        Lane *lane = &finder->lanes[first];
        for (int turn = first; turn < finder->path_count && lane->budget > 0; turn += LANE_COUNT) {
            lane->next = lane->next < finder->path_count ? lane->next : first;
            if (finder->paths[lane->next].status != EGGS_NAV_PENDING) {
                lane->paused = NO_PATH;
            } else if (!work_on(finder, lane, lane->next)) {
                break;
            }
            lane->next += LANE_COUNT;
        }
    }
}

int eggs_nav_find_many(EggsNavFinder *finder, EggsJobs *jobs, EggsNavPath *paths, int count,
                       int64_t budget) {
    unsigned busy = 0;
    for (int i = 0; i < count; i++) {
        if (paths[i].status == EGGS_NAV_PENDING) {
            prepare(finder, &paths[i]);
            busy |= 1u << i % LANE_COUNT;
        }
    }
    if (busy == 0) {
        return 0;
    }
    int64_t share = budget > 0 ? (budget - 1) / __builtin_popcount(busy) + 1 : 0;
    for (int i = 0; i < LANE_COUNT; i++) {
        finder->lanes[i].budget = share;
    }
    finder->paths = paths;
    finder->path_count = count;
    eggs_jobs_for(jobs, LANE_COUNT, 1, run_lanes, finder);
    int pending = 0;
    for (int i = 0; i < count; i++) {
        pending += paths[i].status == EGGS_NAV_PENDING;
    }
    return pending;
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
