#include "nodes/types.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsSpawnArea, kind, TEXT), "Kind", "Random",
     "What appears here, in the game's own words."},
    {EGGS_PROPERTY(EggsSpawnArea, count, INT), "Count", "3", "How many.", .low = 0, .high = 1e6},
    {EGGS_PROPERTY(EggsSpawnArea, radius, FLOAT), "Radius", "4", "In metres, before scaling.",
     .low = 0, .high = 10000},
    {EGGS_PROPERTY(EggsSpawnArea, signal, TEXT), "Signal", "",
     "The Signal of a trigger for the game to wait for; empty for none."},
};
static const EggsTable table = {EGGS_TABLE(EggsSpawnArea, properties)};

EggsNodeType eggs_spawn_area_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_SPAWN_AREA_NODE;
    type.help = "A disc in which a group of enemies or items appears.";
    type.table = &table;
    type.icon = "spawn";
    return type;
}

EggsVec2 eggs_spawn_area_pick(const EggsStage *stage, EggsActor area, EggsRandom *random) {
    const EggsNode *node = eggs_actor_node(stage, area);
    const EggsSpawnArea *data =
        node && node->type->table == &table ? eggs_actor_data(stage, area) : NULL;
    float heading = eggs_random_float(random, 0, EGGS_TAU);
    float reach = sqrtf(eggs_random_float(random, 0, 1)) * (data ? data->radius : 0);
    EggsVec3 local =
        eggs_vec3_from_plane(eggs_vec2_scale(eggs_heading_direction(heading), reach), 0);
    return eggs_vec3_to_plane(eggs_mat4_point(eggs_actor_matrix(stage, area), local));
}
