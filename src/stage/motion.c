/* Moving actors, and drawing them between two ticks. */
#include "eggs/core/hash.h"
#include "stage/stage.h"

static bool same_matrix(const EggsMat4 *a, const EggsMat4 *b) {
    for (int i = 0; i < EGGS_COUNT(a->m); i++) {
        if (a->m[i] != b->m[i]) {
            return false;
        }
    }
    return true;
}

EggsMat4 eggs_live_find_matrix(const EggsLive *live) {
    EggsMat4 local = eggs_mat4_from_transform(live->transform);
    return live->parent ? eggs_mat4_multiply(live->parent->matrix, local) : local;
}

bool eggs_transform_check(EggsTransform transform, EggsError *error) {
    EggsMat4 matrix = eggs_mat4_from_transform(transform);
    for (int i = 0; i < EGGS_COUNT(matrix.m); i++) {
        if (!isfinite(matrix.m[i])) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "the transform has a number that is not finite");
        }
    }
    return true;
}

static void follow_parent(EggsStage *stage, EggsLive *live) {
    if (!live->gliding && live->awake) {
        live->gliding = true;
        live->tick_start = live->matrix;
        live->tick_end = live->matrix;
        EGGS_ARRAY_PUSH(&stage->gliders, live->handle);
    }
    live->matrix = eggs_live_find_matrix(live);
    eggs_live_enlist(stage, live);
}

static bool move(EggsStage *stage, EggsLive *top, EggsTransform transform, EggsError *error) {
    top->transform = transform;
    for (EggsLive *live = top; live; live = eggs_live_walk(live, top)) {
        follow_parent(stage, live);
    }
    bool done = true;
    int first = eggs_live_gather(stage, top);
    for (int i = first; i < stage->pending.count && done; i++) {
        EggsLive *live = eggs_live_get(stage, stage->pending.items[i]);
        if (live && live->awake && live->created && !live->changing && live->hooks->move) {
            EggsHookCall call = eggs_live_call(stage, eggs_live_hold(stage, live->handle));
            done = live->hooks->move(&call, error) || eggs_live_blame(live, error);
            eggs_live_let_go(stage, live);
        }
    }
    stage->pending.count = first;
    return done;
}

bool eggs_actor_set_transform(EggsStage *stage, EggsActor actor, EggsTransform transform,
                              EggsError *error) {
    EggsLive *live = eggs_live_require(stage, actor, error);
    if (!live || !eggs_transform_check(transform, error)) {
        return false;
    }
    EggsTransform old = live->transform;
    eggs_live_remember(stage, live, eggs_hash_bytes(0, &transform, sizeof transform));
    if (move(stage, live, transform, error)) {
        return true;
    }
    if (eggs_live_get(stage, actor)) {
        move(stage, live, old, NULL);
    }
    return false;
}

bool eggs_actor_set_position(EggsStage *stage, EggsActor actor, EggsVec3 position,
                             EggsError *error) {
    const EggsLive *live = eggs_live_require(stage, actor, error);
    if (!live) {
        return false;
    }
    EggsMat4 to_parent = eggs_mat4_identity();
    if (live->parent && !eggs_mat4_invert(live->parent->matrix, &to_parent)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the actor's parent has no size");
    }
    EggsTransform transform = live->transform;
    transform.position = eggs_mat4_point(to_parent, position);
    return eggs_actor_set_transform(stage, actor, transform, error);
}

bool eggs_actor_jump(EggsStage *stage, EggsActor actor) {
    EggsLive *top = eggs_live_get(stage, actor);
    for (EggsLive *live = top; live; live = eggs_live_walk(live, top)) {
        live->tick_start = live->matrix;
        live->tick_end = live->matrix;
    }
    return top;
}

void eggs_stage_finish_motion(EggsStage *stage) {
    int kept = 0;
    for (int i = 0; i < stage->gliders.count; i++) {
        EggsLive *live = eggs_live_get(stage, stage->gliders.items[i]);
        if (!live) {
            continue;
        }
        live->tick_start = live->tick_end;
        live->tick_end = live->matrix;
        live->gliding = !same_matrix(&live->tick_start, &live->tick_end);
        if (live->gliding) {
            stage->gliders.items[kept++] = live->handle;
        }
    }
    stage->gliders.count = kept;
}

EggsTransform eggs_actor_transform(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live ? live->transform : eggs_transform_identity();
}

EggsMat4 eggs_actor_matrix(const EggsStage *stage, EggsActor actor) {
    return eggs_actor_drawn_matrix(stage, actor, 1);
}

EggsMat4 eggs_actor_drawn_matrix(const EggsStage *stage, EggsActor actor, float alpha) {
    const EggsLive *live = eggs_live_get(stage, actor);
    if (!live || !live->gliding || alpha >= 1) {
        return live ? live->matrix : eggs_mat4_identity();
    }
    return eggs_mat4_from_transform(eggs_transform_lerp(
        eggs_mat4_to_transform(live->tick_start), eggs_mat4_to_transform(live->tick_end), alpha));
}

EggsVec3 eggs_actor_position(const EggsStage *stage, EggsActor actor) {
    return eggs_mat4_position(eggs_actor_matrix(stage, actor));
}
