/* Applying a new version of a scene to its actors. The depth of a scene bounds the recursion. */
#include "core/check.h"
#include "eggs/core/hash.h"
#include "stage/stage.h"

typedef struct Restaging {
    EggsStage *stage;
    bool *matched; /* by the new nodes' indices */
    bool tileset_changed;
} Restaging;

static void log_failure(const Restaging *restaging, bool done, const EggsError *error) {
    if (!done) {
        eggs_log_report(restaging->stage->desc.log, EGGS_LOG_ERROR, error);
    }
}

static bool same_transform(const EggsTransform *a, const EggsTransform *b) {
    return eggs_hash_bytes(0, a, sizeof *a) == eggs_hash_bytes(0, b, sizeof *b);
}

static void update_actor(const Restaging *restaging, EggsLive *live, const EggsNode *node) {
    EggsStage *stage = restaging->stage;
    const EggsNode *old = live->node;
    EggsError error;
    bool edited = !eggs_record_equal(node->type->table, old->data, node->data) ||
                  (old->file && node->file && strcmp(old->file, node->file) != 0);
    live->node = node;
    live->tileset = live->parent->tileset;
    if (edited) {
        eggs_live_drop_own_data(live);
    }
    if (edited || restaging->tileset_changed || !live->created) {
        log_failure(restaging, eggs_live_refresh(stage, live, &error), &error);
    }
    if (!same_transform(&old->transform, &node->transform)) {
        bool moved = eggs_actor_set_transform(stage, live->handle, node->transform, &error);
        log_failure(restaging, moved, &error);
        eggs_actor_jump(stage, live->handle);
    }
}

static void update_children(const Restaging *restaging, EggsLive *parent);

static void update_or_destroy(const Restaging *restaging, EggsLive *live) {
    const EggsNode *node = eggs_node_find(live->parent->node, live->node->name);
    if (node && node->type == live->node->type) {
        restaging->matched[node->index] = true;
        update_actor(restaging, live, node);
        update_children(restaging, live);
    } else {
        eggs_actor_destroy(restaging->stage, live->handle);
    }
}

static void add_child(const Restaging *restaging, EggsLive *parent, const EggsNode *node) {
    EggsStage *stage = restaging->stage;
    EggsLive *live = eggs_live_hold(stage, eggs_live_add(stage, node, parent)->handle);
    EggsError error;
    bool added = eggs_live_create(stage, live, &error) && eggs_live_settle(stage, live, &error);
    log_failure(restaging, added, &error);
    update_children(restaging, live);
    eggs_live_let_go(stage, live);
}

/* The parent is held. */
static void update_children(const Restaging *restaging, EggsLive *parent) {
    EggsStage *stage = restaging->stage;
    int first = stage->pending.count;
    for (const EggsLive *live = parent->first_child; live; live = live->next) {
        bool placed_here_by_play = !live->node->parent;
        if (!placed_here_by_play) {
            EGGS_ARRAY_PUSH(&stage->pending, live->handle);
        }
    }
    for (int i = first; i < stage->pending.count; i++) {
        EggsLive *live = eggs_live_hold(stage, stage->pending.items[i]);
        if (live) {
            update_or_destroy(restaging, live);
            eggs_live_let_go(stage, live);
        }
    }
    stage->pending.count = first;
    for (const EggsNode *node = parent->node->first_child; node; node = node->next) {
        if (!restaging->matched[node->index]) {
            add_child(restaging, parent, node);
        }
    }
}

void eggs_live_restage(EggsStage *stage, EggsLive *root, const EggsScene *scene,
                       const EggsTilesetInfo *tileset) {
    Restaging restaging = {stage, EGGS_NEW(bool, eggs_scene_index_limit(scene))};
    if (tileset && !eggs_record_equal(&eggs_tileset_info_table, tileset, &root->tileset)) {
        root->tileset = *tileset;
        restaging.tileset_changed = true;
    }
    root->node = eggs_scene_root(scene);
    update_children(&restaging, eggs_live_hold(stage, root->handle));
    eggs_live_let_go(stage, root);
    eggs_free(restaging.matched);
}

bool eggs_actor_restage(EggsStage *stage, EggsActor root, const EggsScene *scene,
                        EggsError *error) {
    EggsLive *live = eggs_live_require(stage, root, error);
    if (!live) {
        return false;
    }
    EGGS_CHECK(!live->node->parent, "only the root of a placed scene can be restaged");
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    place.awake = false;
    place.tileset = &live->tileset;
    EggsActor trial = eggs_stage_place(stage, &place, error);
    live = eggs_live_get(stage, root);
    if (trial.generation && live) {
        live->scene_file = -1;
        eggs_live_restage(stage, live, scene, NULL);
    }
    eggs_actor_destroy(stage, trial);
    return trial.generation != 0;
}
