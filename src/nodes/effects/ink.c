#include "nodes/effects/ink.h"

#include "eggs/content/image.h"
#include "stage/shared_assets.h"

bool eggs_node_ink_create(const EggsHookCall *call, EggsError *error) {
    const EggsNodeInk *paint = call->data;
    return eggs_hook_call_load(call, eggs_image_load, paint->texture, call->state, error);
}

bool eggs_node_ink_change(const EggsHookCall *call) {
    const EggsNodeHooks *hooks = call->node->type->hooks;
    return hooks->create(call, NULL);
}

void eggs_node_ink_destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), *(const EggsAsset *)call->state);
}

EggsInk eggs_node_ink(const EggsHookCall *call) {
    EggsInk ink = ((const EggsNodeInk *)call->data)->ink;
    ink.texture = *(const EggsAsset *)call->state;
    return ink;
}
