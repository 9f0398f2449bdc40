/* Destroying actors, which waits for any hook of theirs that is running. */
#include "stage/stage.h"

static void detach(EggsLive *live) {
    if (live->parent) {
        *(live->previous ? &live->previous->next : &live->parent->first_child) = live->next;
        *(live->next ? &live->next->previous : &live->parent->last_child) = live->previous;
    }
}

/* Children go first. Nothing can be placed under a dying actor, so none is left by then. */
static void destroy_now(EggsStage *stage, const EggsLive *top) {
    int first = eggs_live_gather(stage, top);
    for (int i = stage->pending.count - 1; i >= first; i--) {
        EggsLive *live = eggs_live_hold(stage, stage->pending.items[i]);
        if (live) {
            eggs_live_uncreate(stage, live);
            eggs_live_drop_own_data(live);
            detach(live);
            eggs_slots_release(&stage->slots, live->handle.index);
            eggs_live_let_go(stage, live);
        }
    }
    stage->pending.count = first;
}

static bool is_any_held(const EggsLive *top) {
    const EggsLive *live = top;
    while (live && live->holds == 0) {
        live = eggs_live_walk(live, top);
    }
    return live;
}

EggsLive *eggs_live_hold(EggsStage *stage, EggsActor actor) {
    EggsLive *live = eggs_live_get(stage, actor);
    if (live) {
        live->holds++;
    }
    return live;
}

void eggs_live_let_go(EggsStage *stage, EggsLive *live) {
    if (--live->holds > 0 || !live->dying) {
        return;
    }
    for (int i = 0; i < stage->doomed.count; i++) {
        const EggsLive *top = eggs_live_get(stage, stage->doomed.items[i]);
        if (!top || !is_any_held(top)) {
            EGGS_ARRAY_REMOVE(&stage->doomed, i);
            if (top) {
                destroy_now(stage, top);
            }
            /* Hooks may have changed the list, so start again. */
            i = -1;
        }
    }
}

bool eggs_actor_destroy(EggsStage *stage, EggsActor actor) {
    EggsLive *top = eggs_live_get(stage, actor);
    if (!top || top->dying) {
        return false;
    }
    eggs_live_remember(stage, top, EGGS_CHANGE_DESTROYED);
    for (EggsLive *live = top; live; live = eggs_live_walk(live, top)) {
        live->dying = true;
    }
    if (is_any_held(top)) {
        EGGS_ARRAY_PUSH(&stage->doomed, actor);
    } else {
        destroy_now(stage, top);
    }
    return true;
}
