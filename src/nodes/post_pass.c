#include "nodes/types.h"
#include "stage/shared_assets.h"

typedef struct PostPass {
    const char *shader;
    EggsVec4 parameters[2];
} PostPass;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(PostPass, shader, ASSET), "Shader", "",
     "A .glsl file that defines vec3 post(vec2 place).", .asset = "shader"},
    {EGGS_PROPERTY(PostPass, parameters[0], VEC4), "Parameter0", "0 0 0 0", "For the shader."},
    {EGGS_PROPERTY(PostPass, parameters[1], VEC4), "Parameter1", "0 0 0 0", "For the shader."},
};
static const EggsTable table = {EGGS_TABLE(PostPass, properties)};

static bool load(const EggsHookCall *call, EggsError *error) {
    const PostPass *pass = call->data;
    return eggs_hook_call_load(call, eggs_shader_load, pass->shader, call->state, error);
}

static bool change(const EggsHookCall *call) {
    return load(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), *(const EggsAsset *)call->state);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const PostPass *pass = call->data;
    eggs_draw_post_pass(list, *(const EggsAsset *)call->state, pass->parameters);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .create = load,
                                    .destroy = destroy,
                                    .change = change,
                                    .draw = draw};

EggsNodeType eggs_post_pass_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PostPassNode";
    type.help = "Runs a game's own shader over each view. Several run in the order they woke.";
    type.table = &table;
    type.icon = "environment";
    type.hooks = &hooks;
    return type;
}
