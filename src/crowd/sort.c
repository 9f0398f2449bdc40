/* Chooses the grid for a step, and sorts the bodies by its cells. */
#include "crowd/state.h"

#include <limits.h>

/* Cells are wide enough for bodies up to this many times the average. Larger ones search alone. */
#define CELL_TO_AVERAGE 1.4f

/* Along either side, so that a key fits in 31 bits. */
#define MOST_CELLS 32000.0f

enum { MOST_DIGIT_BITS = 11, FEW_BODIES_DIGIT_BITS = 7, FEW_BODIES = 512, KEY_SHIFT = 32 };

static void survey_chunk(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    EggsCrowdOrder *order = &crowd->order;
    EggsBox2 centers = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    float sum = 0;
    float most = 0;
    for (int place = begin; place < end; place++) {
        const EggsCrowdBodyState *body = &crowd->bodies.items[crowd->live_bodies.items[place]];
        EggsCrowdSweep sweep =
            eggs_crowd_sweep(body->position, body->velocity, body->radius, order->seconds);
        order->sweeps.items[place] = sweep;
        centers.min = eggs_vec2_min(centers.min, sweep.center);
        centers.max = eggs_vec2_max(centers.max, sweep.center);
        sum += sweep.reach;
        most = eggs_max(most, sweep.reach);
    }
    EggsCrowdSurvey *survey = &order->surveys.items[begin / EGGS_CROWD_CHUNK_BODIES];
    survey->centers = centers;
    survey->reach_sum = sum;
    survey->reach_most = most;
}

static void choose_grid(EggsCrowdOrder *order) {
    EggsCrowdSurvey all = order->surveys.items[0];
    for (int chunk = 1; chunk < eggs_crowd_chunk_count(order->count); chunk++) {
        const EggsCrowdSurvey *survey = &order->surveys.items[chunk];
        all.centers.min = eggs_vec2_min(all.centers.min, survey->centers.min);
        all.centers.max = eggs_vec2_max(all.centers.max, survey->centers.max);
        all.reach_sum += survey->reach_sum;
        all.reach_most = eggs_max(all.reach_most, survey->reach_most);
    }
    EggsVec2 span = eggs_vec2_sub(all.centers.max, all.centers.min);
    float reach = eggs_min(all.reach_most, CELL_TO_AVERAGE * all.reach_sum / (float)order->count);
    order->origin = all.centers.min;
    order->cell_metres = eggs_max(2 * reach, eggs_max(span.x, span.y) / MOST_CELLS);
    order->cells_per_metre = 1 / order->cell_metres;
    order->stride = (int)(span.x * order->cells_per_metre) + 3;
    order->rows = (int)(span.y * order->cells_per_metre) + 1;
}

static void key_chunk(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    const EggsCrowdOrder order = crowd->order;
    for (int place = begin; place < end; place++) {
        EggsVec2 offset = eggs_vec2_sub(order.sweeps.items[place].center, order.origin);
        int key = (int)(offset.y * order.cells_per_metre) * order.stride +
                  (int)(offset.x * order.cells_per_metre) + 1;
        order.sorting.items[place] =
            (uint64_t)key << KEY_SHIFT | (uint64_t)crowd->live_bodies.items[place];
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, int count, int shift, int bits) {
    int starts[1 << MOST_DIGIT_BITS];
    const uint64_t mask = (UINT64_C(1) << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (int place = 0; place < count; place++) {
        starts[from[place] >> shift & mask]++;
    }
    int total = 0;
    for (int digit = 0; digit < 1 << bits; digit++) {
        int size = starts[digit];
        starts[digit] = total;
        total += size;
    }
    for (int place = 0; place < count; place++) {
        to[starts[from[place] >> shift & mask]++] = from[place];
    }
}

/* A radix sort, with as few passes as the keys need. */
static const uint64_t *sort_keys(EggsCrowdOrder *order) {
    int key_bits = 32 - __builtin_clz((unsigned)(order->rows * order->stride));
    int most_bits = order->count < FEW_BODIES ? FEW_BODIES_DIGIT_BITS : MOST_DIGIT_BITS;
    int passes = (key_bits + most_bits - 1) / most_bits;
    int bits = (key_bits + passes - 1) / passes;
    uint64_t *from = order->sorting.items;
    uint64_t *to = order->spare.items;
    for (int pass = 0; pass < passes; pass++) {
        sort_by_digit(from, to, order->count, KEY_SHIFT + pass * bits, bits);
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

void eggs_crowd_order_sort(EggsCrowd *crowd, float seconds) {
    EggsCrowdOrder *order = &crowd->order;
    for (int index = 0; index < order->loose.count; index++) {
        crowd->bodies.items[order->loose.items[index]].loose = false;
    }
    order->loose.count = 0;
    order->seconds = seconds;
    const int count = order->count = crowd->live_bodies.count;
    if (count == 0) {
        return;
    }
    EGGS_ARRAY_RESERVE(&order->keys, count + EGGS_CROWD_PADDING);
    EGGS_ARRAY_RESERVE(&order->slots, count);
    EGGS_ARRAY_RESERVE(&order->sweeps, count);
    EGGS_ARRAY_RESERVE(&order->sorting, count);
    EGGS_ARRAY_RESERVE(&order->spare, count);
    EGGS_ARRAY_RESERVE(&order->surveys, eggs_crowd_chunk_count(count));

    eggs_jobs_for(crowd->jobs, count, EGGS_CROWD_CHUNK_BODIES, survey_chunk, crowd);
    choose_grid(order);
    eggs_jobs_for(crowd->jobs, count, EGGS_CROWD_CHUNK_BODIES, key_chunk, crowd);
    const uint64_t *sorted = sort_keys(order);
    for (int place = 0; place < count; place++) {
        order->keys.items[place] = (int)(sorted[place] >> KEY_SHIFT);
        order->slots.items[place] = (int)(uint32_t)sorted[place];
    }
    for (int place = count; place < count + EGGS_CROWD_PADDING; place++) {
        order->keys.items[place] = INT_MAX;
    }
}
