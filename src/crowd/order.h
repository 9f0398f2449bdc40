/* The bodies, sorted by the cell of a grid, row after row. The grid itself is never stored, so its
 * extent costs nothing. Each step sorts anew, and queries use that order until the next one. */
#ifndef EGGS_CROWD_ORDER_H
#define EGGS_CROWD_ORDER_H

#include "crowd/cells.h"

/* Work is handed to threads in runs of this many bodies. */
#define EGGS_CROWD_CHUNK_BODIES 2048

/* How far a body may be pushed off its course in a step and still meet all that it should. */
#define EGGS_CROWD_SKIN_METRES 0.025f

/* The sorted arrays have this much room past their end, for vector loads. */
#define EGGS_CROWD_PADDING 16

typedef EGGS_ARRAY(int) EggsCrowdInts;

/* A circle that holds a body all through the coming step. */
typedef struct EggsCrowdSweep {
    EggsVec2 center;
    float reach;
} EggsCrowdSweep;

/* What one chunk's job reports. */
typedef struct EggsCrowdSurvey {
    EggsBox2 centers;
    float reach_sum, reach_most;
    float slack;
    EggsCrowdInts far; /* places in the order of the bodies that stick far out of their cells */
} EggsCrowdSurvey;

typedef struct EggsCrowdOrder {
    int count;
    EggsCrowdInts keys;  /* row * stride + column, rising, then INT_MAX as padding */
    EggsCrowdInts slots; /* of the bodies */
    EggsVec2 origin;
    float cell_metres, cells_per_metre;
    int stride, rows; /* the first and last column are empty */

    float slack;         /* no sorted body, before or after the step, lies farther from its cell */
    EggsCrowdInts loose; /* the slots of bodies that do, or that changed since: always tested */
    int loose_at_sort;

    float seconds;
    EGGS_ARRAY(EggsCrowdSweep) sweeps; /* by place in live_bodies */
    EGGS_ARRAY(uint64_t) sorting, spare;
    EGGS_ARRAY(EggsCrowdSurvey) surveys;
} EggsCrowdOrder;

static inline EggsCrowdSweep eggs_crowd_sweep(EggsVec2 position, EggsVec2 velocity, float radius,
                                              float seconds) {
    EggsVec2 half = eggs_vec2_scale(velocity, 0.5f * seconds);
    return (EggsCrowdSweep){eggs_vec2_add(position, half),
                            radius + eggs_vec2_length(half) + EGGS_CROWD_SKIN_METRES};
}

static inline int eggs_crowd_chunk_count(int bodies) {
    return (bodies + EGGS_CROWD_CHUNK_BODIES - 1) / EGGS_CROWD_CHUNK_BODIES;
}

/* Sorts for a step of this length. Once bodies `begin` to `end - 1` of a chunk have moved,
 * eggs_crowd_order_measure notes how far; after every chunk, eggs_crowd_order_finish. */
void eggs_crowd_order_sort(EggsCrowd *crowd, float seconds);
void eggs_crowd_order_measure(void *user, int begin, int end, int thread);
void eggs_crowd_order_finish(EggsCrowd *crowd);
void eggs_crowd_order_free(EggsCrowdOrder *order);

/* Notes that a body was added, removed or moved; then sorts again if many have been. */
void eggs_crowd_order_loosen(EggsCrowd *crowd, int slot);
void eggs_crowd_order_refresh(EggsCrowd *crowd);

/* Walks the sorted bodies whose cells meet a box, a row at a time. */
typedef struct EggsCrowdScan {
    EggsCrowdCellRange range;
    int begin, end; /* the places found in the current row */
} EggsCrowdScan;

EggsCrowdScan eggs_crowd_scan(const EggsCrowdOrder *order, EggsBox2 box);
bool eggs_crowd_scan_next(const EggsCrowdOrder *order, EggsCrowdScan *scan);

/* Together, these visit once each body that meets the box, or did during the last step, and some
 * that do not. The first returns how many it visited. */
int eggs_crowd_visit_sorted(const EggsCrowd *crowd, EggsBox2 box, EggsCrowdVisit *visit,
                            void *user);
void eggs_crowd_visit_loose(const EggsCrowd *crowd, EggsCrowdVisit *visit, void *user);

#endif
