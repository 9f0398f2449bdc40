/* A flow field: from every cell, the way to the nearest of some goals. One field serves any number
 * of bodies. It is refreshed a little each tick, and reads give the last finished refresh.
 *
 *     eggs_flow_set_goals(flow, players, player_count);
 *     eggs_flow_update(flow, 20000);
 *     EggsVec2 way = eggs_flow_sample(flow, position).direction; */
#ifndef EGGS_NAV_FLOW_H
#define EGGS_NAV_FLOW_H

#include "eggs/nav/path.h"

EGGS_BEGIN_C

#define EGGS_FLOW_MAX_GOALS 4096

typedef struct EggsFlow EggsFlow;

typedef struct EggsFlowSample {
    EggsVec2 direction; /* of length 1; zero at a goal and where the field does not reach */
    float distance;     /* the cost of the path from this cell; INFINITY where it does not reach */
    int goal;           /* the index of the goal that it leads to; -1 where it does not reach */
} EggsFlowSample;

/* A field for one size of agent. The grid must outlive it. */
EggsFlow *eggs_flow_create(EggsNavGrid *grid, int size);
void eggs_flow_destroy(EggsFlow *flow);

/* Copies the goals, for the next refresh. One in a blocked cell counts from an open cell close by;
 * one with none, or off the grid, is ignored. Returns false if there are too many. */
bool eggs_flow_set_goals(EggsFlow *flow, const EggsVec2 *goals, int count);

/* Keeps the next refresh to the cells whose centres lie in these boxes, such as the awake tiles, so
 * that its cost does not grow with the level. With no boxes it covers the whole grid. */
void eggs_flow_set_areas(EggsFlow *flow, const EggsBox2 *areas, int count);

/* Refreshes up to `budget` cells. A refresh starts when the goals' cells, the areas or the grid
 * have changed, and is finished before the next one starts. Returns whether the field is up to
 * date. EGGS_NAV_NO_BUDGET makes it so. */
bool eggs_flow_update(EggsFlow *flow, int64_t budget);

/* A point in a blocked cell, such as a body pressed to a wall, is led back to the open cells beside
 * it. Any number of threads may sample at once. */
EggsFlowSample eggs_flow_sample(const EggsFlow *flow, EggsVec2 point);

EGGS_END_C

#endif
