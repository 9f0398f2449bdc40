#ifndef EGGS_NODES_TYPES_H
#define EGGS_NODES_TYPES_H

#include "eggs/nodes.h"
#include "eggs/scene.h"

#define NODE(name) EggsNodeType eggs_##name##_node_type(void);
#include "nodes/types.def"
#undef NODE

static inline EggsContent *eggs_hook_content(const EggsHookCall *call) {
    return eggs_stage_describe(call->stage)->content;
}

/* Sets the actor's bounds to reach this many metres of the world, whatever its scale. */
bool eggs_hook_set_reach(const EggsHookCall *call, float metres);

#endif
