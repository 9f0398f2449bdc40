/* Dijkstra's algorithm outward from the goals. Eight-way steps alone would line a horde up in
 * spokes, so each finished cell also solves for the time at which an even wave would reach it, and
 * points against that wave. It always points at cells that were finished before it, so following
 * the field can neither loop nor run into a wall. */
#include "nav/flow.h"

#define WAY_SCALE 127.0f

static void enqueue(EggsFlow *flow, int index, uint32_t cost) {
    int entry = flow->unused_entry;
    if (entry == 0) {
        entry = flow->entries.count;
        EGGS_ARRAY_PUSH(&flow->entries, (EggsFlowEntry){0});
    }
    int *bucket = &flow->buckets[(cost >> EGGS_FLOW_BUCKET_SHIFT) % EGGS_FLOW_BUCKETS];
    flow->unused_entry = flow->entries.items[entry].next;
    flow->entries.items[entry] = (EggsFlowEntry){index, *bucket};
    *bucket = entry;
    flow->waiting++;
}

static int dequeue(EggsFlow *flow) {
    while (flow->buckets[flow->bucket] == 0) {
        flow->bucket = (flow->bucket + 1) % EGGS_FLOW_BUCKETS;
    }
    int first = flow->buckets[flow->bucket];
    EggsFlowEntry *entry = &flow->entries.items[first];
    flow->buckets[flow->bucket] = entry->next;
    entry->next = flow->unused_entry;
    flow->unused_entry = first;
    flow->waiting--;
    return entry->index;
}

void eggs_flow_begin(EggsFlow *flow) {
    EggsFlowField *field = &flow->fresh;
    if (field->stamp >= UINT32_MAX - 2) {
        memset(field->cells, 0, (size_t)flow->grid->total * sizeof *field->cells);
        field->stamp = 0;
    }
    field->stamp += 2;
    flow->bucket = 0;
    for (int goal = 0; goal < flow->goal_count; goal++) {
        int index = flow->goals[goal].source;
        if (flow->within[index] && field->cells[index].stamp != field->stamp - 1) {
            field->cells[index] = (EggsFlowCell){field->stamp - 1, .goal = (uint16_t)goal};
            enqueue(flow, index, 0);
        }
    }
}

/* Infinite unless the cell is finished and leads to this goal. A branch here would often miss. */
static float time_of(const EggsFlowField *field, const EggsFlowCell *other, uint16_t goal) {
    static const float penalties[] = {0, INFINITY};
    return other->time +
           penalties[((other->stamp ^ field->stamp) | (uint32_t)(other->goal ^ goal)) != 0];
}

/* Where no cell beside it is finished, the cell keeps the step by which it was reached. */
static void aim(const EggsFlow *flow, int index) {
    const EggsFlowField *field = &flow->fresh;
    EggsFlowCell *cell = &field->cells[index];
    float west = time_of(field, cell - 1, cell->goal);
    float east = time_of(field, cell + 1, cell->goal);
    float north = time_of(field, cell - flow->grid->stride, cell->goal);
    float south = time_of(field, cell + flow->grid->stride, cell->goal);
    float across = eggs_min(west, east);
    float down = eggs_min(north, south);
    if (eggs_min(across, down) == INFINITY) {
        return;
    }
    float cost = eggs_max(flow->grid->costs[index], EGGS_NAV_PLAIN);
    float lag = eggs_clamp((down - across) / cost, -1, 1);
    float sum = sqrtf(2 - lag * lag);
    EggsVec2 way = {(sum + lag) / 2, (sum - lag) / 2};
    cell->time = eggs_min(across, down) + cost * eggs_max(way.x, way.y);
    cell->way_x = (int8_t)((int)(way.x * WAY_SCALE) * (1 - 2 * (west <= east)));
    cell->way_y = (int8_t)((int)(way.y * WAY_SCALE) * (1 - 2 * (north <= south)));
}

/* Finding the few neighbours that gain, without a branch for each, is what makes this quick. */
static void offer_neighbors(EggsFlow *flow, int index, unsigned moves) {
    const EggsFlowField field = flow->fresh;
    const EggsFlowCell *from = &field.cells[index];
    const uint8_t *prices = &flow->grid->costs[index];
    const int *steps = flow->grid->steps;
    uint32_t costs[EGGS_NAV_DIRECTIONS];
    unsigned gaining = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < EGGS_NAV_DIRECTIONS; direction++) {
        const EggsFlowCell *cell = &from[steps[direction]];
        uint32_t half_length = direction < EGGS_NAV_STRAIGHTS ? EGGS_FLOW_STRAIGHT_COST / 2
                                                              : EGGS_FLOW_DIAGONAL_COST / 2;
        costs[direction] =
            from->cost + half_length * (uint32_t)(*prices + prices[steps[direction]]);
        unsigned unseen = cell->stamp < field.stamp - 1;
        gaining |= (unseen | (costs[direction] < cell->cost)) << direction;
    }
    for (moves &= gaining; moves; moves &= moves - 1) {
        int direction = __builtin_ctz(moves);
        int next = index + steps[direction];
        uint32_t cost = costs[direction];
        if (flow->within[next] && cost > from->cost) {
            float delay = (float)(cost - from->cost) * (1.0f / EGGS_FLOW_STRAIGHT_COST);
            field.cells[next] = (EggsFlowCell){field.stamp - 1,
                                               cost,
                                               from->time + delay,
                                               from->goal,
                                               (int8_t)-eggs_nav_step_x[direction],
                                               (int8_t)-eggs_nav_step_y[direction]};
            enqueue(flow, next, cost);
            /* The wave is too long to stay in the cache, and will read these when it gets there. */
            __builtin_prefetch(&field.cells[next + steps[EGGS_NAV_NORTH]]);
            __builtin_prefetch(&field.cells[next + steps[EGGS_NAV_SOUTH]]);
        }
    }
}

int64_t eggs_flow_spread(EggsFlow *flow, int64_t budget) {
    const uint8_t *moves = flow->grid->layers[flow->size].moves;
    int64_t done = 0;
    while (flow->waiting > 0 && done < budget) {
        int index = dequeue(flow);
        EggsFlowCell *cell = &flow->fresh.cells[index];
        if (cell->stamp == flow->fresh.stamp) {
            continue;
        }
        cell->stamp = flow->fresh.stamp;
        if (cell->cost > 0) {
            aim(flow, index);
        }
        offer_neighbors(flow, index, moves[index]);
        done++;
    }
    return done;
}
