#include "stand_ins.h"

#include "eggs/eggs.h"
#include "loose_content.h"
#include "nodes/check/check.h"
#include "scene/scene.h"
#include "stage/shared_assets.h"

static bool load_model(const EggsHookCall *call, EggsError *error) {
    const EggsNodeType *type = call->node->type;
    EggsValue model;
    return eggs_record_get(type->table, call->data, type->model_property, &model, error) &&
           eggs_hook_call_load(call, eggs_model_load, model.as.text, call->state, error);
}

static void release_model(const EggsHookCall *call) {
    eggs_asset_release(eggs_stage_describe(call->stage)->content, *(EggsAsset *)call->state);
}

static void draw_model(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    EggsInstance instance = eggs_instance_defaults();
    instance.model = *(EggsAsset *)call->state;
    instance.transform = call->matrix;
    if (instance.model.generation) {
        eggs_draw_model(list, &instance);
    }
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .create = load_model,
                                    .destroy = release_model,
                                    .draw = draw_model};

/* The registry's types cannot be written to, so they are taken off and added again. */
static void give_hooks(EggsNodeTypes *types, int first) {
    EGGS_ARRAY(EggsNodeType) own = {0};
    for (int i = first; i < eggs_node_types_count(types); i++) {
        EGGS_ARRAY_PUSH(&own, *eggs_node_types_at(types, i));
    }
    eggs_node_types_truncate(types, first);
    for (int i = 0; i < own.count; i++) {
        own.items[i].hooks = own.items[i].model_property ? &hooks : NULL;
        eggs_node_types_add(types, &own.items[i], NULL);
    }
    EGGS_ARRAY_FREE(&own);
}

static bool has_unknown_nodes(const EggsScene *scene) {
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *node = eggs_node_walk(root, root);
    while (node && eggs_node_known(node)) {
        node = eggs_node_walk(node, root);
    }
    return node;
}

void stand_ins_add(EggsNodeTypes *types, const char *scene_file) {
    /* Staging the scene tells of its faults, and of the project's. */
    EggsLog *silent = silent_log_create();
    EggsProject *project = NULL;
    EggsScene *scene = NULL;
    if (eggs_project_find(scene_file, &project, silent, NULL) && project) {
        scene = eggs_scene_load_expanded(types, scene_file, project->content_folder, silent, NULL);
    }
    bool wanted = scene && has_unknown_nodes(scene);
    eggs_scene_destroy(scene);
    int first = eggs_node_types_count(types);
    EggsError error;
    if (wanted && !eggs_game_types_add(types, project, NULL, &error)) {
        eggs_log_report(NULL, EGGS_LOG_WARNING, &error);
    }
    give_hooks(types, first);
    eggs_project_close(project);
    eggs_log_destroy(silent);
}
