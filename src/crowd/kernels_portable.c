/* The inner loops in plain C. kernels_avx2.c does the same operations in the same order. */
#include "crowd/kernels.h"

/* Pairs `a` with those from `begin` up to the key `last`. It checks its limit once in eight. */
static void find_in_row(const EggsCrowdSolver *solver, const EggsCrowdOrder *order, int a,
                        int begin, int last, EggsCrowdPairs *pairs) {
    const float fitting = 0.5f * order->cell_metres;
    const int most = pairs->count + EGGS_CROWD_MOST_NEIGHBOURS;
    for (int b = begin; order->keys.items[b] <= last; b++) {
        if ((b - begin) % EGGS_CROWD_LANES == 0 && pairs->count >= most) {
            return;
        }
        if (eggs_crowd_sweeps_meet(solver, a, b) && solver->reach[b] <= fitting) {
            eggs_crowd_add_pair(pairs, a, b);
        }
    }
}

/* Each body looks ahead only: at the rest of its cell, the next cell, and the three below. */
static void find_pairs(const EggsCrowdSolver *solver, const EggsCrowdOrder *order, int begin,
                       int end, EggsCrowdPairs *pairs) {
    const float fitting = 0.5f * order->cell_metres;
    int below = begin;
    for (int a = begin; a < end; a++) {
        if (solver->reach[a] > fitting || !solver->layers[a]) {
            continue;
        }
        int key = order->keys.items[a];
        below = eggs_crowd_skip_keys(order->keys.items, below, key + order->stride - 1);
        find_in_row(solver, order, a, a + 1, key + 1, pairs);
        find_in_row(solver, order, a, below, key + order->stride + 1, pairs);
    }
}

static void fill(const EggsCrowdCircle *circles, EggsCrowdBatch *batches, int count) {
    for (int index = 0; index < count; index++) {
        EggsCrowdBatch *batch = &batches[index];
        for (int lane = 0; lane < EGGS_CROWD_LANES; lane++) {
            EggsCrowdCircle a = circles[batch->a[lane]];
            EggsCrowdCircle b = circles[batch->b[lane]];
            EggsVec2 offset = eggs_vec2_sub(a.position, b.position);
            float both = a.inverse_mass + b.inverse_mass;
            batch->x[lane] = offset.x;
            batch->y[lane] = offset.y;
            batch->apart[lane] = eggs_vec2_length(offset);
            batch->touching[lane] = both > 0 ? a.radius + b.radius : 0;
            batch->share[lane] = a.inverse_mass / eggs_max(both, EGGS_CROWD_TINY_INVERSE_MASS);
        }
        eggs_crowd_part_twins(batch);
    }
}

static void advance(EggsVec2 *shifts, EggsVec2 *last_shifts, int count) {
    for (int place = 0; place < count; place++) {
        EggsVec2 shift = shifts[place];
        shifts[place] = eggs_vec2_add(shift, eggs_vec2_sub(shift, last_shifts[place]));
        last_shifts[place] = shift;
    }
}

static void solve(const EggsCrowdSolver *solver, const EggsCrowdBatches *batches) {
    EggsVec2 *shifts = solver->shifts;
    const float easing = solver->easing;
    const float friction = solver->friction;
    for (int index = 0; index < batches->count; index++) {
        const EggsCrowdBatch *batch = &batches->items[index];
        EggsVec2 moved_a[EGGS_CROWD_LANES];
        EggsVec2 moved_b[EGGS_CROWD_LANES];
        for (int lane = 0; lane < EGGS_CROWD_LANES; lane++) {
            EggsVec2 a = shifts[batch->a[lane]];
            EggsVec2 b = shifts[batch->b[lane]];
            EggsVec2 moved = eggs_vec2_sub(a, b);
            EggsVec2 offset = eggs_vec2_add(eggs_vec2(batch->x[lane], batch->y[lane]), moved);
            float distance = eggs_max(eggs_vec2_length(offset), EGGS_CROWD_TINY_METRES);
            EggsVec2 normal = eggs_vec2_scale(offset, 1 / distance);
            float wanted = eggs_min(batch->touching[lane], batch->apart[lane] + easing);
            float depth = eggs_max(wanted - distance, 0);
            float grip = depth * friction;
            float slip = eggs_clamp(eggs_vec2_cross(normal, moved), 0 - grip, grip);
            EggsVec2 push = {normal.x * depth + normal.y * slip,
                             normal.y * depth - normal.x * slip};
            moved_a[lane] = eggs_vec2_add_scaled(a, push, batch->share[lane]);
            moved_b[lane] = eggs_vec2_add_scaled(b, push, batch->share[lane] - 1);
        }
        for (int lane = 0; lane < EGGS_CROWD_LANES; lane++) {
            shifts[batch->a[lane]] = moved_a[lane];
            shifts[batch->b[lane]] = moved_b[lane];
        }
    }
}

EggsCrowdKernels eggs_crowd_portable_kernels(void) {
    return (EggsCrowdKernels){find_pairs, fill, advance, solve};
}
