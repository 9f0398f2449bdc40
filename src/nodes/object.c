#include "nodes/types.h"

EggsNodeType eggs_object_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "ObjectNode";
    type.help = "A group or a marker: it has only a place, tags and children.";
    type.icon = "object";
    return type;
}
