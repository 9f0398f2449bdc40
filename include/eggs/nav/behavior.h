/* Decisions. A behaviour is a small state machine from a data file, shared by all of one kind:
 *
 *     <Behavior Version="1" Sight="12" Reach="1.2">
 *       <State Name="roam" Steer="wander" Speed="1">
 *         <Transition To="hunt" When="sees"/>
 *       </State>
 *       <State Name="hunt" Steer="chase" Speed="3">
 *         <Transition To="roam" When="!remembers"/>
 *       </State>
 *     </Behavior>
 *
 * A mind is one creature's place in it. The game keeps an array of minds beside its agents, and
 * calls eggs_think and then eggs_steer each tick. */
#ifndef EGGS_NAV_BEHAVIOR_H
#define EGGS_NAV_BEHAVIOR_H

#include "eggs/core/log.h"
#include "eggs/nav/steering.h"

EGGS_BEGIN_C

#define EGGS_BEHAVIOR_MAX_STATES 64
#define EGGS_BEHAVIOR_MAX_SIGNALS 16

/* What a mind knew when it last thought. A transition names these in lower case. */
enum {
    EGGS_SENSE_SEES = 1,      /* a target */
    EGGS_SENSE_HEARS = 2,     /* a noise, since it thought before */
    EGGS_SENSE_REACHES = 4,   /* the target that it sees */
    EGGS_SENSE_REMEMBERS = 8, /* it has seen or heard something within its Memory */
    EGGS_SENSE_AFRAID = 16,   /* its fear is above its Courage */
    EGGS_SENSE_ARRIVED = 32   /* its agent has */
};

typedef struct EggsBehavior EggsBehavior;

typedef struct EggsTarget {
    EggsVec2 position, velocity;
} EggsTarget;

typedef struct EggsNoise {
    EggsVec2 position;
    float loudness; /* the metres that it carries in the open, to a Hearing of 1 */
} EggsNoise;

typedef struct EggsMind {
    uint32_t from_defaults;
    const EggsBehavior *behavior; /* borrowed; a mind without one does nothing */
    float fear;                   /* the game's to set, from 0 to 1: the health lost, say */
    uint32_t signals;             /* the game's to set; the next thought uses and clears them */
    int state;                    /* from 0, in the file's order; the game may set it too */

    bool entered;    /* it entered `state` in this tick: the time to bite, or to start a clip */
    int state_ticks; /* since then */
    uint32_t senses;
    int target;          /* the one that it sees, or -1 */
    EggsVec2 last_known; /* where it last saw or heard something */

    /* The engine's own. */
    int running_state;
    int memory_ticks;
    EggsNoise noise;
} EggsMind;

/* What there is to sense in one tick. */
typedef struct EggsThinkDesc {
    uint32_t from_defaults;
    const EggsCrowd *crowd; /* its polygons stop sight and muffle noise */
    uint32_t wall_mask;     /* the layers of those that do; all */
    EggsJobs *jobs;
    int64_t tick; /* one more at each call */
    const EggsTarget *targets;
    int target_count;
    const EggsNoise *noises; /* made in this tick */
    int noise_count;
} EggsThinkDesc;

/* Fails, naming the line, on a state, a sense or a signal that does not exist. */
EggsBehavior *eggs_behavior_load(const char *path, EggsLog *log, EggsError *error);

/* The same from memory. `path` is for messages. */
EggsBehavior *eggs_behavior_read(const char *path, const void *bytes, size_t size, EggsLog *log,
                                 EggsError *error);
void eggs_behavior_destroy(EggsBehavior *behavior);

/* A state's index, or -1; its name, or NULL; and a signal's bit, or 0. */
int eggs_behavior_state(const EggsBehavior *behavior, const char *name);
const char *eggs_behavior_state_name(const EggsBehavior *behavior, int state);
uint32_t eggs_behavior_signal(const EggsBehavior *behavior, const char *name);

EggsMind eggs_mind_defaults(void);
EggsThinkDesc eggs_think_defaults(void);

/* Runs `minds[i]` for `agents[i]`. Each mind senses and decides once in its ThinkInterval, in a
 * tick that follows from its body, so the work is spread evenly. A state sets the agent's steering
 * and speed as it is entered, and each thought sets its target. It allocates nothing. */
void eggs_think(const EggsThinkDesc *desc, EggsMind *minds, EggsAgent *agents, int count);

uint64_t eggs_minds_hash(uint64_t hash, const EggsMind *minds, int count);

EGGS_END_C

#endif
