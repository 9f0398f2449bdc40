/* The systems of a stage. Any of these calls may be made at any time, from inside a system too.
 * A stage starts with "crowd", which steps the crowd, and "nodes", which runs nodes' tick hooks. */
#ifndef EGGS_STAGE_SYSTEM_H
#define EGGS_STAGE_SYSTEM_H

#include "eggs/stage/world.h"

EGGS_BEGIN_C

#define EGGS_ORDER_BEFORE_PHYSICS (-100)
#define EGGS_ORDER_PHYSICS 0
#define EGGS_ORDER_AFTER_PHYSICS 100

#define EGGS_SYSTEM_MIN_STEP 0.0001f /* seconds */
#define EGGS_SYSTEM_MAX_STEP 86400.0f

/* Zero is none. */
typedef struct EggsSystem {
    uint64_t id;
} EggsSystem;

/* Each function may be NULL, and gets `user`. */
typedef struct EggsSystemDesc {
    uint32_t from_defaults;
    const char *name; /* copied; also its zone in the profiler */
    int order;        /* lower runs first, and equals as they were added; before physics */
    /* A long step runs on the tick in which it falls due, and a short one several times a tick. */
    float step_seconds; /* a tick */
    void *user;
    void (*step)(void *user, float seconds);
    void (*draw)(void *user, EggsDrawList *list, float alpha); /* while paused too, at alpha 1 */
    uint64_t (*hash)(void *user, uint64_t hash);
    int (*reload)(void *user); /* from eggs_stage_reload; returns how many files it reloaded */
    void (*destroy)(void *user);
    bool for_looks; /* play never reads it, so the stage's hash is the same with it or without */
} EggsSystemDesc;

EggsSystemDesc eggs_system_defaults(void);

/* Fails if the name is taken or the step is out of range. One added during a tick starts with the
 * next. */
EggsSystem eggs_system_add(EggsStage *stage, const EggsSystemDesc *desc, EggsError *error);

/* Zero if there is none of that name. */
EggsSystem eggs_system_find(const EggsStage *stage, const char *name);

/* These return false, or NULL, if the system is gone. */

/* It never runs again. During a tick, its `destroy` waits for the end of that tick. */
bool eggs_system_drop(EggsStage *stage, EggsSystem system);

/* Time stands still for a paused system: it does not catch up. */
bool eggs_system_set_paused(EggsStage *stage, EggsSystem system, bool paused);
bool eggs_system_paused(const EggsStage *stage, EggsSystem system);

/* The new step counts from now. Also false if it is out of range. */
bool eggs_system_set_step(EggsStage *stage, EggsSystem system, float seconds);
void *eggs_system_user(const EggsStage *stage, EggsSystem system);

EGGS_END_C

#endif
