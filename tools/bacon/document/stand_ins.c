/* What is staged for a SceneNode, and for a game's own type, which has no hooks here. */
#include "document/mirror.h"
#include "eggs/content/image.h"
#include "eggs/core/hash.h"
#include "scene/scene.h"
#include "scene/tooling.h"

/* The asset in this property, or in the one that the current preview shows in its place. */
static const char *shown_asset(const Mirror *mirror, const EggsNode *node, const char *property) {
    const char *wanted = mirror->document->workspace->preview;
    const char *name = property;
    for (int i = 0; wanted && property && i < node->type->preview_count; i++) {
        const EggsNodePreview *preview = &node->type->previews[i];
        if (strcmp(preview->name, wanted) == 0 && strcmp(preview->property, property) == 0) {
            name = preview->with;
        }
    }
    EggsValue value;
    bool named = name && eggs_node_get(node, name, &value, NULL) && eggs_kind_is_text(value.kind);
    return named ? value.as.text : "";
}

static const EggsNode *remember(Mirror *mirror, uint64_t key, StandIns stand_ins) {
    eggs_map_set(&mirror->stand_ins_by_key, &key, sizeof key, mirror->stand_ins.count);
    EGGS_ARRAY_PUSH(&mirror->stand_ins, stand_ins);
    return stand_ins.holder;
}

static void watch(Mirror *mirror, const char *path) {
    for (int i = 0; i < mirror->watch.count; i++) {
        if (strcmp(mirror->watch.items[i].path, path) == 0) {
            return;
        }
    }
    eggs_watch_add(&mirror->watch, path, eggs_watch_stamp(path));
}

static StandIns expand_link(Mirror *mirror, const EggsSceneLink *link) {
    const Workspace *workspace = mirror->document->workspace;
    const char *content = workspace_content_folder(workspace);
    EggsScene *single = eggs_scene_create(workspace->types, document_path(mirror->document));
    EggsNode *node = eggs_node_add(eggs_scene_root(single), EGGS_SCENE_NODE, NULL, NULL);
    eggs_record_free(node->type->table, node->data);
    eggs_record_copy(node->type->table, node->data, link);
    EggsPath file;
    if (link->scene[0] && eggs_resolve(content, link->scene, node->file, &file, NULL)) {
        watch(mirror, file.text);
    }
    EggsError error;
    EggsScene *scene = eggs_scene_expand(single, content, mirror->log, &error);
    eggs_scene_destroy(single);
    if (!scene) {
        eggs_log_report(mirror->log, EGGS_LOG_ERROR, &error);
        return (StandIns){0};
    }
    for (int i = 0; eggs_scene_linked_file(scene, i); i++) {
        watch(mirror, eggs_scene_linked_file(scene, i));
    }
    return (StandIns){scene, eggs_scene_root(scene)->first_child};
}

static StandIns make_model(const Mirror *mirror, const char *model, const char *named_by) {
    EggsScene *scene = eggs_scene_create(mirror->document->workspace->types, named_by);
    EggsNode *node = eggs_node_add(eggs_scene_root(scene), "ModelNode", NULL, NULL);
    eggs_node_set_text(node, "Model", model, NULL);
    return (StandIns){scene, eggs_scene_root(scene)};
}

const EggsNode *mirror_stand_ins(Mirror *mirror, const EggsNode *node) {
    bool link = node->scene == mirror->document->scene && eggs_node_is_link(node);
    const char *model =
        node->type->hooks ? "" : shown_asset(mirror, node, node->type->model_property);
    if (!link && !model[0]) {
        return NULL;
    }
    uint64_t key = link ? eggs_record_hash(EGGS_HASH_START, node->type->table, node->data)
                        : eggs_hash_text(eggs_hash_text(0, node->file), model);
    int known = eggs_map_get(&mirror->stand_ins_by_key, &key, sizeof key);
    if (known != EGGS_MAP_ABSENT) {
        return mirror->stand_ins.items[known].holder;
    }
    return remember(mirror, key,
                    link ? expand_link(mirror, node->data) : make_model(mirror, model, node->file));
}

const EggsNode *mirror_tileset_nodes(Mirror *mirror) {
    const EggsSceneLink link = {.scene = mirror->document->tileset_path.text};
    return remember(mirror, 0, expand_link(mirror, &link));
}

EggsAsset mirror_icon(Mirror *mirror, const EggsNode *node) {
    const char *reference = shown_asset(mirror, node, node->type->icon_property);
    if (!reference[0]) {
        return (EggsAsset){0};
    }
    int known = eggs_map_get_text(&mirror->icons_by_reference, reference);
    if (known == EGGS_MAP_ABSENT) {
        known = mirror->icons.count;
        EggsContent *content = mirror->document->workspace->content;
        EGGS_ARRAY_PUSH(&mirror->icons, eggs_image_load(content, reference, node->file, NULL));
        eggs_map_set_text(&mirror->icons_by_reference, reference, known);
    }
    return mirror->icons.items[known];
}

void mirror_free_stand_ins(Mirror *mirror) {
    for (int i = 0; i < mirror->stand_ins.count; i++) {
        eggs_scene_destroy(mirror->stand_ins.items[i].scene);
    }
    for (int i = 0; i < mirror->icons.count; i++) {
        eggs_asset_release(mirror->document->workspace->content, mirror->icons.items[i]);
    }
    EGGS_ARRAY_FREE(&mirror->stand_ins);
    EGGS_ARRAY_FREE(&mirror->icons);
    eggs_map_free(&mirror->stand_ins_by_key);
    eggs_map_free(&mirror->icons_by_reference);
    eggs_watch_free(&mirror->watch);
}
