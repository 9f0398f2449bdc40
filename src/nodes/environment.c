#include "nodes/types.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsEnvironment, ambient, COLOR), "Ambient", "0 0 0",
     "The light that reaches everything."},
    {EGGS_PROPERTY(EggsEnvironment, background, COLOR), "Background", "0 0 0",
     "The colour where nothing is drawn."},
};
static const EggsTable table = {EGGS_TABLE(EggsEnvironment, properties)};

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const EggsEnvironment *data = call->data;
    EggsEnvironment environment = eggs_environment_defaults();
    environment.ambient = data->ambient;
    environment.background = data->background;
    eggs_draw_environment(list, &environment);
}

static const EggsNodeHooks hooks = {.draw = draw};

EggsNodeType eggs_environment_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "EnvironmentNode";
    type.help = "The mood of the whole picture. Of several, the one that woke last counts.";
    type.table = &table;
    type.icon = "environment";
    type.hooks = &hooks;
    return type;
}
