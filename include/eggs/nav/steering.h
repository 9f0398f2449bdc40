/* Steering in bulk. The game keeps an array of agents, one for each body that steers itself, and
 * writes to them freely. Each tick, before the crowd's step, eggs_steer sets the bodies'
 * velocities. An agent moves only the way it faces, so a limit on turning makes it walk in curves.
 */
#ifndef EGGS_NAV_STEERING_H
#define EGGS_NAV_STEERING_H

#include "eggs/core/random.h"
#include "eggs/crowd/body.h"
#include "eggs/nav/flow.h"

EGGS_BEGIN_C

typedef enum EggsSteering {
    EGGS_STEER_NONE,   /* leaves the velocity to the game */
    EGGS_STEER_STOP,   /* brakes */
    EGGS_STEER_FACE,   /* brakes, and turns to the target */
    EGGS_STEER_SEEK,   /* heads for the target at full speed */
    EGGS_STEER_ARRIVE, /* the same, but slows in time to stop there */
    EGGS_STEER_CHASE,  /* heads for where it can meet the moving target */
    EGGS_STEER_EVADE,  /* heads away from where the moving target is about to be */
    EGGS_STEER_WANDER, /* strolls in curves, and turns from walls */
    EGGS_STEER_PATH,   /* follows `path` from `waypoint` on, and stops at its end */
    EGGS_STEER_FLOW    /* follows `flow`, and brakes where that does not reach */
} EggsSteering;

typedef struct EggsAgent {
    uint32_t from_defaults;
    EggsBody body;
    EggsSteering steering; /* EGGS_STEER_STOP */
    float speed;           /* metres a second, at most; 3 */
    float acceleration;    /* metres a second each second, at most; 20 */
    float turn_rate;       /* radians a second, at most; 2 pi. INFINITY is no limit */
    float tolerance; /* metres from a target, a waypoint or a goal that count as there; 0.25 */
    EggsVec2 target, target_velocity;
    const EggsFlow *flow;    /* borrowed; the agent brakes while it is NULL */
    const EggsNavPath *path; /* borrowed; the agent brakes while it is NULL, pending or not found */
    int waypoint;            /* set it to 0 with each new path */
    EggsVec2 facing;         /* of length 1; north. eggs_direction_heading gives the angle */
    bool arrived;            /* written by eggs_steer: it is at its target, path's end or goal */
    EggsRandom random;       /* for wandering and deciding; give each agent a stream of its own */
    EggsVec2 stroll;         /* where wandering is heading */
} EggsAgent;

EggsAgent eggs_agent_defaults(void);

/* Turns each agent and sets its body's velocity. No two may share a body. One whose body is gone is
 * skipped, and one whose numbers are not finite brakes. It allocates nothing. */
void eggs_steer(EggsCrowd *crowd, EggsJobs *jobs, EggsAgent *agents, int count, float seconds);

/* Folds the agents into a running hash. */
uint64_t eggs_agents_hash(uint64_t hash, const EggsAgent *agents, int count);

EGGS_END_C

#endif
