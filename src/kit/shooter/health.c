#include "eggs/kit/shooter/health.h"

#include "eggs/core/math.h"

#define LONG_AGO_SECONDS 3600.0f

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsHealthRules, amount, FLOAT), "Amount", "100", "At the start, and at most.",
     0.001, 1e9},
    {EGGS_PROPERTY(EggsHealthRules, grace_seconds, FLOAT), "GraceSeconds", "0",
     "After a blow, others do nothing for this long.", 0, 60},
};
const EggsTable eggs_health_rules_table = {EGGS_TABLE(EggsHealthRules, properties), "Health"};

EggsHealth eggs_health_start(const EggsHealthRules *rules, float scale) {
    float amount = rules->amount * scale;
    return (EggsHealth){amount, amount, rules->grace_seconds, LONG_AGO_SECONDS};
}

void eggs_health_step(EggsHealth *health, float seconds) {
    health->since_hurt += seconds;
}

float eggs_health_hurt(EggsHealth *health, float damage) {
    if (!(damage > 0) || health->amount <= 0 || health->since_hurt < health->grace_seconds) {
        return 0;
    }
    float taken = eggs_min(damage, health->amount);
    health->amount -= taken;
    health->since_hurt = 0;
    return taken;
}

float eggs_health_heal(EggsHealth *health, float amount) {
    if (!(amount > 0) || health->amount <= 0) {
        return 0;
    }
    float before = health->amount;
    health->amount = eggs_min(before + amount, health->max);
    return health->amount - before;
}
