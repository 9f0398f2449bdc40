/* Health and damage. */
#ifndef EGGS_KIT_SHOOTER_HEALTH_H
#define EGGS_KIT_SHOOTER_HEALTH_H

#include "eggs/schema/table.h"

EGGS_BEGIN_C

typedef struct EggsHealthRules {
    float amount;        /* at the start, and at most; 100 */
    float grace_seconds; /* after a blow, during which others do nothing; 0 */
} EggsHealthRules;

extern const EggsTable eggs_health_rules_table;

typedef struct EggsHealth {
    float amount, max;
    float grace_seconds;
    float since_hurt; /* seconds, for flashes; it starts at an hour */
} EggsHealth;

/* Full health, times `scale`. */
EggsHealth eggs_health_start(const EggsHealthRules *rules, float scale);

void eggs_health_step(EggsHealth *health, float seconds);

/* Each returns how much it took or gave: never more than there is, or than there is room for, and
 * nothing to the dead or for an amount that is not above 0. */
float eggs_health_hurt(EggsHealth *health, float damage);
float eggs_health_heal(EggsHealth *health, float amount);

EGGS_END_C

#endif
