#include "eggs/content.h"
#include "nodes/outdoors/outdoors.h"
#include "stage/shared_assets.h"

#define VALUE(member, kind) EGGS_PROPERTY(EggsWaterData, values.member, kind)

static const EggsProperty properties[] = {
    {VALUE(size, VEC2), "Size", "100 100", "Along the world's X and Z, whatever its scale.",
     .low = 0.01, .high = 1e6},
    {VALUE(color, COLOR), "Color", "0.06 0.3 0.42", "Where it is deep."},
    {VALUE(shallow_color, COLOR), "ShallowColor", "0.25 0.65 0.62", "Near the shore."},
    {VALUE(clarity, FLOAT), "Clarity", "1", "The metres of it that hide 63% of the bed.",
     .low = 0.01, .high = 1000},
    {VALUE(reflection, FLOAT), "Reflection", "0.08",
     "The share of the sky that it mirrors from straight above.", .low = 0, .high = 1},
    {VALUE(swell, FLOAT), "Swell", "0.04", "How far it rises and falls.", .low = 0, .high = 100},
    {VALUE(swell_seconds, FLOAT), "SwellSeconds", "6", "From one rise to the next.", .low = 0.1,
     .high = 1e6},
    {EGGS_PROPERTY(EggsWaterData, normal_map, ASSET), "NormalMap", "",
     "In place of the built-in ripples.", .asset = "texture"},
    {VALUE(ripple_size, FLOAT), "RippleSize", "7", "The metres over which they repeat.",
     .low = 0.01, .high = 10000},
    {VALUE(ripple_speed, FLOAT), "RippleSpeed", "0.25", "Metres a second.", .low = 0, .high = 100},
    {VALUE(ripple_strength, FLOAT), "RippleStrength", "1", "0 is a mirror.", .low = 0, .high = 10},
    {VALUE(foam_depth, FLOAT), "FoamDepth", "0.25", "There is foam where it is shallower.",
     .low = 0, .high = 100},
};
static const EggsTable table = {EGGS_TABLE(EggsWaterData, properties)};

static bool load(const EggsHookCall *call, EggsError *error) {
    const EggsWaterData *data = call->data;
    return eggs_hook_call_load(call, eggs_image_load, data->normal_map, call->state, error);
}

static bool change(const EggsHookCall *call) {
    return load(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), *(const EggsAsset *)call->state);
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    EggsOutdoors *outdoors = eggs_stage_outdoors(call->stage);
    EGGS_ARRAY_PUSH(&outdoors->waters, call->actor);
    return true;
}

static void fall_asleep(const EggsHookCall *call) {
    eggs_actors_remove(&eggs_stage_outdoors(call->stage)->waters, call->actor);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    EggsWater water = ((const EggsWaterData *)call->data)->values;
    water.from_defaults = eggs_water_defaults().from_defaults;
    water.position = eggs_mat4_position(call->matrix);
    water.normal_map = *(const EggsAsset *)call->state;
    eggs_draw_water(list, &water);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .create = load,
                                    .destroy = destroy,
                                    .change = change,
                                    .wake = wake,
                                    .sleep = fall_asleep,
                                    .draw = draw};

EggsNodeType eggs_water_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_WATER_NODE;
    type.help = "A level sheet of water, at the node's height.";
    type.table = &table;
    type.icon = "water";
    type.hooks = &hooks;
    return type;
}
