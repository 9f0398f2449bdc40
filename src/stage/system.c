#include "core/check.h"
#include "stage/stage.h"

/* Time is counted in whole fractions of a tick, so that steps never drift. This many divides evenly
 * by every number up to ten, and by most of the rates that games ask for. */
enum { FRACTIONS_PER_TICK = 5040 };

EggsSystemDesc eggs_system_defaults(void) {
    return (EggsSystemDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                            .order = EGGS_ORDER_BEFORE_PHYSICS,
                            .step_seconds = EGGS_TICK_SECONDS};
}

static EggsStagedSystem *find(const EggsStage *stage, EggsSystem system) {
    for (int i = 0; i < stage->systems.count; i++) {
        if (stage->systems.items[i].id == system.id && !stage->systems.items[i].dropped) {
            return &stage->systems.items[i];
        }
    }
    return NULL;
}

static void sort_systems(EggsStage *stage) {
    EggsStagedSystem *systems = stage->systems.items;
    for (int sorted = 1; sorted < stage->systems.count; sorted++) {
        for (int i = sorted; i > 0 && systems[i].desc.order < systems[i - 1].desc.order; i--) {
            EggsStagedSystem moved = systems[i];
            systems[i] = systems[i - 1];
            systems[i - 1] = moved;
        }
    }
}

static bool destroy_one_dropped(EggsStage *stage) {
    for (int i = stage->systems.count - 1; i >= 0; i--) {
        if (stage->systems.items[i].dropped) {
            EggsSystemDesc desc = stage->systems.items[i].desc;
            EGGS_ARRAY_REMOVE(&stage->systems, i);
            if (desc.destroy) {
                desc.destroy(desc.user);
            }
            eggs_free((char *)desc.name);
            return true;
        }
    }
    return false;
}

static void tidy(EggsStage *stage) {
    if (stage->visiting_systems == 0) {
        while (destroy_one_dropped(stage)) {
        }
        sort_systems(stage);
    }
}

/* Returns how many there are to visit: those that are added meanwhile go after them. */
static int begin_visit(EggsStage *stage) {
    stage->visiting_systems++;
    return stage->systems.count;
}

static void end_visit(EggsStage *stage) {
    stage->visiting_systems--;
    tidy(stage);
}

static bool is_valid_step(float seconds) {
    return seconds >= EGGS_SYSTEM_MIN_STEP && seconds <= EGGS_SYSTEM_MAX_STEP;
}

EggsSystem eggs_system_add(EggsStage *stage, const EggsSystemDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->name, "a system needs a name");
    if (eggs_system_find(stage, desc->name).id) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "there is already a system named '%s'",
                       desc->name);
        return (EggsSystem){0};
    }
    if (!is_valid_step(desc->step_seconds)) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                       "the step of the system '%s' must be from 0.0001 seconds to a day",
                       desc->name);
        return (EggsSystem){0};
    }
    EggsSystem system = {++stage->last_system_id};
    EggsStagedSystem added = {.id = system.id, .desc = *desc};
    added.desc.name = eggs_copy_text(desc->name);
    EGGS_ARRAY_PUSH(&stage->systems, added);
    eggs_system_set_step(stage, system, desc->step_seconds);
    tidy(stage);
    return system;
}

EggsSystem eggs_system_find(const EggsStage *stage, const char *name) {
    for (int i = 0; i < stage->systems.count; i++) {
        const EggsStagedSystem *system = &stage->systems.items[i];
        if (!system->dropped && strcmp(system->desc.name, name) == 0) {
            return (EggsSystem){system->id};
        }
    }
    return (EggsSystem){0};
}

bool eggs_system_drop(EggsStage *stage, EggsSystem system) {
    EggsStagedSystem *found = find(stage, system);
    if (!found) {
        return false;
    }
    found->dropped = true;
    tidy(stage);
    return true;
}

bool eggs_system_set_paused(EggsStage *stage, EggsSystem system, bool paused) {
    EggsStagedSystem *found = find(stage, system);
    if (found) {
        found->paused = paused;
    }
    return found;
}

bool eggs_system_paused(const EggsStage *stage, EggsSystem system) {
    const EggsStagedSystem *found = find(stage, system);
    return found && found->paused;
}

bool eggs_system_set_step(EggsStage *stage, EggsSystem system, float seconds) {
    EggsStagedSystem *found = find(stage, system);
    if (!found || !is_valid_step(seconds)) {
        return false;
    }
    found->desc.step_seconds = seconds;
    found->period = llround((double)seconds * EGGS_TICKS_PER_SECOND * FRACTIONS_PER_TICK);
    found->elapsed = 0;
    return true;
}

void *eggs_system_user(const EggsStage *stage, EggsSystem system) {
    const EggsStagedSystem *found = find(stage, system);
    return found ? found->desc.user : NULL;
}

static bool runs(const EggsStagedSystem *system) {
    return system->desc.step && !system->paused && !system->dropped;
}

/* By index, because a step that adds a system moves the array. */
static void step_system(EggsStage *stage, int index) {
    EggsStagedSystem *system = &stage->systems.items[index];
    system->elapsed += runs(system) ? FRACTIONS_PER_TICK : 0;
    while (runs(system) && system->elapsed >= system->period) {
        system->elapsed -= system->period;
        eggs_profiler_begin(stage->desc.profiler, system->desc.name);
        system->desc.step(system->desc.user, system->desc.step_seconds);
        eggs_profiler_end(stage->desc.profiler);
        system = &stage->systems.items[index];
    }
}

void eggs_stage_step_systems(EggsStage *stage) {
    EGGS_CHECK(stage->visiting_systems == 0, "a system may not tick its own stage");
    int count = begin_visit(stage);
    for (int i = 0; i < count; i++) {
        step_system(stage, i);
    }
    end_visit(stage);
}

void eggs_stage_draw_systems(EggsStage *stage, EggsDrawList *list, float alpha) {
    int count = begin_visit(stage);
    for (int i = 0; i < count; i++) {
        const EggsStagedSystem *system = &stage->systems.items[i];
        if (system->desc.draw && !system->dropped) {
            system->desc.draw(system->desc.user, list, system->paused ? 1 : alpha);
        }
    }
    end_visit(stage);
}

int eggs_stage_reload_systems(EggsStage *stage) {
    int reloaded = 0;
    int count = begin_visit(stage);
    for (int i = 0; i < count; i++) {
        const EggsStagedSystem *system = &stage->systems.items[i];
        if (system->desc.reload && !system->dropped) {
            reloaded += system->desc.reload(system->desc.user);
        }
    }
    end_visit(stage);
    return reloaded;
}

void eggs_stage_drop_systems(EggsStage *stage) {
    while (stage->systems.count > 0) {
        stage->systems.items[stage->systems.count - 1].dropped = true;
        destroy_one_dropped(stage);
    }
    EGGS_ARRAY_FREE(&stage->systems);
}
