/* When to send more enemies: a steady trickle, with a lull after each long fight. */
#ifndef EGGS_KIT_SHOOTER_PACING_H
#define EGGS_KIT_SHOOTER_PACING_H

#include "eggs/schema/table.h"

EGGS_BEGIN_C

typedef struct EggsPacingRules {
    float interval;      /* seconds between tries; 2 */
    float fight_seconds; /* of fighting, in all, that earn a lull; 25 */
    float lull_seconds;  /* 10 */
} EggsPacingRules;

extern const EggsTable eggs_pacing_rules_table;

/* It starts zeroed. */
typedef struct EggsPacing {
    float waited, fought; /* seconds since the last try, and of fighting since the last lull */
    float lull;           /* seconds of it that are left; 0 outside one */
} EggsPacing;

/* Returns whether to try to spawn one now. */
bool eggs_pacing_step(EggsPacing *pacing, const EggsPacingRules *rules, bool fighting,
                      float seconds);

EGGS_END_C

#endif
