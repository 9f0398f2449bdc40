/* The system that runs a stage's scripts. */
#include "script/binding.h"

#include "core/check.h"
#include "eggs/core/hash.h"
#include "script/libraries/parts.h"
#include "script/sandbox/sandbox.h"

/* Events that answer events are delivered in the same tick, this many deep. */
enum { ROUNDS_A_SETTLING = 8 };

enum { STREAM_PLAY = 0x4c7561, STREAM_LOOKS };

EggsScriptsDesc eggs_scripts_defaults(void) {
    return (EggsScriptsDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                             .memory_bytes = 64 << 20,
                             .instructions = 20000000,
                             .seconds = 10};
}

static EggsScriptCall call_for(EggsScripts *scripts, int library) {
    return (EggsScriptCall){.scripts = scripts,
                            .stage = scripts->stage,
                            .user = scripts->libraries.items[library].user};
}

/* Calls one hook of each part that has it, with an EggsScriptCall and then any other arguments. */
#define CALL_PARTS(scripts, hook, ...)                                                             \
    for (int i = 0; i < (scripts)->libraries.count; i++) {                                         \
        const EggsScriptPart *part = (scripts)->libraries.items[i].part;                           \
        if (part && part->hook) {                                                                  \
            EggsScriptCall call = call_for(scripts, i);                                            \
            part->hook(__VA_ARGS__);                                                               \
        }                                                                                          \
    }

void eggs_scripts_add_part(EggsScripts *scripts, const EggsScriptPart *part) {
    eggs_scripts_add(scripts, &part->library,
                     eggs_arena_alloc(scripts->arena, part->state_size, 1));
    int last = scripts->libraries.count - 1;
    scripts->libraries.items[last].part = part;
    if (part->open) {
        EggsScriptCall call = call_for(scripts, last);
        part->open(&call);
    }
}

void *eggs_script_part_state(const EggsScripts *scripts, const EggsScriptPart *part) {
    for (int i = 0; i < scripts->libraries.count; i++) {
        if (scripts->libraries.items[i].part == part) {
            return scripts->libraries.items[i].user;
        }
    }
    return NULL;
}

static void seed_generators(EggsScripts *scripts) {
    uint64_t seed = scripts->desc.seed;
    if (scripts->desc.app) {
        seed = eggs_hash_int(seed, (int64_t)eggs_app_seed(scripts->desc.app));
        seed = eggs_hash_int(seed, eggs_app_ticks(scripts->desc.app));
    }
    scripts->random = eggs_random_seed(seed, STREAM_PLAY);
    scripts->looks_random = eggs_random_seed(seed, STREAM_LOOKS);
}

EggsScripts *eggs_scripts_open(EggsStage *stage, const char *folder, const EggsScriptsDesc *desc) {
    EggsScripts *scripts = EGGS_NEW(EggsScripts, 1);
    scripts->desc = desc ? *desc : eggs_scripts_defaults();
    scripts->stage = stage;
    scripts->log = stage ? eggs_stage_describe(stage)->log : NULL;
    scripts->arena = eggs_arena_create();
    scripts->folder = eggs_arena_copy_text(scripts->arena, eggs_path_absolute(folder).text);
    scripts->phase = EGGS_PHASE_PLAY;
    seed_generators(scripts);
    scripts->lua = eggs_script_new_state(scripts);
    eggs_sandbox_open(scripts->lua);
#define PART(name) eggs_scripts_add_part(scripts, &eggs_script_##name);
#include "script/libraries/parts.def"
#undef PART
    return scripts;
}

void eggs_scripts_close(EggsScripts *scripts) {
    CALL_PARTS(scripts, close, &call)
    lua_close(scripts->lua);
    for (int i = 0; i < scripts->files.count; i++) {
        eggs_watch_free(&scripts->files.items[i]->watch);
    }
    for (int i = 0; i < scripts->running.count; i++) {
        eggs_free(scripts->running.items[i]);
    }
    EGGS_ARRAY_FREE(&scripts->libraries);
    EGGS_ARRAY_FREE(&scripts->files);
    EGGS_ARRAY_FREE(&scripts->running);
    EGGS_ARRAY_FREE(&scripts->first_of_actor);
    EGGS_ARRAY_FREE(&scripts->tasks);
    EGGS_ARRAY_FREE(&scripts->messages);
    EGGS_ARRAY_FREE(&scripts->names);
    eggs_map_free(&scripts->file_by_reference);
    eggs_map_free(&scripts->name_places);
    eggs_map_free(&scripts->subscribed);
    eggs_arena_destroy(scripts->arena);
    eggs_free(scripts);
}

void eggs_scripts_settle(EggsScripts *scripts) {
    bool busy = true;
    for (int round = 0; round < ROUNDS_A_SETTLING && busy; round++) {
        busy = eggs_scripts_start_new(scripts);
        busy = eggs_scripts_run_fresh_tasks(scripts) || busy;
        busy = eggs_scripts_deliver(scripts) || busy;
    }
}

static void tick_libraries(EggsScripts *scripts) {
    for (int i = 0; i < scripts->libraries.count; i++) {
        if (scripts->libraries.items[i].library->tick) {
            EggsScriptCall call = call_for(scripts, i);
            scripts->libraries.items[i].library->tick(&call);
        }
    }
}

static void step(void *user, float seconds) {
    EggsScripts *scripts = user;
    scripts->steps++;
    tick_libraries(scripts);
    eggs_scripts_tick_tasks(scripts, scripts->tasks.count);
    eggs_scripts_settle(scripts);
    for (int i = 0, count = scripts->running.count; i < count; i++) {
        EggsScript *script = scripts->running.items[i];
        if (!script->ticking && eggs_script_push_handler(scripts, script, "tick")) {
            lua_pushnumber(scripts->lua, seconds);
            eggs_script_call(scripts, script, 1, EGGS_TASK_TICK);
        }
    }
    eggs_scripts_settle(scripts);
    CALL_PARTS(scripts, after_tick, &call)
    eggs_scripts_sweep(scripts);
}

static void run_handlers(EggsScripts *scripts, EggsScriptPhase phase, const char *name) {
    scripts->phase = phase;
    for (int i = 0; i < scripts->running.count; i++) {
        EggsScript *script = scripts->running.items[i];
        bool stopped = phase == EGGS_PHASE_DRAW ? script->draw_stopped : script->bot_stopped;
        if (!stopped && eggs_script_push_handler(scripts, script, name)) {
            int arguments = phase == EGGS_PHASE_DRAW ? 1 : 0;
            if (arguments) {
                lua_pushnumber(scripts->lua, scripts->drawing->alpha);
            }
            eggs_script_call(scripts, script, arguments, EGGS_TASK_PLAIN);
        }
    }
    scripts->phase = EGGS_PHASE_PLAY;
}

void eggs_scripts_draw(EggsScripts *scripts, const EggsDrawing *drawing) {
    scripts->drawing = drawing;
    run_handlers(scripts, EGGS_PHASE_DRAW, "draw");
    CALL_PARTS(scripts, after_draw, &call)
    scripts->drawing = NULL;
}

void eggs_scripts_bot(EggsScripts *scripts, EggsInputFrame *input) {
    scripts->bot_input = input;
    run_handlers(scripts, EGGS_PHASE_BOT, "bot");
    scripts->bot_input = NULL;
}

int eggs_scripts_error_count(const EggsScripts *scripts) {
    return scripts->error_count;
}

static void draw_world(void *user, EggsDrawList *list, float alpha) {
    EggsScripts *scripts = user;
    CALL_PARTS(scripts, draw_world, &call, list, alpha)
}

static uint64_t hash(void *user, uint64_t so_far) {
    EggsScripts *scripts = user;
    for (int i = 0; i < scripts->libraries.count; i++) {
        const EggsScriptPart *part = scripts->libraries.items[i].part;
        EggsScriptCall call = call_for(scripts, i);
        so_far = part && part->hash ? part->hash(&call, so_far) : so_far;
    }
    return eggs_scripts_hash(scripts, so_far);
}

static void destroy(void *user) {
    eggs_scripts_close(user);
}

EggsScripts *eggs_scripts_create(EggsStage *stage, const EggsScriptsDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    const char *folder = eggs_content_folder(eggs_stage_describe(stage)->content);
    if (!folder || eggs_system_find(stage, "scripts").id) {
        EGGS_REFUSE(folder ? "the stage has scripts already" : "scripts need a content folder");
        return NULL;
    }
    EggsScripts *scripts = eggs_scripts_open(stage, folder, desc);
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "scripts";
    system.user = scripts;
    system.step = step;
    system.draw = draw_world;
    system.hash = hash;
    system.reload = eggs_scripts_reload;
    system.destroy = destroy;
    eggs_system_add(stage, &system, NULL);
    eggs_scripts_follow_nodes(scripts);
    return scripts;
}
