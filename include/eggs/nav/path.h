/* Cheapest eight-way paths that cut no corners. Searching allocates nothing.
 *
 *     EggsVec2 points[64];
 *     EggsNavPath path = eggs_nav_path_defaults();
 *     path.start = here;
 *     path.goal = there;
 *     path.points = points;
 *     path.capacity = EGGS_COUNT(points);
 *     if (eggs_nav_find(finder, &path)) ... */
#ifndef EGGS_NAV_PATH_H
#define EGGS_NAV_PATH_H

#include "eggs/core/jobs.h"
#include "eggs/nav/grid.h"

EGGS_BEGIN_C

#define EGGS_NAV_NO_BUDGET INT64_MAX

typedef enum EggsNavStatus {
    EGGS_NAV_PENDING,       /* not answered yet */
    EGGS_NAV_FOUND,         /* it leads to the goal */
    EGGS_NAV_FOUND_NEAREST, /* it leads to the reachable cell nearest to the goal */
    EGGS_NAV_UNREACHABLE,
    EGGS_NAV_START_BLOCKED,
    EGGS_NAV_GOAL_BLOCKED,
    EGGS_NAV_START_OFF_GRID,
    EGGS_NAV_GOAL_OFF_GRID
} EggsNavStatus;

/* A question and its answer. */
typedef struct EggsNavPath {
    uint32_t from_defaults;
    EggsVec2 start, goal;
    int size; /* of the agent; 0 */
    /* Makes do: a start that is blocked, as that of a body against a wall can be, steps to an open
     * cell close by, and a goal that cannot be reached becomes the nearest cell that can. False. */
    bool nearest;
    /* Leaves out the turns that a straight walk can skip, and starts and ends at the very points
     * that were asked for. Otherwise every point is a cell's centre. False. */
    bool smooth;
    EggsVec2 *points; /* the caller's room for the start, the turns and the end; may be NULL */
    int capacity;

    EggsNavStatus status;
    int count;      /* points written */
    bool truncated; /* there were more than `capacity`: ask again from the last */
    double length;  /* metres, of the whole path */
    double cost;    /* metres times the cells' costs, before smoothing */
    int64_t work;   /* what the answer took, in the units of a budget */
} EggsNavPath;

/* The memory that one search needs, and that several at once do. The grid must outlive them. */
typedef struct EggsNavFinder EggsNavFinder;
typedef struct EggsNavBatch EggsNavBatch;

EggsNavPath eggs_nav_path_defaults(void);

EggsNavFinder *eggs_nav_finder_create(EggsNavGrid *grid);
void eggs_nav_finder_destroy(EggsNavFinder *finder);

/* Answers now, whatever the status was. Returns whether there is a path to follow. */
bool eggs_nav_find(EggsNavFinder *finder, EggsNavPath *path);

EggsNavBatch *eggs_nav_batch_create(EggsNavGrid *grid);
void eggs_nav_batch_destroy(EggsNavBatch *batch);

/* Works on the paths that are EGGS_NAV_PENDING, on worker threads, until about `budget` units of
 * work are spent, and returns how many are still pending. A unit is about one cell or one run of
 * cells looked at. Pass the same array each tick: a search that was cut short goes on where it
 * stopped, and paths take turns. Which are answered when does not depend on the threads. */
int eggs_nav_batch_run(EggsNavBatch *batch, EggsJobs *jobs, EggsNavPath *paths, int count,
                       int64_t budget);

/* "found", "the goal is blocked" and so on. */
const char *eggs_nav_status_text(EggsNavStatus status);

EGGS_END_C

#endif
