#include "eggs/kit/shooter/pickup.h"

#define NEVER INT64_MAX
#define MOST_TICKS 1e9f

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsPickupRules, amount, FLOAT), "Amount", "1", "Of whatever it gives.", 0, 1e9},
    {EGGS_PROPERTY(EggsPickupRules, reach, FLOAT), "Reach", "1", "How near takes it.", 0.01, 100},
    {EGGS_PROPERTY(EggsPickupRules, return_seconds, FLOAT), "ReturnSeconds", "30",
     "Until a taken one is back; 0 is never.", 0, 86400},
};
const EggsTable eggs_pickup_rules_table = {EGGS_TABLE(EggsPickupRules, properties), "Pickup"};

EggsPickup eggs_pickup_start(const EggsPickupRules *rules, EggsVec2 position, float wait) {
    float ticks = ceilf(rules->return_seconds * wait * EGGS_TICKS_PER_SECOND);
    return (EggsPickup){position, rules->reach, (int)eggs_clamp(ticks, 0, MOST_TICKS), 0};
}

bool eggs_pickup_is_there(const EggsPickup *pickup, int64_t tick) {
    return tick >= pickup->back_at;
}

bool eggs_pickup_is_offered(const EggsPickup *pickup, EggsVec2 taker, int64_t tick) {
    EggsVec2 offset = eggs_vec2_sub(taker, pickup->position);
    return eggs_vec2_dot(offset, offset) <= pickup->reach * pickup->reach &&
           eggs_pickup_is_there(pickup, tick);
}

bool eggs_pickup_take(EggsPickup *pickup, int64_t tick) {
    if (!eggs_pickup_is_there(pickup, tick)) {
        return false;
    }
    pickup->back_at = pickup->return_ticks > 0 ? tick + pickup->return_ticks : NEVER;
    return true;
}

float eggs_pickup_wait(const EggsPickup *pickup, int64_t tick) {
    if (eggs_pickup_is_there(pickup, tick)) {
        return 1;
    }
    if (pickup->back_at == NEVER) {
        return -1;
    }
    return 1 - (float)(pickup->back_at - tick) / (float)pickup->return_ticks;
}

EggsVec2 eggs_pickup_drop_spot(const EggsCrowd *crowd, const EggsCrowdFilter *filter,
                               EggsVec2 source, float distance, float radius,
                               const EggsVec2 *others, int other_count) {
    for (int step = 0; step < EGGS_PICKUP_DROP_SPOTS; step++) {
        EggsVec2 direction =
            eggs_heading_direction(EGGS_TAU * (float)step / EGGS_PICKUP_DROP_SPOTS);
        EggsVec2 spot = eggs_vec2_add_scaled(source, direction, distance);
        bool is_free = eggs_crowd_overlap_circle(crowd, spot, radius, filter, NULL, 0) == 0 &&
                       !eggs_crowd_ray(crowd, source, spot, filter, NULL);
        for (int i = 0; i < other_count && is_free; i++) {
            is_free = eggs_vec2_distance(others[i], spot) >= 2 * radius;
        }
        if (is_free) {
            return spot;
        }
    }
    return source;
}
