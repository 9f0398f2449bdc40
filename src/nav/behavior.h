/* A behaviour: the record that its file fills, with the names in it resolved. */
#ifndef EGGS_NAV_PRIVATE_BEHAVIOR_H
#define EGGS_NAV_PRIVATE_BEHAVIOR_H

#include "eggs/nav/behavior.h"
#include "eggs/schema/table.h"

/* A transition's conditions are the senses, with the game's signals above them. */
enum { EGGS_FIRST_SIGNAL_BIT = 16 };

typedef struct EggsBehaviorTransition {
    const char *to, *when;
    float after, chance;

    int state;
    uint32_t needed, barred;
    int after_ticks;
} EggsBehaviorTransition;

typedef EGGS_LIST(EggsBehaviorTransition) EggsBehaviorTransitions;

typedef struct EggsBehaviorState {
    const char *name;
    EggsSteering steering;
    float speed;
    EggsBehaviorTransitions transitions;
} EggsBehaviorState;

typedef struct EggsBehaviorSignal {
    const char *name;
} EggsBehaviorSignal;

struct EggsBehavior {
    float sight, sight_angle, hearing, muffling, reach, courage, memory, think_interval;
    EGGS_LIST(EggsBehaviorSignal) signals;
    EggsBehaviorTransitions transitions; /* from any other state */
    EGGS_LIST(EggsBehaviorState) states;

    float sight_cosine;
    int memory_ticks, think_ticks;
};

#endif
