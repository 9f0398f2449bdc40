/* Finds the pairs of a chunk, and deals them into batches that share no body. */
#include "crowd/plane.h"
#include "crowd/state.h"

enum { COLOR_BITS = 5, COLORS = (1 << COLOR_BITS) - 1, NO_COLOR = COLORS };

/* A body too large for its cell pairs itself with every smaller one. Only those of about its own
 * size count toward the limit, since a giant can touch hundreds of small ones. */
static void find_for_large(const EggsCrowd *crowd, int large, EggsCrowdPairs *pairs) {
    const EggsCrowdSolver *solver = &crowd->solver;
    const float reach = solver->reach[large];
    EggsVec2 center = {solver->center_x[large], solver->center_y[large]};
    EggsCrowdScan scan = eggs_crowd_scan(&crowd->order, eggs_plane_box(center, center, 2 * reach));
    while (eggs_crowd_scan_next(&crowd->order, &scan)) {
        int peers = 0;
        for (int other = scan.begin; other < scan.end && peers < EGGS_CROWD_MOST_NEIGHBOURS;
             other++) {
            if (eggs_crowd_sweeps_meet(solver, large, other) &&
                (solver->reach[other] < reach ||
                 (solver->reach[other] == reach && other > large))) {
                eggs_crowd_add_pair(pairs, large, other);
                peers += 2 * solver->reach[other] > reach;
            }
        }
    }
}

static void split_off_seam(EggsCrowdChunk *chunk, int begin, int end) {
    int *a = chunk->pairs.a.items;
    int *b = chunk->pairs.b.items;
    const int count = chunk->pairs.count;
    int kept = 0;
    chunk->seam.count = 0;
    for (int index = 0; index < count; index++) {
        if (b[index] >= begin && b[index] < end) {
            a[kept] = a[index];
            b[kept++] = b[index];
        } else {
            eggs_crowd_add_pair(&chunk->seam, a[index], b[index]);
        }
    }
    chunk->pairs.count = kept;
}

void eggs_crowd_find_pairs(const EggsCrowd *crowd, int begin, int end, EggsCrowdChunk *chunk) {
    const EggsCrowdSolver *solver = &crowd->solver;
    const float fitting = 0.5f * crowd->order.cell_metres;
    chunk->pairs.count = 0;
    solver->kernels.find_pairs(solver, &crowd->order, begin, end, &chunk->pairs);
    for (int place = begin; place < end; place++) {
        if (solver->reach[place] > fitting && solver->layers[place]) {
            find_for_large(crowd, place, &chunk->pairs);
        }
    }
    split_off_seam(chunk, begin, end);
}

/* Gives each pair the first colour that neither of its bodies has yet, and above that its place
 * among the pairs of that colour. */
static void color_pairs(uint32_t *used, EggsCrowdChunk *chunk, int sizes[COLORS + 1]) {
    const int *a = chunk->pairs.a.items;
    const int *b = chunk->pairs.b.items;
    const int count = chunk->pairs.count;
    EGGS_ARRAY_RESERVE(&chunk->colors, count);
    int *colors = chunk->colors.items;
    for (int index = 0; index < count; index++) {
        uint32_t *used_a = &used[a[index]];
        uint32_t *used_b = &used[b[index]];
        uint32_t taken = *used_a | *used_b;
        uint32_t bit = ~taken & (taken + 1);
        int color = __builtin_ctz(bit);
        bit &= ~(1u << NO_COLOR);
        *used_a |= bit;
        *used_b |= bit;
        colors[index] = color;
    }
    /* A loop of its own, since the next pair's loads can wait for a store whose place is not known.
     */
    for (int index = 0; index < count; index++) {
        int color = colors[index];
        colors[index] = sizes[color]++ << COLOR_BITS | color;
    }
}

static void set_lane(EggsCrowdBatch *batches, unsigned lane, int a, int b) {
    batches[lane / EGGS_CROWD_LANES].a[lane % EGGS_CROWD_LANES] = a;
    batches[lane / EGGS_CROWD_LANES].b[lane % EGGS_CROWD_LANES] = b;
}

/* Adds the batches of each colour, and keeps the pairs that found none. */
static void deal_pairs(uint32_t *used, EggsCrowdChunk *chunk, const int sizes[COLORS + 1]) {
    unsigned lanes[COLORS];
    for (int color = 0; color < COLORS; color++) {
        lanes[color] = (unsigned)chunk->batches.count * EGGS_CROWD_LANES;
        chunk->batches.count += (sizes[color] + EGGS_CROWD_LANES - 1) / EGGS_CROWD_LANES;
    }
    EGGS_ARRAY_RESERVE(&chunk->batches, chunk->batches.count);
    EggsCrowdBatch *batches = chunk->batches.items;
    const EggsCrowdPairs pairs = chunk->pairs;
    const int *colors = chunk->colors.items;
    int kept = 0;
    for (int index = 0; index < pairs.count; index++) {
        int a = pairs.a.items[index];
        int b = pairs.b.items[index];
        int color = colors[index] & COLORS;
        used[a] = used[b] = 0;
        if (color == NO_COLOR) {
            pairs.a.items[kept] = a;
            pairs.b.items[kept++] = b;
        } else {
            set_lane(batches, lanes[color] + (unsigned)(colors[index] >> COLOR_BITS), a, b);
        }
    }
    chunk->pairs.count = kept;
    for (int color = 0; color < COLORS; color++) {
        for (unsigned lane = lanes[color] + (unsigned)sizes[color]; lane % EGGS_CROWD_LANES;
             lane++) {
            const EggsCrowdBatch *last = &batches[lane / EGGS_CROWD_LANES];
            set_lane(batches, lane, last->a[0], last->b[0]);
        }
    }
}

void eggs_crowd_make_batches(const EggsCrowdSolver *solver, EggsCrowdChunk *chunk) {
    chunk->batches.count = 0;
    while (chunk->pairs.count > 0) {
        int sizes[COLORS + 1] = {0};
        color_pairs(solver->used_colors, chunk, sizes);
        deal_pairs(solver->used_colors, chunk, sizes);
    }
    solver->kernels.fill(solver->circles, chunk->batches.items, chunk->batches.count);
}
