/* A flow field's insides. It keeps two fields: the one that is read, and the one being refreshed.
 */
#ifndef EGGS_NAV_PRIVATE_FLOW_H
#define EGGS_NAV_PRIVATE_FLOW_H

#include "eggs/nav/flow.h"
#include "nav/grid.h"

/* Costs are whole numbers, so that sums are exact. The ratio is within 6e-5 of the root of two. */
enum { EGGS_FLOW_STRAIGHT_COST = 2 * 70, EGGS_FLOW_DIAGONAL_COST = 2 * 99 };

/* Cells wait in a ring of buckets by cost. A bucket spans less than the difference between the two
 * steps, and the ring more than the dearest step. */
enum { EGGS_FLOW_BUCKET_SHIFT = 5, EGGS_FLOW_BUCKETS = 2048 };

typedef struct EggsFlowCell {
    uint32_t stamp; /* the field's own when the cell is done, and one less while it waits */
    uint32_t cost;
    float time; /* like the cost, but of a path that may run at any angle */
    uint16_t goal;
    int8_t way_x, way_y;
} EggsFlowCell;

typedef struct EggsFlowField {
    EggsFlowCell *cells;
    uint32_t stamp;
} EggsFlowField;

typedef struct EggsFlowEntry {
    int index;
    int next; /* in its bucket or among the unused; 0 is none */
} EggsFlowEntry;

typedef struct EggsFlowGoal {
    EggsVec2 position;
    int source; /* the index of the cell that the last refresh started from, or 0 */
} EggsFlowGoal;

struct EggsFlow {
    const EggsNavGrid *grid;
    int size;
    EggsFlowField shown, fresh;

    EggsFlowGoal goals[EGGS_FLOW_MAX_GOALS];
    int goal_count;
    EGGS_ARRAY(EggsNavSpan) areas, marked_areas;
    uint8_t *within; /* by cell: whether it is in the marked areas */
    bool areas_changed, goals_changed;
    uint64_t revision; /* of the grid, when the last refresh started */

    bool refreshing;
    int buckets[EGGS_FLOW_BUCKETS];
    uint32_t bucket; /* the cheapest that may hold a cell */
    EGGS_ARRAY(EggsFlowEntry) entries;
    int unused_entry, waiting;
};

/* Starts the fresh field from the goals' sources. */
void eggs_flow_begin(EggsFlow *flow);

/* Does up to `budget` cells of it, and returns how many it did. It is whole when none is waiting.
 */
int64_t eggs_flow_spread(EggsFlow *flow, int64_t budget);

#endif
