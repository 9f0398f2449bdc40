#include "nodes/types.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsSpawnPoint, kind, TEXT), "Kind", "Random",
     "What appears here, in the game's own words."},
    {EGGS_PROPERTY(EggsSpawnPoint, likelihood, FLOAT), "Likelihood", "1",
     "The chance that the point is used in a level.", .low = 0, .high = 1},
};
static const EggsTable table = {EGGS_TABLE(EggsSpawnPoint, properties)};

EggsNodeType eggs_spawn_point_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_SPAWN_POINT_NODE;
    type.help = "Where a player, an enemy or an item appears, facing the node's -Z.";
    type.table = &table;
    type.icon = "spawn";
    return type;
}
