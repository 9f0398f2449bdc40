#include "nodes/effects/ink.h"

enum { MOST_POINTS = 256 };

typedef struct RibbonPoint {
    EggsVec3 position;
} RibbonPoint;

typedef struct Ribbon {
    EggsNodeInk paint;
    EggsSplineKind spline;
    float width, end_scale, repeats, scroll_rate;
    EggsColor end_tint;
    EGGS_LIST(RibbonPoint) points;
} Ribbon;

static const EggsProperty point_properties[] = {
    {EGGS_PROPERTY(RibbonPoint, position, VEC3), "Position", "", "In the node's space.",
     .always_saved = true},
};
static const EggsTable point_table = {EGGS_TABLE(RibbonPoint, point_properties)};

#define DATA(member, kind) EGGS_PROPERTY(Ribbon, member, kind)
static const EggsProperty properties[] = {
    EGGS_INK_PROPERTIES(Ribbon, "solid", "alpha"),
    {DATA(spline, CHOICE), "Spline", "catmull-rom", "How it is smoothed; linear makes plain lines.",
     .choices = "linear|catmull-rom|bezier|b-spline"},
    {DATA(width, FLOAT), "Width", "0.2", "In metres, whatever its scale.", 0, 1000},
    {DATA(end_scale, FLOAT), "EndScale", "1", "Multiplies the width at the last point.", 0, 1000},
    {DATA(end_tint, COLOR), "EndTint", "1 1 1", "Multiplies the colour there."},
    {DATA(repeats, FLOAT), "Repeats", "1", "Of the picture along it.", -100000, 100000},
    {DATA(scroll_rate, FLOAT), "ScrollRate", "0", "Pictures a second that slide along it.", -1000,
     1000},
    {DATA(points, LIST), "Knot", "", "Its control points, up to 256.", .table = &point_table},
};
static const EggsTable table = {EGGS_TABLE(Ribbon, properties)};

static bool check(const void *data, EggsError *error) {
    const int count = ((const Ribbon *)data)->points.count;
    return count <= MOST_POINTS ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                          "a ribbon may have %d knots, and this has %d", MOST_POINTS, count);
}

static bool create(const EggsHookCall *call, EggsError *error) {
    /* A Catmull-Rom curve strays outside its points by up to an eighth of their span. */
    const float overshoot = 1.25f;
    const Ribbon *data = call->data;
    float reach = 0;
    for (int index = 0; index < data->points.count; index++) {
        reach = eggs_max(reach, eggs_vec3_length(data->points.items[index].position));
    }
    reach = overshoot * reach + data->width * eggs_max(data->end_scale, 1);
    eggs_actor_set_bounds(call->stage, call->actor,
                          (EggsBox3){{-reach, -reach, -reach}, {reach, reach, reach}});
    return check(data, error) && eggs_node_ink_create(call, error);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Ribbon *data = call->data;
    EggsVec3 points[MOST_POINTS];
    for (int index = 0; index < data->points.count; index++) {
        points[index] = eggs_mat4_point(call->matrix, data->points.items[index].position);
    }
    EggsRibbon ribbon = eggs_ribbon_defaults();
    ribbon.ink = eggs_node_ink(call);
    ribbon.points = points;
    ribbon.count = data->points.count;
    ribbon.spline = data->spline;
    ribbon.width = data->width;
    ribbon.end_scale = data->end_scale;
    ribbon.end_tint = data->end_tint;
    ribbon.repeats = data->repeats;
    ribbon.scroll = (float)fmod(data->scroll_rate * eggs_draw_list_seconds(list), 1);
    eggs_draw_ribbon(list, &ribbon);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .check = check,
                                    .create = create,
                                    .destroy = eggs_node_ink_destroy,
                                    .change = eggs_node_ink_change,
                                    .draw = draw};

EggsNodeType eggs_ribbon_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "RibbonNode";
    type.help = "A line or a smooth band that faces the camera: a beam, a cable.";
    type.table = &table;
    type.icon = "ribbon";
    type.hooks = &hooks;
    return type;
}
