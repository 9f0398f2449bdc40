#include "nodes/types.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsLight, color, COLOR), "Color", "1 1 1", "Its colour."},
    {EGGS_PROPERTY(EggsLight, radius, FLOAT), "Radius", "5",
     "It fades evenly to nothing at this distance, whatever its scale.", .low = 0, .high = 100000},
    {EGGS_PROPERTY(EggsLight, intensity, FLOAT), "Intensity", "1",
     "At 1 it shows a white surface that it touches as white.", .low = 0, .high = 100000},
    {EGGS_PROPERTY(EggsLight, flicker, FLOAT), "Flicker", "0",
     "The share by which it dims at random.", .low = 0, .high = 1},
    {EGGS_PROPERTY(EggsLight, pulse, FLOAT), "Pulse", "0", "The share by which it dims in a wave.",
     .low = 0, .high = 1},
};
static const EggsTable table = {EGGS_TABLE(EggsLight, properties)};

/* The radius is in metres of the world, and the bounds are in the node's own space. */
static bool fit_bounds(const EggsHookCall *call, EggsError *error) {
    (void)error;
    const float least_scale = 1e-6f;
    EggsVec3 scale = eggs_mat4_to_transform(call->matrix).scale;
    float smallest = eggs_min(fabsf(scale.x), eggs_min(scale.y, scale.z));
    float reach = ((const EggsLight *)call->data)->radius / eggs_max(smallest, least_scale);
    EggsBox3 bounds = {{-reach, -reach, -reach}, {reach, reach, reach}};
    return eggs_actor_set_bounds(call->stage, call->actor, bounds);
}

static bool change(const EggsHookCall *call) {
    return fit_bounds(call, NULL);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const EggsLight *data = call->data;
    EggsLight light = eggs_light_defaults();
    light.position = eggs_mat4_position(call->matrix);
    light.color = data->color;
    light.radius = data->radius;
    light.intensity = data->intensity;
    light.flicker = data->flicker;
    light.pulse = data->pulse;
    eggs_draw_light(list, &light);
}

static const EggsNodeHooks hooks = {
    .change = change, .wake = fit_bounds, .move = fit_bounds, .draw = draw};

EggsNodeType eggs_point_light_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PointLightNode";
    type.help = "Shines in every direction. There is no limit on how many a scene has.";
    type.table = &table;
    type.icon = "light";
    type.hooks = &hooks;
    return type;
}
