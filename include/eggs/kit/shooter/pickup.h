/* Things that lie about to be taken. They keep time by a tick count, such as eggs_stage_ticks, so
 * those in sleeping tiles cost nothing. What one gives is up to the game. */
#ifndef EGGS_KIT_SHOOTER_PICKUP_H
#define EGGS_KIT_SHOOTER_PICKUP_H

#include "eggs/crowd/query.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

#define EGGS_PICKUP_DROP_SPOTS 16

typedef struct EggsPickupRules {
    float amount;         /* of whatever it gives; 1 */
    float reach;          /* how near takes it; 1 */
    float return_seconds; /* until a taken one is back; 0 is never; 30 */
} EggsPickupRules;

extern const EggsTable eggs_pickup_rules_table;

typedef struct EggsPickup {
    EggsVec2 position;
    float reach;
    int return_ticks; /* 0 for one that can be taken once */
    int64_t back_at;  /* the tick from which it is there */
} EggsPickup;

/* `wait` scales the time that it takes to return; with 0 it can be taken once. */
EggsPickup eggs_pickup_start(const EggsPickupRules *rules, EggsVec2 position, float wait);

bool eggs_pickup_is_there(const EggsPickup *pickup, int64_t tick);

/* Whether it is there, and within reach of `taker`. */
bool eggs_pickup_is_offered(const EggsPickup *pickup, EggsVec2 taker, int64_t tick);

/* Returns false if it was not there. */
bool eggs_pickup_take(EggsPickup *pickup, int64_t tick);

/* How much of its wait has passed, from 0 to 1 when it is there; -1 if it is gone for good. */
float eggs_pickup_wait(const EggsPickup *pickup, int64_t tick);

/* Where a drop lands: the first free one of 16 spots at `distance` around `source`, anticlockwise
 * from north, or else `source` itself. A spot is free if nothing that `filter` finds lies on the
 * way or within `radius` of it, and none of the `others` is within twice that. */
EggsVec2 eggs_pickup_drop_spot(const EggsCrowd *crowd, const EggsCrowdFilter *filter,
                               EggsVec2 source, float distance, float radius,
                               const EggsVec2 *others, int other_count);

EGGS_END_C

#endif
