/* Finding actors and reading them. */
#include "eggs/core/hash.h"
#include "stage/stage.h"

EggsLive *eggs_live_get(const EggsStage *stage, EggsActor actor) {
    bool exists = eggs_slots_live(&stage->slots, actor.index, actor.generation);
    return exists ? stage->lives.items[actor.index] : NULL;
}

EggsLive *eggs_live_require(const EggsStage *stage, EggsActor actor, EggsError *error) {
    EggsLive *live = eggs_live_get(stage, actor);
    if (!live) {
        eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the actor no longer exists");
    }
    return live;
}

const void *eggs_live_data(const EggsLive *live) {
    return live->own_data ? live->own_data : live->node->data;
}

EggsHookCall eggs_live_call(EggsStage *stage, const EggsLive *live) {
    return (EggsHookCall){.stage = stage,
                          .actor = live->handle,
                          .node = live->node,
                          .data = eggs_live_data(live),
                          .state = live->state,
                          .matrix = live->matrix,
                          .tileset = live->tileset.tile_size > 0 ? &live->tileset : NULL};
}

EggsLive *eggs_live_walk(const EggsLive *live, const EggsLive *top) {
    if (live->first_child) {
        return live->first_child;
    }
    while (live && live != top && !live->next) {
        live = live->parent;
    }
    return live && live != top ? live->next : NULL;
}

int eggs_live_gather(EggsStage *stage, const EggsLive *top) {
    int first = stage->pending.count;
    for (const EggsLive *live = top; live; live = eggs_live_walk(live, top)) {
        EGGS_ARRAY_PUSH(&stage->pending, live->handle);
    }
    return first;
}

void eggs_live_remember(EggsStage *stage, const EggsLive *live, uint64_t change) {
    stage->history = eggs_hash_int(stage->history, live->handle.index);
    stage->history = eggs_hash_int(stage->history, (int64_t)change);
}

bool eggs_actor_exists(const EggsStage *stage, EggsActor actor) {
    return eggs_live_get(stage, actor);
}

const EggsNode *eggs_actor_node(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live ? live->node : NULL;
}

static EggsActor handle_of(const EggsLive *live) {
    return live ? live->handle : (EggsActor){0};
}

EggsActor eggs_actor_parent(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return handle_of(live ? live->parent : NULL);
}

static const EggsLive *step_along(const EggsLive *from, const char *name, size_t length) {
    if (length == 0 || (length == 1 && name[0] == '.')) {
        return from;
    }
    if (length == 2 && strncmp(name, "..", length) == 0) {
        return from->parent;
    }
    const EggsLive *child = from->first_child;
    while (child && (strncmp(child->node->name, name, length) != 0 || child->node->name[length])) {
        child = child->next;
    }
    return child;
}

EggsActor eggs_actor_find(const EggsStage *stage, EggsActor from, const char *path) {
    const EggsLive *live = eggs_live_get(stage, from);
    while (live && *path) {
        size_t length = strcspn(path, "/");
        live = step_along(live, path, length);
        path += length + (path[length] == '/');
    }
    return handle_of(live);
}

bool eggs_actor_next(const EggsStage *stage, EggsActor top, EggsActor *actor) {
    const EggsLive *limit = eggs_live_get(stage, top);
    const EggsLive *live = eggs_live_get(stage, *actor);
    *actor = handle_of(limit && live ? eggs_live_walk(live, limit) : NULL);
    return actor->generation != 0;
}

bool eggs_actor_next_tagged(const EggsStage *stage, EggsActor top, const char *tag,
                            EggsActor *actor) {
    while (eggs_actor_next(stage, top, actor)) {
        if (eggs_node_has_tag(eggs_actor_node(stage, *actor), tag)) {
            return true;
        }
    }
    return false;
}

bool eggs_actor_next_of_type(const EggsStage *stage, EggsActor top, const char *type,
                             EggsActor *actor) {
    while (eggs_actor_next(stage, top, actor)) {
        if (eggs_node_is(eggs_actor_node(stage, *actor), type)) {
            return true;
        }
    }
    return false;
}

const void *eggs_actor_data(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live ? eggs_live_data(live) : NULL;
}

void *eggs_actor_state(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live && live->hooks->state_size ? live->state : NULL;
}

bool eggs_actor_awake(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live && live->awake;
}

/* The depth of a scene bounds the recursion. */
static const EggsLive *live_of_node(const EggsLive *root, const EggsNode *node) {
    if (!node->parent) {
        return root;
    }
    const EggsLive *parent = live_of_node(root, node->parent);
    const EggsLive *child = parent ? parent->first_child : NULL;
    while (child && child->node != node) {
        child = child->next;
    }
    return child;
}

EggsActor eggs_actor_resolve(const EggsStage *stage, EggsActor from, const char *reference) {
    const EggsLive *root = eggs_live_get(stage, from);
    const EggsNode *node = root && reference[0] ? eggs_node_resolve(root->node, reference) : NULL;
    while (node && root->node->parent && root->parent) {
        root = root->parent;
    }
    const EggsLive *found = node ? live_of_node(root, node) : NULL;
    return found ? found->handle : (EggsActor){0};
}
