#include "nodes/types.h"

typedef struct Haze {
    float radius, strength;
} Haze;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Haze, radius, FLOAT), "Radius", "1", "Of the hot air, whatever its scale.",
     .low = 0, .high = 100000},
    {EGGS_PROPERTY(Haze, strength, FLOAT), "Strength", "1", "1 is a bonfire's.", .low = 0,
     .high = 100},
};
static const EggsTable table = {EGGS_TABLE(Haze, properties)};

static bool fit_bounds(const EggsHookCall *call, EggsError *error) {
    (void)error;
    return eggs_hook_set_reach(call, ((const Haze *)call->data)->radius);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Haze *haze = call->data;
    eggs_draw_haze(list, eggs_mat4_position(call->matrix), haze->radius, haze->strength);
}

static const EggsNodeHooks hooks = {.wake = fit_bounds, .move = fit_bounds, .draw = draw};

EggsNodeType eggs_haze_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "HazeNode";
    type.help = "A ball of hot air, through which things waver.";
    type.table = &table;
    type.icon = "haze";
    type.hooks = &hooks;
    return type;
}
