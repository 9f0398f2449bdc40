#include "document/edit.h"
#include "document/templates.h"
#include "scene/scene.h"

#include <inttypes.h>
#include <stdio.h>

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(LevelForm, tileset, ASSET), "Tileset", "", "Where the tiles come from.",
     .asset = "tileset"},
    {EGGS_PROPERTY(LevelForm, seed, SEED), "Seed", "1", "The same seed gives the same level."},
    {EGGS_PROPERTY(LevelForm, tiles, INT), "Tiles", "24", "About how many.", .low = 8,
     .high = 2000},
};
const EggsTable level_form_table = {EGGS_TABLE(LevelForm, properties)};

static EggsNode *add_link(const Workspace *workspace, EggsScene *scene, const EggsScene *linked) {
    EggsNode *root = eggs_scene_root(scene);
    const char *path = eggs_scene_path(linked);
    EggsNodeName name = eggs_node_free_name(root, eggs_path_stem(path).text);
    EggsNode *node = eggs_node_add(root, EGGS_SCENE_NODE, name.text, NULL);
    node = node ? node : eggs_node_add(root, EGGS_SCENE_NODE, NULL, NULL);
    eggs_node_set_text(node, "Scene", workspace_reference(workspace, path, node->file).text, NULL);
    return node;
}

static EggsScene *lay_out(const Workspace *workspace, const EggsTileset *tileset,
                          const EggsLevel *level, uint64_t seed, EggsError *error) {
    int count = eggs_level_tile_count(level);
    EggsTileChoice *choices = EGGS_NEW(EggsTileChoice, count);
    EggsScene *scene = NULL;
    if (eggs_tileset_choose(tileset, level, seed, NULL, choices, error)) {
        char name[48];
        snprintf(name, sizeof name, "level_%" PRIu64 ".xml", seed);
        scene =
            eggs_scene_create(workspace->types, eggs_path_join(workspace->folder.text, name).text);
        add_link(workspace, scene, eggs_tileset_shared_scene(tileset));
    }
    for (int i = 0; scene && i < count; i++) {
        EggsNode *node =
            add_link(workspace, scene, eggs_tileset_scene(tileset, choices[i].scene)->scene);
        node->transform = transform_under(
            node->parent, eggs_tile_matrix(eggs_level_tile(level, i), choices[i].rotation,
                                           eggs_tileset_info(tileset).tile_size));
    }
    eggs_free(choices);
    return scene;
}

Document *level_preview_create(Workspace *workspace, const LevelForm *form, EggsError *error) {
    if (!form->tileset[0]) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "choose a tileset");
        return NULL;
    }
    EggsPath path = eggs_path_join(workspace->folder.text, form->tileset);
    EggsTileset *tileset = eggs_tileset_load(
        workspace->types, path.text, workspace_content_folder(workspace), workspace->log, error);
    EggsLevelDesc desc = eggs_level_defaults();
    desc.seed = form->seed;
    desc.tiles = form->tiles;
    desc.deviation = form->tiles / 4;
    desc.points = 2;
    EggsLevel *level = tileset ? eggs_level_generate(&desc, error) : NULL;
    EggsScene *scene = level ? lay_out(workspace, tileset, level, form->seed, error) : NULL;
    eggs_level_destroy(level);
    eggs_tileset_destroy(tileset);
    return scene ? document_from_scene(workspace, scene) : NULL;
}
