#include "stage/editing.h"

#include "eggs/geometry/box.h"
#include "stage/stage.h"

EggsActor eggs_actor_add(EggsStage *stage, const EggsNode *node, EggsActor parent,
                         const EggsTilesetInfo *tileset) {
    EggsLive *live = eggs_live_add(stage, node, eggs_live_get(stage, parent));
    EggsActor actor = live->handle;
    if (!live->parent && tileset) {
        live->tileset = *tileset;
    }
    eggs_live_create(stage, live, NULL);
    eggs_live_settle_one(stage, live, NULL);
    return actor;
}

void eggs_actor_take_properties(EggsStage *stage, EggsActor actor) {
    EggsLive *live = eggs_live_get(stage, actor);
    if (!live) {
        return;
    }
    bool was_awake = live->awake;
    eggs_live_drop_own_data(live);
    eggs_live_refresh(stage, live, NULL);
    if (!was_awake) {
        eggs_live_settle(stage, live, NULL);
    }
}

static void follow(EggsStage *stage, EggsLive *live) {
    live->matrix = eggs_live_find_matrix(live);
    eggs_live_enlist(stage, live);
    EggsHookCall call = eggs_live_call(stage, live);
    EggsError cause;
    if (live->awake && live->created && live->hooks->move && !live->hooks->move(&call, &cause)) {
        eggs_live_uncreate(stage, live);
        eggs_live_create(stage, live, NULL);
    }
    eggs_live_settle_one(stage, live, NULL);
}

void eggs_actor_take_transform(EggsStage *stage, EggsActor actor) {
    EggsLive *top = eggs_live_get(stage, actor);
    if (!top) {
        return;
    }
    top->transform = top->node->transform;
    int first = eggs_live_gather(stage, top);
    for (int i = first; i < stage->pending.count; i++) {
        EggsLive *live = eggs_live_get(stage, stage->pending.items[i]);
        if (live) {
            follow(stage, live);
        }
    }
    stage->pending.count = first;
}

EggsBox3 eggs_actor_bounds(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live && live->created && live->bounded ? live->bounds : eggs_box3_empty();
}
