/* Keeps the sorted order useful between steps, and searches it. */
#include "crowd/plane.h"
#include "crowd/state.h"

/* Covers the rounding of coordinates at the edge of the world. */
#define ROUNDING_METRES 0.01f

enum {
    /* Every query tests each loose body, so this many are let be, and one in every so many more. */
    FEW_LOOSE = 32,
    BODIES_TO_A_LOOSE = 32
};

/* How far a body sticks out from the point that it was sorted by, at either end of its last move.
 */
static inline float slack_of(const EggsCrowd *crowd, int place) {
    const EggsCrowdBodyState *body = &crowd->bodies.items[crowd->order.slots.items[place]];
    EggsVec2 center = body->position;
    if (crowd->order.seconds > 0) {
        center = eggs_vec2(crowd->solver.center_x[place], crowd->solver.center_y[place]);
    }
    EggsVec2 below = eggs_vec2_sub(center, eggs_vec2_min(body->position, body->previous));
    EggsVec2 above = eggs_vec2_sub(eggs_vec2_max(body->position, body->previous), center);
    return body->radius + eggs_max(eggs_max(below.x, below.y), eggs_max(above.x, above.y));
}

void eggs_crowd_order_measure(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    EggsCrowdSurvey *survey = &crowd->order.surveys.items[begin / EGGS_CROWD_CHUNK_BODIES];
    float most = 0;
    survey->far.count = 0;
    for (int place = begin; place < end; place++) {
        float slack = slack_of(crowd, place);
        if (slack > crowd->order.cell_metres) {
            EGGS_ARRAY_PUSH(&survey->far, place);
        } else {
            most = eggs_max(most, slack);
        }
    }
    survey->slack = most;
}

/* Widens the slack to cover the far bodies that need up to `limit`. Returns how many are left. */
static int cover_far_bodies(EggsCrowd *crowd, float limit) {
    EggsCrowdOrder *order = &crowd->order;
    int left = 0;
    for (int chunk = 0; chunk < eggs_crowd_chunk_count(order->count); chunk++) {
        EggsCrowdSurvey *survey = &order->surveys.items[chunk];
        for (int index = survey->far.count - 1; index >= 0; index--) {
            float slack = slack_of(crowd, survey->far.items[index]);
            if (slack <= limit) {
                survey->slack = eggs_max(survey->slack, slack);
                EGGS_ARRAY_SWAP_OUT(&survey->far, index);
            }
        }
        order->slack = eggs_max(order->slack, survey->slack + ROUNDING_METRES);
        left += survey->far.count;
    }
    return left;
}

void eggs_crowd_order_finish(EggsCrowd *crowd) {
    EggsCrowdOrder *order = &crowd->order;
    order->slack = 0;
    float limit = order->cell_metres;
    while (cover_far_bodies(crowd, limit) > FEW_LOOSE) {
        limit *= 2;
    }
    for (int chunk = 0; chunk < eggs_crowd_chunk_count(order->count); chunk++) {
        const EggsCrowdInts *far = &order->surveys.items[chunk].far;
        for (int index = 0; index < far->count; index++) {
            eggs_crowd_order_loosen(crowd, order->slots.items[far->items[index]]);
        }
    }
    order->loose_at_sort = order->loose.count;
}

void eggs_crowd_order_loosen(EggsCrowd *crowd, int slot) {
    if (!crowd->bodies.items[slot].loose) {
        crowd->bodies.items[slot].loose = true;
        EGGS_ARRAY_PUSH(&crowd->order.loose, slot);
    }
}

void eggs_crowd_order_refresh(EggsCrowd *crowd) {
    EggsCrowdOrder *order = &crowd->order;
    if (order->loose.count - order->loose_at_sort > FEW_LOOSE + order->count / BODIES_TO_A_LOOSE) {
        eggs_crowd_order_sort(crowd, 0);
        eggs_jobs_for(crowd->jobs, order->count, EGGS_CROWD_CHUNK_BODIES, eggs_crowd_order_measure,
                      crowd);
        eggs_crowd_order_finish(crowd);
    }
}

void eggs_crowd_order_free(EggsCrowdOrder *order) {
    for (int chunk = 0; chunk < order->surveys.capacity; chunk++) {
        EGGS_ARRAY_FREE(&order->surveys.items[chunk].far);
    }
    EGGS_ARRAY_FREE(&order->surveys);
    EGGS_ARRAY_FREE(&order->keys);
    EGGS_ARRAY_FREE(&order->slots);
    EGGS_ARRAY_FREE(&order->loose);
    EGGS_ARRAY_FREE(&order->sweeps);
    EGGS_ARRAY_FREE(&order->sorting);
    EGGS_ARRAY_FREE(&order->spare);
}

static int cell_along(const EggsCrowdOrder *order, float offset, int cells) {
    return (int)eggs_clamp(offset * order->cells_per_metre, 0, (float)(cells - 1));
}

EggsCrowdScan eggs_crowd_scan(const EggsCrowdOrder *order, EggsBox2 box) {
    EggsVec2 low = eggs_vec2_sub(box.min, order->origin);
    EggsVec2 high = eggs_vec2_sub(box.max, order->origin);
    if (order->count == 0 || high.x < 0 || high.y < 0) {
        return (EggsCrowdScan){.range = {.max_y = -1}};
    }
    return (EggsCrowdScan){.range = {cell_along(order, low.x, order->stride - 1) + 1,
                                     cell_along(order, low.y, order->rows + 1),
                                     cell_along(order, high.x, order->stride - 1) + 1,
                                     cell_along(order, high.y, order->rows)}};
}

/* The first place, from `begin` on, whose key is not below `key`. */
static int find_key(const EggsCrowdOrder *order, int begin, int key) {
    const int *keys = order->keys.items;
    for (int size = order->count - begin + 1; size > 1;) {
        int half = size / 2;
        begin += half & -(keys[begin + half - 1] < key);
        size -= half;
    }
    return begin;
}

bool eggs_crowd_scan_next(const EggsCrowdOrder *order, EggsCrowdScan *scan) {
    EggsCrowdCellRange *range = &scan->range;
    while (range->min_y <= range->max_y) {
        int row_key = range->min_y++ * order->stride;
        scan->begin = scan->end = find_key(order, scan->end, row_key + range->min_x);
        while (order->keys.items[scan->end] <= row_key + range->max_x) {
            scan->end++;
        }
        if (scan->end > scan->begin) {
            return true;
        }
        int next_row = order->keys.items[scan->end] / order->stride;
        range->min_y = next_row > range->min_y ? next_row : range->min_y;
    }
    return false;
}

int eggs_crowd_visit_sorted(const EggsCrowd *crowd, EggsBox2 box, EggsCrowdVisit *visit,
                            void *user) {
    const EggsCrowdOrder *order = &crowd->order;
    EggsCrowdScan scan = eggs_crowd_scan(order, eggs_plane_box(box.min, box.max, order->slack));
    int visited = 0;
    while (eggs_crowd_scan_next(order, &scan)) {
        for (int place = scan.begin; place < scan.end; place++) {
            int slot = order->slots.items[place];
            if (!crowd->bodies.items[slot].loose) {
                visit(user, slot);
            }
        }
        visited += scan.end - scan.begin;
    }
    return visited;
}

void eggs_crowd_visit_loose(const EggsCrowd *crowd, EggsCrowdVisit *visit, void *user) {
    for (int index = 0; index < crowd->order.loose.count; index++) {
        int slot = crowd->order.loose.items[index];
        if (eggs_slots_used(&crowd->body_slots, (uint32_t)slot)) {
            visit(user, slot);
        }
    }
}
