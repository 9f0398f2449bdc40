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

bool eggs_hook_set_reach(const EggsHookCall *call, float metres) {
    const float least_scale = 1e-6f;
    EggsVec3 scale = eggs_mat4_to_transform(call->matrix).scale;
    float smallest = eggs_min(fabsf(scale.x), eggs_min(scale.y, scale.z));
    float reach = metres / eggs_max(smallest, least_scale);
    EggsBox3 bounds = {{-reach, -reach, -reach}, {reach, reach, reach}};
    return eggs_actor_set_bounds(call->stage, call->actor, bounds);
}
