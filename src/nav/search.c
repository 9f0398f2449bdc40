/* A*: the queue and the loop. A cheaper way to a cell queues it again, and the older key is skipped
 * when it comes up. */
#include "nav/search.h"

void eggs_nav_search_init(EggsNavSearch *search, const EggsNavGrid *grid) {
    *search = (EggsNavSearch){grid, .capacity = grid->total + grid->total / 4};
    search->nodes = EGGS_NEW(EggsNavNode, grid->total);
    search->queue = EGGS_NEW(uint64_t, search->capacity + 2);
}

void eggs_nav_search_free(EggsNavSearch *search) {
    eggs_free(search->queue);
    eggs_free(search->nodes);
}

void eggs_nav_search_begin(EggsNavSearch *search, int size, EggsNavCell start, EggsNavCell goal) {
    if (++search->stamp == 0) {
        memset(search->nodes, 0, (size_t)search->grid->total * sizeof *search->nodes);
        search->stamp = 1;
    }
    search->layer = &search->grid->layers[size];
    search->start = eggs_nav_index(search->grid, start);
    search->goal = eggs_nav_index(search->grid, goal);
    search->goal_cell = goal;
    search->queued = 0;
    eggs_nav_search_offer(search, start, 0, (uint32_t)search->start);
}

void eggs_nav_search_compact(EggsNavSearch *search) {
    int kept = 0;
    for (int i = 1; i <= search->queued; i++) {
        uint64_t key = search->queue[i];
        int index = (int)(key & EGGS_NAV_INDEX_MASK);
        EggsNavCell cell = eggs_nav_cell_of(search->grid, index);
        if (key == eggs_nav_key(search, cell, index, search->nodes[index].cost)) {
            eggs_nav_queue_raise(search->queue, ++kept, key);
        }
    }
    search->queued = kept;
}

/* Sinks the hole all the way and then raises the last key into it, which takes fewer branches that
 * are hard to predict than stopping on the way down. */
static int take_best(EggsNavSearch *search) {
    uint64_t *queue = search->queue;
    uint64_t best = queue[1];
    int size = --search->queued;
    int hole = 1;
    for (int child = 2; child <= size; child = 2 * hole) {
        child += queue[child + 1] < queue[child];
        queue[hole] = queue[child];
        hole = child;
    }
    eggs_nav_queue_raise(queue, hole, queue[size + 1]);
    return (int)(best & EGGS_NAV_INDEX_MASK);
}

bool eggs_nav_search_run(EggsNavSearch *search, int64_t work_limit) {
    bool uniform = search->grid->costly_cells == 0;
    while (search->work < work_limit) {
        int index = take_best(search);
        if (index == search->goal) {
            return true;
        }
        if (search->nodes[index].link & EGGS_NAV_CLOSED) {
            continue;
        }
        search->nodes[index].link |= EGGS_NAV_CLOSED;
        if (uniform) {
            eggs_nav_expand_jumps(search, index);
        } else {
            eggs_nav_expand_steps(search, index);
        }
    }
    return false;
}

/* A step costs its length times the mean of the two cells' costs. */
void eggs_nav_expand_steps(EggsNavSearch *search, int index) {
    const EggsNavGrid *grid = search->grid;
    EggsNavCell cell = eggs_nav_cell_of(grid, index);
    for (unsigned moves = search->layer->moves[index]; moves; moves &= moves - 1) {
        int direction = __builtin_ctz(moves);
        int length =
            direction < EGGS_NAV_STRAIGHTS ? EGGS_NAV_STRAIGHT_COST : EGGS_NAV_DIAGONAL_COST;
        int step = length / 2 * (grid->costs[index] + grid->costs[index + grid->steps[direction]]);
        EggsNavCell next = {cell.x + eggs_nav_step_x[direction],
                            cell.y + eggs_nav_step_y[direction]};
        eggs_nav_search_offer(search, next, search->nodes[index].cost + (uint64_t)step,
                              (uint32_t)index);
    }
    search->work += EGGS_NAV_DIRECTIONS;
}
