/* The lists of awake actors that a tick and a frame go through, so that sleepers cost nothing. */
#include "eggs/geometry/box.h"
#include "stage/stage.h"

static EggsRosterLink *link_of(EggsStage *stage, EggsLive *live, EggsRoster roster) {
    return live ? &live->links[roster] : &stage->rosters[roster];
}

static void set_listed(EggsStage *stage, EggsLive *live, EggsRoster roster, bool listed) {
    EggsRosterLink *link = &live->links[roster];
    if (listed && !link->listed) {
        *link = (EggsRosterLink){.previous = stage->rosters[roster].previous, .listed = true};
        link_of(stage, link->previous, roster)->next = live;
        stage->rosters[roster].previous = live;
    } else if (!listed && link->listed) {
        link_of(stage, link->previous, roster)->next = link->next;
        link_of(stage, link->next, roster)->previous = link->previous;
        *link = (EggsRosterLink){0};
    }
}

int eggs_roster_gather(EggsStage *stage, EggsRoster roster) {
    int first = stage->pending.count;
    for (const EggsLive *live = stage->rosters[roster].next; live;
         live = live->links[roster].next) {
        EGGS_ARRAY_PUSH(&stage->pending, live->handle);
    }
    return first;
}

static EggsBox3 world_bounds(const EggsLive *live) {
    EggsBox3 box = eggs_box3_transform(live->bounds, live->matrix);
    if (live->gliding) {
        box = eggs_box3_union(box, eggs_box3_transform(live->bounds, live->tick_start));
        box = eggs_box3_union(box, eggs_box3_transform(live->bounds, live->tick_end));
    }
    return box;
}

void eggs_live_enlist(EggsStage *stage, EggsLive *live) {
    const EggsNodeHooks *hooks = live->hooks;
    bool active = live->awake && live->created;
    bool drawn = active && hooks->draw && !live->hidden;
    set_listed(stage, live, EGGS_ROSTER_TICKING, active && hooks->tick);
    set_listed(stage, live, EGGS_ROSTER_HASHED, active && hooks->hash);
    set_listed(stage, live, EGGS_ROSTER_UNBOUNDED, drawn && !live->bounded);
    if (!drawn || !live->bounded) {
        eggs_octree_remove(stage->octree, live->item);
        live->item = (EggsOctreeItem){0};
    } else if (live->item.generation) {
        eggs_octree_move(stage->octree, live->item, world_bounds(live));
    } else {
        live->item = eggs_octree_add(stage->octree, world_bounds(live), live->handle.index);
    }
}

bool eggs_actor_set_bounds(EggsStage *stage, EggsActor actor, EggsBox3 bounds) {
    EggsLive *live = eggs_live_get(stage, actor);
    if (live) {
        live->bounds = bounds;
        live->bounded = true;
        eggs_live_enlist(stage, live);
    }
    return live;
}

bool eggs_actor_set_hidden(EggsStage *stage, EggsActor actor, bool hidden) {
    EggsLive *top = eggs_live_get(stage, actor);
    if (top && top->wants_hiding != hidden) {
        top->wants_hiding = hidden;
        for (EggsLive *live = top; live; live = eggs_live_walk(live, top)) {
            live->hidden = live->wants_hiding || (live->parent && live->parent->hidden);
            eggs_live_enlist(stage, live);
        }
    }
    return top;
}

bool eggs_actor_hidden(const EggsStage *stage, EggsActor actor) {
    const EggsLive *live = eggs_live_get(stage, actor);
    return live && live->hidden;
}
