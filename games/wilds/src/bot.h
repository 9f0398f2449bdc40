#ifndef WILDS_BOT_H
#define WILDS_BOT_H

#include "world.h"

/* It starts zeroed. */
typedef struct Bot {
    EggsNavFinder *finder;
    EggsNavPath path;
    EggsVec2 points[ROUTE_POINTS];
    int waypoint;
    int ticks_to_plan;
    EggsVec2 refuge; /* where it started */
    bool retreats;
} Bot;

void bot_play(Bot *bot, const World *world, EggsInputFrame *input);
void bot_free(Bot *bot);

#endif
