#include "nodes/types.h"

EggsNodeType eggs_tileset_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_TILESET_NODE;
    type.help = "Makes its file a tileset, whose tiles are the scenes in the folder of that name.";
    type.table = &eggs_tileset_info_table;
    type.icon = "tileset";
    return type;
}
