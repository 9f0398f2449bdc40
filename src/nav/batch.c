/* A batch of questions is dealt to a fixed number of lanes, each with its own finder and share of
 * the budget, so threads cannot change what is done. */
#include "nav/finder.h"

enum {
    LANE_COUNT = 8,
    NO_PATH = -1,
    /* An edit makes a search start again. After this many it ignores the budget, so that a grid
     * that changes every tick cannot starve it. */
    MOST_RESTARTS = 3
};

typedef struct Lane {
    EggsNavFinder *finder;
    int next;             /* the path whose turn it is */
    int paused;           /* the path whose search was cut short, or NO_PATH */
    EggsNavPath question; /* what that path asked */
    uint64_t revision;
    int restarts;
    int64_t budget;
} Lane;

struct EggsNavBatch {
    const EggsNavGrid *grid;
    Lane lanes[LANE_COUNT];
    EggsNavPath *paths; /* of the run under way */
    int path_count;
};

EggsNavBatch *eggs_nav_batch_create(EggsNavGrid *grid) {
    EggsNavBatch *batch = EGGS_NEW(EggsNavBatch, 1);
    batch->grid = grid;
    for (int i = 0; i < LANE_COUNT; i++) {
        batch->lanes[i] = (Lane){eggs_nav_finder_create(grid), .next = i, .paused = NO_PATH};
    }
    return batch;
}

void eggs_nav_batch_destroy(EggsNavBatch *batch) {
    for (int i = 0; batch && i < LANE_COUNT; i++) {
        eggs_nav_finder_destroy(batch->lanes[i].finder);
    }
    eggs_free(batch);
}

static bool same_question(const EggsNavPath *a, const EggsNavPath *b) {
    return a->start.x == b->start.x && a->start.y == b->start.y && a->goal.x == b->goal.x &&
           a->goal.y == b->goal.y && a->size == b->size && a->nearest == b->nearest;
}

/* Spends from the lane's budget on one path, and returns whether it is answered. */
static bool work_on(EggsNavBatch *batch, Lane *lane, int index) {
    EggsNavPath *path = &batch->paths[index];
    bool resumes = lane->paused == index && lane->revision == batch->grid->revision &&
                   same_question(path, &lane->question);
    int64_t spent_before = resumes ? lane->finder->search.work : 0;
    if (!resumes) {
        lane->restarts = lane->paused == index ? lane->restarts + 1 : 0;
        eggs_nav_finder_begin(lane->finder, path);
        lane->question = *path;
        lane->revision = batch->grid->revision;
    }
    bool unlimited = lane->restarts >= MOST_RESTARTS || lane->budget > INT64_MAX - spent_before;
    bool answered = eggs_nav_finder_continue(
        lane->finder, path, unlimited ? EGGS_NAV_NO_BUDGET : spent_before + lane->budget);
    lane->budget -= lane->finder->search.work - spent_before;
    lane->paused = answered ? NO_PATH : index;
    return answered;
}

static void run_lanes(void *user, int begin_lane, int end_lane, int thread) {
    (void)thread;
    EggsNavBatch *batch = user;
    for (int first = begin_lane; first < end_lane; first++) {
        Lane *lane = &batch->lanes[first];
        for (int turn = first; turn < batch->path_count && lane->budget > 0; turn += LANE_COUNT) {
            lane->next = lane->next < batch->path_count ? lane->next : first;
            if (batch->paths[lane->next].status != EGGS_NAV_PENDING) {
                lane->paused = NO_PATH;
            } else if (!work_on(batch, lane, lane->next)) {
                break;
            }
            lane->next += LANE_COUNT;
        }
    }
}

int eggs_nav_batch_run(EggsNavBatch *batch, EggsJobs *jobs, EggsNavPath *paths, int count,
                       int64_t budget) {
    unsigned busy = 0;
    for (int i = 0; i < count; i++) {
        if (paths[i].status == EGGS_NAV_PENDING) {
            eggs_nav_finder_prepare(batch->lanes[0].finder, &paths[i]);
            busy |= 1u << i % LANE_COUNT;
        }
    }
    if (busy == 0) {
        return 0;
    }
    int64_t share = budget > 0 ? (budget - 1) / __builtin_popcount(busy) + 1 : 0;
    for (int i = 0; i < LANE_COUNT; i++) {
        batch->lanes[i].budget = share;
    }
    batch->paths = paths;
    batch->path_count = count;
    eggs_jobs_for(jobs, LANE_COUNT, 1, run_lanes, batch);
    int pending = 0;
    for (int i = 0; i < count; i++) {
        pending += paths[i].status == EGGS_NAV_PENDING;
    }
    return pending;
}
