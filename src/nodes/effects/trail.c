#include "nodes/effects/ink.h"

typedef struct Trail {
    EggsNodeInk paint;
    bool playing;
    float seconds, width, end_scale;
    EggsVec3 tip;
} Trail;

typedef struct State {
    EggsAsset texture;
    EggsTrail trail;
} State;

#define DATA(member, kind) EGGS_PROPERTY(Trail, member, kind)
static const EggsProperty properties[] = {
    EGGS_INK_PROPERTIES(Trail, "beam", "add"),
    {DATA(playing, BOOL), "Playing", "true", "Whether it leaves any more."},
    {DATA(seconds, FLOAT), "Seconds", "0.3", "How long it lingers.", 0.01, 600},
    {DATA(width, FLOAT), "Width", "0.3", "In metres, whatever its scale.", 0, 1000},
    {DATA(end_scale, FLOAT), "EndScale", "0", "Multiplies the width as it fades.", 0, 1000},
    {DATA(tip, VEC3), "Tip", "", "Unless zero, the trail spans from the node to this point of it."},
};
static const EggsTable table = {EGGS_TABLE(Trail, properties)};

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    ((State *)call->state)->trail = eggs_trail_defaults();
    return true;
}

static void tick(const EggsHookCall *call) {
    const Trail *data = call->data;
    EggsTrail *trail = &((State *)call->state)->trail;
    const EggsVec3 position = eggs_mat4_position(call->matrix);
    const EggsVec3 tip = eggs_mat4_point(call->matrix, data->tip);
    trail->seconds = data->seconds;
    eggs_trail_update(trail, data->playing ? &position : NULL,
                      eggs_vec3_length(data->tip) > 0 ? &tip : NULL, EGGS_TICK_SECONDS);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Trail *data = call->data;
    EggsTrail trail = ((const State *)call->state)->trail;
    if (data->playing && trail.count > 0) {
        /* Between ticks, its head stays with the node as that is drawn. */
        trail.points[0] = eggs_mat4_position(call->matrix);
        trail.edge_points[0] = eggs_mat4_point(call->matrix, data->tip);
    }
    EggsRibbon style = eggs_ribbon_defaults();
    style.ink = eggs_node_ink(call);
    style.width = data->width;
    style.end_scale = data->end_scale;
    eggs_draw_trail(list, &trail, &style);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(State),
                                    .create = eggs_node_ink_create,
                                    .destroy = eggs_node_ink_destroy,
                                    .change = eggs_node_ink_change,
                                    .wake = wake,
                                    .tick = tick,
                                    .draw = draw};

EggsNodeType eggs_trail_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "TrailNode";
    type.help = "Leaves a fading ribbon where it has been, as a missile or a blade does.";
    type.table = &table;
    type.icon = "ribbon";
    type.hooks = &hooks;
    return type;
}
