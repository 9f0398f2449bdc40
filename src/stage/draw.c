/* Choosing which actors to draw. */
#include "render/list/list.h"
#include "stage/editing.h"
#include "stage/stage.h"

typedef struct Drawing {
    EggsStage *stage;
    EggsDrawList *list;
    EggsVec2 screen;
    float alpha;
} Drawing;

static void draw_actor(const Drawing *drawing, EggsLive *live) {
    EggsStage *stage = drawing->stage;
    if (live->drawn_in == stage->draws) {
        return;
    }
    live->drawn_in = stage->draws;
    EggsHookCall call = eggs_live_call(stage, eggs_live_hold(stage, live->handle));
    if (live->gliding) {
        call.matrix = eggs_actor_drawn_matrix(stage, live->handle, drawing->alpha);
    }
    live->hooks->draw(&call, drawing->list, drawing->alpha);
    eggs_live_let_go(stage, live);
}

static void draw_unbounded(const Drawing *drawing) {
    EggsStage *stage = drawing->stage;
    int first = eggs_roster_gather(stage, EGGS_ROSTER_UNBOUNDED);
    for (int i = first; i < stage->pending.count; i++) {
        EggsLive *live = eggs_live_get(stage, stage->pending.items[i]);
        if (live && live->links[EGGS_ROSTER_UNBOUNDED].listed) {
            draw_actor(drawing, live);
        }
    }
    stage->pending.count = first;
}

static void draw_if_bounded(const Drawing *drawing, uint32_t index) {
    EggsLive *live = drawing->stage->lives.items[index];
    if (live->item.generation) {
        draw_actor(drawing, live);
    }
}

static void draw_near_views(const Drawing *drawing, float margin) {
    EggsStage *stage = drawing->stage;
    EGGS_ARRAY_RESERVE(&stage->found, eggs_octree_count(stage->octree));
    for (int view = 0; view < eggs_draw_list_view_count(drawing->list); view++) {
        EggsFrustum frustum = eggs_frustum_from_matrix(
            eggs_view_clip_matrix(eggs_draw_list_view(drawing->list, view), drawing->screen));
        for (int plane = 0; plane < EGGS_COUNT(frustum.planes); plane++) {
            frustum.planes[plane].offset += margin;
        }
        int room = stage->found.capacity;
        int count = eggs_octree_in_frustum(stage->octree, &frustum, stage->found.items, room);
        for (int i = 0; i < count && i < room; i++) {
            draw_if_bounded(drawing, stage->found.items[i]);
        }
    }
}

/* How far outside a view something can stand and still throw a shadow into it. */
static float shadow_reach(const EggsDrawList *list) {
    float reach = 0;
    for (int i = 0; i < list->lights.count; i++) {
        const EggsLight *light = &list->lights.items[i];
        if (light->kind != EGGS_LIGHT_DIRECTIONAL) {
            reach = eggs_max(reach, light->radius);
        } else if (light->casts_shadows) {
            reach = eggs_max(reach, eggs_draw_list_environment(list)->shadow_distance);
        }
    }
    return reach;
}

void eggs_stage_draw(EggsStage *stage, EggsDrawList *list, EggsVec2 screen, float alpha) {
    const Drawing drawing = {stage, list, screen, alpha};
    stage->draws++;
    eggs_stage_draw_systems(stage, list, alpha);
    draw_unbounded(&drawing);
    if (eggs_draw_list_view_count(list) == 0) {
        for (int i = 0; i < stage->lives.count; i++) {
            draw_if_bounded(&drawing, (uint32_t)i);
        }
        return;
    }
    draw_near_views(&drawing, 0);
    float reach = shadow_reach(list);
    if (reach > 0) {
        draw_near_views(&drawing, reach);
    }
}

void eggs_actor_draw_outline(EggsStage *stage, EggsActor actor, EggsDrawList *list,
                             const EggsLineStyle *style, bool selected) {
    EggsLive *live = eggs_live_get(stage, actor);
    if (live && live->awake && live->created && live->hooks->outline) {
        EggsHookCall call = eggs_live_call(stage, eggs_live_hold(stage, actor));
        live->hooks->outline(&call, list, style, selected);
        eggs_live_let_go(stage, live);
    }
}
