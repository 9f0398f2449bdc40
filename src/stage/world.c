#include "core/check.h"
#include "eggs/core/hash.h"
#include "stage/stage.h"

/* Tick hooks come straight after physics, so that later systems see actors where their bodies are.
 */
enum { ORDER_NODES = EGGS_ORDER_PHYSICS + 10 };

EggsStageDesc eggs_stage_defaults(void) {
    return (EggsStageDesc){.from_defaults = EGGS_FROM_DEFAULTS, .crowd = eggs_crowd_defaults()};
}

static void step_crowd(void *user, float seconds) {
    EggsStage *stage = user;
    int parts = (int)ceilf(seconds / EGGS_CROWD_MAX_STEP);
    for (int part = 0; part < parts; part++) {
        eggs_crowd_step(stage->crowd, seconds / (float)parts);
    }
}

static void tick_nodes(void *user, float seconds) {
    (void)seconds;
    EggsStage *stage = user;
    int first = eggs_roster_gather(stage, EGGS_ROSTER_TICKING);
    for (int i = first; i < stage->pending.count; i++) {
        EggsLive *live = eggs_live_get(stage, stage->pending.items[i]);
        if (live && live->links[EGGS_ROSTER_TICKING].listed) {
            EggsHookCall call = eggs_live_call(stage, eggs_live_hold(stage, live->handle));
            live->hooks->tick(&call);
            eggs_live_let_go(stage, live);
        }
    }
    stage->pending.count = first;
}

static void add_own_system(EggsStage *stage, const char *name, int order,
                           void (*step)(void *user, float seconds)) {
    EggsSystemDesc system = eggs_system_defaults();
    system.name = name;
    system.order = order;
    system.user = stage;
    system.step = step;
    eggs_system_add(stage, &system, NULL);
}

EggsStage *eggs_stage_create(const EggsStageDesc *desc) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->content && desc->types, "a stage needs content and node types");
    EggsStage *stage = EGGS_NEW(EggsStage, 1);
    stage->desc = *desc;
    stage->crowd = eggs_crowd_create(&desc->crowd);
    stage->events = eggs_events_create();
    stage->octree = eggs_octree_create();
    add_own_system(stage, "crowd", EGGS_ORDER_PHYSICS, step_crowd);
    add_own_system(stage, "nodes", ORDER_NODES, tick_nodes);
    return stage;
}

static void destroy_actors(EggsStage *stage) {
    for (int i = 0; i < stage->lives.count; i++) {
        eggs_actor_destroy(stage, stage->lives.items[i]->handle);
    }
}

void eggs_stage_destroy(EggsStage *stage) {
    if (!stage) {
        return;
    }
    stage->closing = true;
    destroy_actors(stage);
    eggs_stage_drop_systems(stage);
    for (int i = 0; i < stage->lives.count; i++) {
        eggs_free(stage->lives.items[i]->state);
        eggs_free(stage->lives.items[i]);
    }
    eggs_stage_close_scenes(stage);
    eggs_slots_free(&stage->slots);
    EGGS_ARRAY_FREE(&stage->lives);
    EGGS_ARRAY_FREE(&stage->pending);
    EGGS_ARRAY_FREE(&stage->doomed);
    EGGS_ARRAY_FREE(&stage->gliders);
    EGGS_ARRAY_FREE(&stage->found);
    EGGS_ARRAY_FREE(&stage->shared_assets);
    eggs_map_free(&stage->shared_asset_by_key);
    eggs_octree_destroy(stage->octree);
    eggs_events_destroy(stage->events);
    eggs_crowd_destroy(stage->crowd);
    eggs_free(stage);
}

const EggsStageDesc *eggs_stage_describe(const EggsStage *stage) {
    return &stage->desc;
}

EggsCrowd *eggs_stage_crowd(const EggsStage *stage) {
    return stage->crowd;
}

EggsEvents *eggs_stage_events(const EggsStage *stage) {
    return stage->events;
}

void eggs_stage_tick(EggsStage *stage) {
    eggs_stage_step_systems(stage);
    eggs_stage_finish_motion(stage);
    stage->ticks++;
}

int64_t eggs_stage_ticks(const EggsStage *stage) {
    return stage->ticks;
}

uint64_t eggs_stage_hash(const EggsStage *stage, uint64_t hash) {
    hash = eggs_hash_int(hash, stage->ticks);
    hash = eggs_hash_int(hash, (int64_t)stage->history);
    hash = eggs_crowd_hash(stage->crowd, hash);
    for (int i = 0; i < stage->systems.count; i++) {
        const EggsStagedSystem *system = &stage->systems.items[i];
        if (system->desc.for_looks) {
            continue;
        }
        hash = eggs_hash_int(hash, system->elapsed * 2 + system->paused);
        hash = eggs_hash_int(hash, system->period);
        if (system->desc.hash && !system->dropped) {
            hash = system->desc.hash(system->desc.user, hash);
        }
    }
    for (const EggsLive *live = stage->rosters[EGGS_ROSTER_HASHED].next; live;
         live = live->links[EGGS_ROSTER_HASHED].next) {
        EggsHookCall call = eggs_live_call((EggsStage *)stage, live);
        hash = live->hooks->hash(&call, hash);
    }
    return hash;
}

int eggs_stage_reload(EggsStage *stage) {
    int reloaded = eggs_stage_reload_scenes(stage);
    return reloaded + eggs_stage_reload_systems(stage);
}

const EggsError *eggs_stage_problem(const EggsStage *stage) {
    return stage->problem.code == EGGS_ERROR_NONE ? NULL : &stage->problem;
}
