/* One search from a cell to another in the same region. It can be stopped and resumed. */
#ifndef EGGS_NAV_SEARCH_H
#define EGGS_NAV_SEARCH_H

#include "eggs/nav/path.h"
#include "nav/grid.h"

#include <stdlib.h>

/* Costs are whole numbers, so that sums are exact. The ratio is within 5e-8 of the root of two. */
enum { EGGS_NAV_STRAIGHT_COST = 2 * 2378, EGGS_NAV_DIAGONAL_COST = 2 * 3363 };

/* The queue holds keys: an estimate of the whole path's cost above a cell's index. */
enum { EGGS_NAV_INDEX_BITS = 24, EGGS_NAV_INDEX_MASK = (1 << EGGS_NAV_INDEX_BITS) - 1 };
#define EGGS_NAV_MOST_ESTIMATE ((UINT64_MAX >> EGGS_NAV_INDEX_BITS) - 1)

/* A node's link holds its parent's index and, above that, these. */
enum { EGGS_NAV_ARRIVAL_SHIFT = EGGS_NAV_INDEX_BITS, EGGS_NAV_CLOSED = 1 << 30 };

typedef struct EggsNavNode {
    uint64_t cost;
    uint32_t link;
    uint32_t stamp; /* the search that wrote it, so that nothing needs clearing */
} EggsNavNode;

typedef struct EggsNavSearch {
    const EggsNavGrid *grid;
    const EggsNavLayer *layer;
    EggsNavNode *nodes;
    uint64_t *queue; /* a binary heap from element 1 */
    int queued, capacity;
    uint32_t stamp;
    int start, goal;
    EggsNavCell goal_cell;
    int64_t work;
} EggsNavSearch;

void eggs_nav_search_init(EggsNavSearch *search, const EggsNavGrid *grid);
void eggs_nav_search_free(EggsNavSearch *search);

void eggs_nav_search_begin(EggsNavSearch *search, int size, EggsNavCell start, EggsNavCell goal);

/* Searches until the goal is reached, and then returns true, or until `work` comes to the limit. */
bool eggs_nav_search_run(EggsNavSearch *search, int64_t work_limit);

/* The two ways to go on from a node. */
void eggs_nav_expand_jumps(EggsNavSearch *search, int index);
void eggs_nav_expand_steps(EggsNavSearch *search, int index);

/* Makes room in a full queue. */
void eggs_nav_search_compact(EggsNavSearch *search);

/* Writes a finished search's points, length and cost into a path whose status is set. */
void eggs_nav_search_trace(EggsNavSearch *search, EggsNavPath *path);

static inline uint64_t eggs_nav_key(const EggsNavSearch *search, EggsNavCell cell, int index,
                                    uint64_t cost) {
    int across = abs(cell.x - search->goal_cell.x);
    int down = abs(cell.y - search->goal_cell.y);
    int remaining =
        eggs_nav_most(across, down) * EGGS_NAV_STRAIGHT_COST +
        eggs_nav_least(across, down) * (EGGS_NAV_DIAGONAL_COST - EGGS_NAV_STRAIGHT_COST);
    uint64_t estimate = cost + (uint64_t)remaining;
    estimate = estimate < EGGS_NAV_MOST_ESTIMATE ? estimate : EGGS_NAV_MOST_ESTIMATE;
    return estimate << EGGS_NAV_INDEX_BITS | (uint64_t)index;
}

/* Puts a key into the heap at a hole, or above it if it belongs there. */
static inline void eggs_nav_queue_raise(uint64_t *queue, int hole, uint64_t key) {
    for (; queue[hole >> 1] > key; hole >>= 1) {
        queue[hole] = queue[hole >> 1];
    }
    queue[hole] = key;
}

/* Queues a cell, unless a way to it is known that costs no more. */
static inline void eggs_nav_search_offer(EggsNavSearch *search, EggsNavCell cell, uint64_t cost,
                                         uint32_t link) {
    int index = eggs_nav_index(search->grid, cell);
    EggsNavNode *node = &search->nodes[index];
    if (node->stamp == search->stamp && node->cost <= cost) {
        return;
    }
    if (search->queued == search->capacity) {
        eggs_nav_search_compact(search);
    }
    *node = (EggsNavNode){cost, link, search->stamp};
    eggs_nav_queue_raise(search->queue, ++search->queued, eggs_nav_key(search, cell, index, cost));
}

#endif
