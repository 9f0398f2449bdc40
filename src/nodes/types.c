#include "nodes/types.h"

#include "core/check.h"

static void add(EggsNodeTypes *types, EggsNodeType type) {
    EggsError error;
    EGGS_CHECK(eggs_node_types_add(types, &type, &error), error.cause);
}

void eggs_nodes_register(EggsNodeTypes *types) {
#define NODE(name) add(types, eggs_##name##_node_type());
#include "nodes/types.def"
#undef NODE
}
