/* An actor's life: it is added and created, and wakes and sleeps. */
#include "stage/stage.h"

static const EggsNodeHooks no_hooks;

static void attach(EggsLive *live, EggsLive *parent) {
    live->parent = parent;
    live->previous = parent->last_child;
    *(live->previous ? &live->previous->next : &parent->first_child) = live;
    parent->last_child = live;
    live->tileset = parent->tileset;
    live->hidden = parent->hidden;
    live->dying = parent->dying;
}

EggsLive *eggs_live_add(EggsStage *stage, const EggsNode *node, EggsLive *parent) {
    EggsActor handle;
    handle.index = eggs_slots_take(&stage->slots, &handle.generation);
    if (handle.index == (uint32_t)stage->lives.count) {
        EGGS_ARRAY_PUSH(&stage->lives, EGGS_NEW(EggsLive, 1));
    }
    EggsLive *live = stage->lives.items[handle.index];
    *live = (EggsLive){.handle = handle,
                       .node = node,
                       .hooks = node->type->hooks ? node->type->hooks : &no_hooks,
                       .state = live->state,
                       .state_capacity = live->state_capacity,
                       .scene_file = -1,
                       .transform = node->transform};
    if (live->hooks->state_size > live->state_capacity) {
        live->state_capacity = live->hooks->state_size;
        eggs_free(live->state);
        live->state = eggs_alloc(live->state_capacity, 1);
    }
    if (parent) {
        attach(live, parent);
    }
    live->matrix = eggs_live_find_matrix(live);
    return live;
}

bool eggs_live_blame(const EggsLive *live, EggsError *error) {
    if (!error) {
        return false;
    }
    const EggsNode *node = live->node;
    char cause[sizeof error->cause];
    bool about_this_file = node->file && strcmp(error->file, node->file) == 0;
    const char *text = about_this_file ? error->cause : eggs_error_text(error, cause, sizeof cause);
    return eggs_error_set(error, error->code, node->file, node->line, "%s '%s': %s",
                          node->type->name, node->name, text);
}

/* On a lenient stage a failure is only logged. */
static bool fail(EggsStage *stage, const EggsLive *live, EggsError *cause, EggsError *error) {
    eggs_live_blame(live, cause);
    if (stage->desc.lenient) {
        eggs_log_report(stage->desc.log, EGGS_LOG_ERROR, cause);
    } else if (error) {
        *error = *cause;
    }
    return stage->desc.lenient;
}

bool eggs_live_create(EggsStage *stage, EggsLive *live, EggsError *error) {
    const EggsNodeHooks *hooks = live->hooks;
    if (hooks->state_size) {
        memset(live->state, 0, hooks->state_size);
    }
    live->bounded = false;
    EggsHookCall call = eggs_live_call(stage, live);
    EggsError cause;
    eggs_error_set(&cause, EGGS_ERROR_VALUE, NULL, 0, "it cannot be staged");
    /* Another's hook may have woken it before it existed. */
    live->awake = false;
    live->changing = true;
    live->created = (!hooks->check || hooks->check(call.data, &cause)) &&
                    (!hooks->create || hooks->create(&call, &cause));
    live->changing = false;
    return live->created || fail(stage, live, &cause, error);
}

static void put_to_sleep(EggsStage *stage, EggsLive *live) {
    bool was_active = live->awake && live->created;
    live->awake = false;
    eggs_live_enlist(stage, live);
    if (was_active && live->hooks->sleep) {
        EggsHookCall call = eggs_live_call(stage, live);
        live->changing = true;
        live->hooks->sleep(&call);
        live->changing = false;
    }
}

void eggs_live_uncreate(EggsStage *stage, EggsLive *live) {
    put_to_sleep(stage, live);
    bool was_created = live->created;
    live->created = false;
    if (was_created && live->hooks->destroy) {
        EggsHookCall call = eggs_live_call(stage, live);
        live->changing = true;
        live->hooks->destroy(&call);
        live->changing = false;
    }
}

static bool wake(EggsStage *stage, EggsLive *live, EggsError *error) {
    live->awake = true;
    eggs_live_enlist(stage, live);
    if (!live->created || !live->hooks->wake) {
        return true;
    }
    EggsHookCall call = eggs_live_call(stage, live);
    EggsError cause = {.code = EGGS_ERROR_VALUE, .cause = "it cannot wake"};
    live->changing = true;
    live->awake = live->hooks->wake(&call, &cause);
    live->changing = false;
    if (!live->awake) {
        eggs_live_enlist(stage, live);
    }
    return live->awake || fail(stage, live, &cause, error);
}

static bool should_be_awake(const EggsLive *live) {
    return !live->wants_sleep && !live->dying && (!live->parent || live->parent->awake);
}

bool eggs_live_settle_one(EggsStage *stage, EggsLive *live, EggsError *error) {
    /* What its hook wishes for it is granted once that has returned. */
    if (live->changing || live->awake == should_be_awake(live)) {
        return true;
    }
    bool wakes = !live->awake;
    bool done = true;
    if (wakes) {
        done = wake(stage, live, error);
    } else {
        put_to_sleep(stage, live);
    }
    return wakes == should_be_awake(live) ? done : eggs_live_settle(stage, live, error) && done;
}

bool eggs_live_settle(EggsStage *stage, EggsLive *top, EggsError *error) {
    bool done = true;
    int first = eggs_live_gather(stage, top);
    for (int i = first; i < stage->pending.count; i++) {
        EggsLive *live = eggs_live_hold(stage, stage->pending.items[i]);
        if (live) {
            done = eggs_live_settle_one(stage, live, done ? error : NULL) && done;
            eggs_live_let_go(stage, live);
        }
    }
    stage->pending.count = first;
    return done;
}

bool eggs_actor_set_awake(EggsStage *stage, EggsActor actor, bool awake, EggsError *error) {
    EggsLive *live = eggs_live_require(stage, actor, error);
    if (!live) {
        return false;
    }
    live->wants_sleep = !awake;
    eggs_live_remember(stage, live, awake ? EGGS_CHANGE_WOKE : EGGS_CHANGE_SLEPT);
    return eggs_live_settle(stage, live, error);
}

void eggs_live_drop_own_data(EggsLive *live) {
    if (live->own_data) {
        eggs_record_free(live->node->type->table, live->own_data);
        eggs_free(live->own_data);
        live->own_data = NULL;
    }
}
