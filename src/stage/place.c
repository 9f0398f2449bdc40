/* Turning a scene into actors. */
#include "core/check.h"
#include "core/file.h"
#include "core/path.h"
#include "eggs/core/hash.h"
#include "stage/stage.h"

#include <stdio.h>

EggsPlaceDesc eggs_place_defaults(void) {
    return (EggsPlaceDesc){
        .from_defaults = EGGS_FROM_DEFAULTS, .transform = eggs_transform_identity(), .awake = true};
}

static bool read_tileset_info(const EggsStage *stage, const char *path, EggsTilesetInfo *info) {
    EggsScene *scene = eggs_scene_load(stage->desc.types, path, stage->desc.log, NULL);
    const EggsNode *root = scene ? eggs_scene_root(scene) : NULL;
    const EggsNode *node = root ? eggs_node_next_of_type(root, root, EGGS_TILESET_NODE) : NULL;
    bool found = node && eggs_node_known(node);
    if (found) {
        *info = *(const EggsTilesetInfo *)node->data;
    }
    eggs_scene_destroy(scene);
    return found;
}

/* A tile's tileset is the file named after one of the folders that hold it. */
static void look_for_tileset(const EggsStage *stage, const EggsScene *scene,
                             EggsTilesetInfo *info) {
    const EggsNode *root = eggs_scene_root(scene);
    const char *path = eggs_scene_path(scene);
    if (!path || !eggs_node_next_of_type(root, root, EGGS_TILE_INFO_NODE)) {
        return;
    }
    EggsPath folder = eggs_path_absolute(path);
    for (folder = eggs_path_folder(folder.text); strlen(folder.text) > 1;
         folder = eggs_path_folder(folder.text)) {
        char file[EGGS_PATH_MAX + sizeof ".xml"];
        snprintf(file, sizeof file, "%s.xml", folder.text);
        if (eggs_file_info(file).exists && read_tileset_info(stage, file, info)) {
            return;
        }
    }
}

static void add_descendants(EggsStage *stage, EggsLive *root) {
    EggsLive *last = root;
    for (const EggsNode *node = root->node; (node = eggs_node_walk(node, root->node));) {
        while (last->node != node->parent) {
            last = last->parent;
        }
        last = eggs_live_add(stage, node, last);
    }
}

static bool create_all(EggsStage *stage, const EggsLive *root, EggsError *error) {
    bool done = true;
    int first = eggs_live_gather(stage, root);
    for (int i = first; i < stage->pending.count && done; i++) {
        EggsLive *live = eggs_live_hold(stage, stage->pending.items[i]);
        if (live) {
            done = live->created || eggs_live_create(stage, live, error);
            eggs_live_let_go(stage, live);
        }
    }
    stage->pending.count = first;
    return done;
}

static EggsLive *add_root(EggsStage *stage, const EggsPlaceDesc *desc, EggsError *error) {
    if (stage->closing) {
        eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the stage is being destroyed");
        return NULL;
    }
    EggsLive *parent = eggs_live_get(stage, desc->parent);
    if (desc->parent.generation && (!parent || parent->dying)) {
        eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the parent actor no longer exists");
        return NULL;
    }
    int file = desc->file ? eggs_stage_open_scene(stage, desc->file, error) : -1;
    if ((desc->file && file < 0) || !eggs_transform_check(desc->transform, error)) {
        return NULL;
    }
    const EggsScene *scene = desc->file ? stage->scene_files.items[file].scene : desc->scene;
    EggsLive *root = eggs_live_add(stage, eggs_scene_root(scene), parent);
    root->scene_file = file;
    root->transform = desc->transform;
    root->matrix = eggs_live_find_matrix(root);
    root->wants_sleep = !desc->awake;
    if (desc->tileset) {
        root->tileset = *desc->tileset;
    } else {
        look_for_tileset(stage, scene, &root->tileset);
    }
    uint64_t change = (uint64_t)eggs_scene_count(scene) * 2 + desc->awake;
    eggs_live_remember(stage, root, eggs_hash_bytes(change, &root->matrix, sizeof root->matrix));
    return root;
}

EggsActor eggs_stage_place(EggsStage *stage, const EggsPlaceDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->file || desc->scene, "there is neither a file nor a scene to place");
    EggsLive *root = add_root(stage, desc, error);
    if (!root) {
        return (EggsActor){0};
    }
    EggsActor actor = root->handle;
    add_descendants(stage, root);
    if (!create_all(stage, root, error) || !eggs_live_require(stage, actor, error) ||
        !eggs_live_settle(stage, root, error)) {
        eggs_actor_destroy(stage, actor);
        return (EggsActor){0};
    }
    return actor;
}
