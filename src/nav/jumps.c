/* Jump point search, for grids whose open cells all cost the same. Among equally short paths it
 * follows only those that go diagonally first, and these turn only beside the corners of walls.
 * Straight runs are read from the bit planes, 56 cells at a time. A diagonal run queues what its
 * straight runs find and never its own cells, so a node lies a diagonal run and then a straight run
 * from its parent. */
#include "nav/search.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { RUN_BITS = 56 };

/* The node that is being expanded. */
typedef struct Origin {
    EggsNavCell cell;
    uint64_t cost;
    uint32_t index;
} Origin;

/* At least RUN_BITS + 1 bits, from this one on. */
ALWAYS_INLINE uint64_t read_bits(const uint8_t *bits, int bit) {
    uint64_t word;
    memcpy(&word, bits + (bit >> 3), sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word >> (bit & 7);
}

/* The steps from an open cell's bit to the next corner or the goal, or -1 if a wall comes first. */
ALWAYS_INLINE int run_length(const EggsNavPlane *plane, int bit, int goal_bit) {
    int steps = 1;
    uint64_t corners = read_bits(plane->corners, bit + steps);
    uint64_t stops = read_bits(plane->walls, bit + steps) | corners;
    while (__builtin_expect(stops == 0, 0)) {
        steps += RUN_BITS;
        corners = read_bits(plane->corners, bit + steps);
        stops = read_bits(plane->walls, bit + steps) | corners;
    }
    int passed = __builtin_ctzll(stops);
    steps += passed;
    if (__builtin_expect((unsigned)(goal_bit - bit) <= (unsigned)steps, 0)) {
        return goal_bit - bit;
    }
    return corners >> passed & 1 ? steps : -1;
}

ALWAYS_INLINE void offer_run(EggsNavSearch *search, const Origin *from, int direction, int steps) {
    EggsNavCell cell = {from->cell.x + steps * eggs_nav_step_x[direction],
                        from->cell.y + steps * eggs_nav_step_y[direction]};
    eggs_nav_search_offer(search, cell, from->cost + (uint64_t)steps * EGGS_NAV_STRAIGHT_COST,
                          from->index | (uint32_t)direction << EGGS_NAV_ARRIVAL_SHIFT);
}

ALWAYS_INLINE void run_straight(EggsNavSearch *search, const Origin *from, int direction) {
    const EggsNavPlane *plane = &search->layer->planes[direction];
    int steps =
        run_length(plane, eggs_nav_bit(plane, from->cell), eggs_nav_bit(plane, search->goal_cell));
    if (steps >= 0) {
        offer_run(search, from, direction, steps);
    }
    search->work++;
}

/* Along the diagonal between `left` and the next direction clockwise. */
ALWAYS_INLINE void run_diagonal(EggsNavSearch *search, Origin from, int left) {
    int right = (left + 1) % EGGS_NAV_STRAIGHTS;
    int diagonal = EGGS_NAV_STRAIGHTS + left;
    EggsNavCell step = {eggs_nav_step_x[diagonal], eggs_nav_step_y[diagonal]};
    const EggsNavPlane left_plane = search->layer->planes[left];
    const EggsNavPlane right_plane = search->layer->planes[right];
    int left_goal = eggs_nav_bit(&left_plane, search->goal_cell);
    int right_goal = eggs_nav_bit(&right_plane, search->goal_cell);
    int left_bit = eggs_nav_bit(&left_plane, from.cell);
    int right_bit = eggs_nav_bit(&right_plane, from.cell);
    int left_stride = step.x * left_plane.per_x + step.y * left_plane.per_y;
    int right_stride = step.x * right_plane.per_x + step.y * right_plane.per_y;
    const uint8_t *moves = &search->layer->moves[from.index];
    int stride = search->grid->steps[diagonal];
    int runs = 0;
    for (; *moves >> diagonal & 1; moves += stride) {
        from.cell.x += step.x;
        from.cell.y += step.y;
        from.cost += EGGS_NAV_DIAGONAL_COST;
        left_bit += left_stride;
        right_bit += right_stride;
        int steps = run_length(&left_plane, left_bit, left_goal);
        if (steps >= 0) {
            offer_run(search, &from, left, steps);
        }
        steps = run_length(&right_plane, right_bit, right_goal);
        if (steps >= 0) {
            offer_run(search, &from, right, steps);
        }
        runs += 2;
    }
    search->work += runs;
}

/* Goes straight on, and round each corner that has just been passed. */
ALWAYS_INLINE void go_on(EggsNavSearch *search, const Origin *from, int ahead) {
    int right = (ahead + 1) % EGGS_NAV_STRAIGHTS;
    int behind = (ahead + 2) % EGGS_NAV_STRAIGHTS;
    int left = (ahead + 3) % EGGS_NAV_STRAIGHTS;
    unsigned moves = search->layer->moves[from->index];
    run_straight(search, from, ahead);
    if (moves >> right & 1 && !(moves >> (EGGS_NAV_STRAIGHTS + right) & 1)) {
        run_straight(search, from, right);
        run_diagonal(search, *from, ahead);
    }
    if (moves >> left & 1 && !(moves >> (EGGS_NAV_STRAIGHTS + behind) & 1)) {
        run_straight(search, from, left);
        run_diagonal(search, *from, left);
    }
}

void eggs_nav_expand_jumps(EggsNavSearch *search, int index) {
    const EggsNavNode *node = &search->nodes[index];
    Origin from = {eggs_nav_cell_of(search->grid, index), node->cost, (uint32_t)index};
    if (index == search->start) {
        for (int direction = 0; direction < EGGS_NAV_STRAIGHTS; direction++) {
            run_straight(search, &from, direction);
            run_diagonal(search, from, direction);
        }
        return;
    }
    go_on(search, &from, (int)(node->link >> EGGS_NAV_ARRIVAL_SHIFT) % EGGS_NAV_STRAIGHTS);
}
