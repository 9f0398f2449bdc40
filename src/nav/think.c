/* Senses, and the step of a state machine. */
#include "nav/behavior.h"

#include "core/check.h"
#include "eggs/core/hash.h"
#include "eggs/crowd/query.h"

#include <limits.h>

enum { MINDS_PER_JOB = 512, NO_TARGET = -1, NO_STATE = -1 };

typedef struct Batch {
    const EggsThinkDesc *desc;
    EggsCrowdFilter walls;
    EggsMind *minds;
    EggsAgent *agents;
} Batch;

EggsMind eggs_mind_defaults(void) {
    return (EggsMind){EGGS_FROM_DEFAULTS, .target = NO_TARGET, .running_state = NO_STATE};
}

EggsThinkDesc eggs_think_defaults(void) {
    return (EggsThinkDesc){EGGS_FROM_DEFAULTS, .wall_mask = EGGS_CROWD_ALL_LAYERS};
}

static bool wall_between(const Batch *batch, EggsVec2 from, EggsVec2 to) {
    return eggs_crowd_ray(batch->desc->crowd, from, to, &batch->walls, NULL);
}

/* Noises last one tick, so every tick keeps the one that is loudest here for the next thought. */
static void note_noises(const Batch *batch, EggsMind *mind, EggsVec2 position) {
    for (int i = 0; i < batch->desc->noise_count; i++) {
        EggsNoise noise = batch->desc->noises[i];
        float distance = eggs_vec2_distance(position, noise.position);
        if (noise.loudness > 0 && distance <= noise.loudness * mind->behavior->hearing &&
            distance * mind->noise.loudness <=
                eggs_vec2_distance(position, mind->noise.position) * noise.loudness) {
            mind->noise = noise;
        }
    }
}

static bool hears(const Batch *batch, const EggsMind *mind, EggsVec2 position) {
    float muffled = mind->noise.loudness * mind->behavior->hearing * mind->behavior->muffling;
    return mind->noise.loudness > 0 &&
           (eggs_vec2_distance(position, mind->noise.position) <= muffled ||
            !wall_between(batch, position, mind->noise.position));
}

/* The nearest target in sight. One within reach, or already seen, is noticed from any side. */
static int look(const Batch *batch, const EggsMind *mind, EggsVec2 position, EggsVec2 facing) {
    const EggsBehavior *behavior = mind->behavior;
    int nearest = NO_TARGET;
    float least = eggs_max(behavior->sight, behavior->reach);
    for (int i = 0; i < batch->desc->target_count; i++) {
        EggsVec2 target = batch->desc->targets[i].position;
        EggsVec2 gap = eggs_vec2_sub(target, position);
        float distance = eggs_vec2_length(gap);
        bool in_view = distance <= behavior->reach || i == mind->target ||
                       eggs_vec2_dot(gap, facing) >= behavior->sight_cosine * distance;
        if (distance <= least && in_view && !wall_between(batch, position, target)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static void sense(const Batch *batch, EggsMind *mind, EggsAgent *agent, EggsVec2 position) {
    const EggsBehavior *behavior = mind->behavior;
    EggsVec2 velocity = {0, 0};
    uint32_t senses = 0;
    if (hears(batch, mind, position)) {
        senses |= EGGS_SENSE_HEARS;
        mind->last_known = mind->noise.position;
    }
    mind->noise = (EggsNoise){0};
    mind->target = look(batch, mind, position, agent->facing);
    if (mind->target != NO_TARGET) {
        mind->last_known = batch->desc->targets[mind->target].position;
        velocity = batch->desc->targets[mind->target].velocity;
        bool near = eggs_vec2_distance(position, mind->last_known) <= behavior->reach;
        senses |= EGGS_SENSE_SEES | (near ? EGGS_SENSE_REACHES : 0);
    }
    /* Having arrived counts only at the place that it was already making for. */
    bool arrived = agent->arrived && mind->state_ticks > 0;
    if (senses) {
        arrived &= eggs_vec2_distance(agent->target, mind->last_known) <= agent->tolerance ||
                   agent->steering >= EGGS_STEER_PATH;
        mind->memory_ticks = behavior->memory_ticks;
        agent->target = mind->last_known;
    }
    agent->target_velocity = velocity;
    mind->senses = senses | (senses || mind->memory_ticks > 0 ? EGGS_SENSE_REMEMBERS : 0) |
                   (mind->fear > behavior->courage ? EGGS_SENSE_AFRAID : 0) |
                   (arrived ? EGGS_SENSE_ARRIVED : 0);
}

/* Where the first transition that holds leads, leaving out those to `skipped`. */
static int follow(const EggsBehaviorTransitions *transitions, const EggsMind *mind, int skipped,
                  EggsRandom *random) {
    uint32_t facts = mind->senses | mind->signals << EGGS_FIRST_SIGNAL_BIT;
    for (int i = 0; i < transitions->count; i++) {
        const EggsBehaviorTransition *transition = &transitions->items[i];
        if (transition->state != skipped && (facts & transition->needed) == transition->needed &&
            (facts & transition->barred) == 0 && mind->state_ticks >= transition->after_ticks &&
            (transition->chance >= 1 || eggs_random_chance(random, transition->chance))) {
            return transition->state;
        }
    }
    return NO_STATE;
}

static void enter(EggsMind *mind, EggsAgent *agent, int state) {
    mind->state = mind->running_state = state;
    mind->entered = true;
    mind->state_ticks = 0;
    agent->steering = mind->behavior->states.items[state].steering;
    agent->speed = mind->behavior->states.items[state].speed;
    agent->stroll = agent->facing;
    agent->arrived = false;
}

static void decide(EggsMind *mind, EggsAgent *agent) {
    const EggsBehavior *behavior = mind->behavior;
    int next = follow(&behavior->transitions, mind, mind->state, &agent->random);
    if (next == NO_STATE) {
        next = follow(&behavior->states.items[mind->state].transitions, mind, NO_STATE,
                      &agent->random);
    }
    mind->signals = 0;
    if (next != NO_STATE) {
        enter(mind, agent, next);
    }
}

static void run_mind(const Batch *batch, EggsMind *mind, EggsAgent *agent) {
    const EggsCrowd *crowd = batch->desc->crowd;
    mind->state_ticks += mind->state_ticks < INT_MAX;
    mind->memory_ticks -= mind->memory_ticks > 0;
    bool known = mind->state >= 0 && mind->state < mind->behavior->states.count;
    if (!known || mind->state != mind->running_state) {
        enter(mind, agent, known ? mind->state : 0);
    }
    uint64_t turn = (uint64_t)batch->desc->tick + agent->body.index;
    bool thinks = turn % (uint64_t)mind->behavior->think_ticks == 0 && !mind->entered;
    if ((!thinks && batch->desc->noise_count == 0) || !eggs_crowd_has(crowd, agent->body)) {
        return;
    }
    EggsVec2 position = eggs_crowd_position(crowd, agent->body);
    note_noises(batch, mind, position);
    if (thinks) {
        sense(batch, mind, agent, position);
        decide(mind, agent);
    }
}

static void think_some(void *user, int begin, int end, int thread) {
    (void)thread;
    const Batch *batch = user;
    for (int i = begin; i < end; i++) {
        EggsMind *mind = &batch->minds[i];
        EGGS_CHECK_DEFAULTS(mind);
        mind->entered = false;
        if (mind->behavior) {
            run_mind(batch, mind, &batch->agents[i]);
        }
    }
}

void eggs_think(const EggsThinkDesc *desc, EggsMind *minds, EggsAgent *agents, int count) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->crowd, "thinking needs the crowd");
    Batch batch = {desc, eggs_crowd_filter_defaults(), minds, agents};
    batch.walls.bodies = false;
    batch.walls.mask = desc->wall_mask;
    eggs_jobs_for(desc->jobs, count, MINDS_PER_JOB, think_some, &batch);
}

uint64_t eggs_minds_hash(uint64_t hash, const EggsMind *minds, int count) {
    for (int index = 0; index < count; index++) {
        const EggsMind *mind = &minds[index];
        float numbers[] = {mind->fear,           mind->last_known.x,     mind->last_known.y,
                           mind->noise.loudness, mind->noise.position.x, mind->noise.position.y};
        int64_t words[] = {mind->signals, mind->state,  mind->entered,       mind->state_ticks,
                           mind->senses,  mind->target, mind->running_state, mind->memory_ticks};
        hash = eggs_hash_bytes(hash, numbers, sizeof numbers);
        hash = eggs_hash_bytes(hash, words, sizeof words);
    }
    return hash;
}
