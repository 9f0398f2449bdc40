#include "document/templates.h"

#include "core/file.h"
#include "core/text.h"
#include "document/outline.h"

#include <stdio.h>
#include <unistd.h>

const Template *template_at(int index) {
#define TEMPLATE(name) &name##_template,
    static const Template *const templates[] = {
#include "document/templates.def"
    };
#undef TEMPLATE
    return index < EGGS_COUNT(templates) ? templates[index] : NULL;
}

EggsScene *template_start(Workspace *workspace, const char *folder, const char *name,
                          EggsError *error) {
    char file[EGGS_PATH_MAX];
    snprintf(file, sizeof file, "%s%s", name, eggs_text_ends_any_case(name, ".xml") ? "" : ".xml");
    EggsPath path = eggs_path_clean(eggs_path_join(folder, file).text);
    if (eggs_path_name(file)[0] == '.' || strchr(name, '\\') || !path_inside(folder, path.text)) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "give it a name, such as \"hall\", that stays inside %s", folder);
        return NULL;
    }
    if (eggs_file_info(path.text).exists) {
        eggs_error_set(error, EGGS_ERROR_VALUE, path.text, 0, "there is such a file already");
        return NULL;
    }
    bool ready = eggs_folder_create(eggs_path_folder(path.text).text, error);
    return ready ? eggs_scene_create(workspace->types, path.text) : NULL;
}

Document *template_finish(Workspace *workspace, EggsScene *scene, EggsError *error) {
    const char *path = eggs_scene_path(scene);
    Document *document =
        eggs_scene_save(scene, path, error) ? document_open(workspace, path, error) : NULL;
    eggs_scene_destroy(scene);
    return document;
}

void template_set_asset(const Workspace *workspace, EggsNode *node, const char *property,
                        const char *reference) {
    if (reference[0]) {
        EggsPath path = eggs_path_clean(eggs_path_join(workspace->folder.text, reference).text);
        eggs_node_set_text(node, property,
                           workspace_reference(workspace, path.text, node->file).text, NULL);
    }
}

typedef struct SceneForm {
    const char *name;
} SceneForm;

static Document *create_scene(Workspace *workspace, const void *record, EggsError *error) {
    const SceneForm *form = record;
    EggsScene *scene = template_start(workspace, workspace->folder.text, form->name, error);
    return scene ? template_finish(workspace, scene, error) : NULL;
}

static const EggsProperty scene_properties[] = {
    {EGGS_PROPERTY(SceneForm, name, TEXT), "Name", "", "Its place in the content: props/desk."},
};
static const EggsTable scene_table = {EGGS_TABLE(SceneForm, scene_properties)};
const Template scene_template = {"Scene", "<Control>n", &scene_table, create_scene};

typedef struct TilesetForm {
    const char *name;
    EggsTilesetInfo info;
    bool plain_tiles;
} TilesetForm;

typedef struct TileForm {
    const char *name, *tileset;
    int type;
    const char *floor_texture;
    bool walls;
    const char *wall_texture;
} TileForm;

static bool add_walls(Document *tile, const char *texture, EggsError *error) {
    EggsScene *scratch = eggs_scene_create(tile->workspace->types, document_path(tile));
    EggsNode *look = eggs_node_add(eggs_scene_root(scratch), WALL_NODE, NULL, NULL);
    template_set_asset(tile->workspace, look, "SideTexture", texture);
    template_set_asset(tile->workspace, look, "TopTexture", texture);
    bool added = edit_add_tile_walls(tile, look, error) && document_save(tile, error);
    selection_clear(tile);
    eggs_scene_destroy(scratch);
    return added;
}

static Document *create_tile(Workspace *workspace, const void *record, EggsError *error) {
    const TileForm *form = record;
    EggsPath tileset = eggs_path_clean(eggs_path_join(workspace->folder.text, form->tileset).text);
    EggsTilesetInfo info;
    if (!form->tileset[0] || !workspace_read_tileset(workspace, tileset.text, &info)) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "choose a tileset; File > New Tileset makes one");
        return NULL;
    }
    EggsPath folder =
        eggs_path_join(eggs_path_folder(tileset.text).text, eggs_path_stem(tileset.text).text);
    EggsScene *scene = template_start(workspace, folder.text, form->name, error);
    if (!scene) {
        return NULL;
    }
    EggsNode *node = eggs_node_add(eggs_scene_root(scene), EGGS_TILE_INFO_NODE, "info", NULL);
    ((EggsTileInfo *)node->data)->type = (EggsTileType)form->type;
    template_set_asset(workspace, node, "FloorTexture", form->floor_texture);
    Document *tile = template_finish(workspace, scene, error);
    if (tile && form->walls && !add_walls(tile, form->wall_texture, error)) {
        unlink(document_path(tile));
        document_close(tile);
        return NULL;
    }
    return tile;
}

static const EggsProperty tile_properties[] = {
    {EGGS_PROPERTY(TileForm, name, TEXT), "Name", "", "Of its file, in the tileset's folder."},
    {EGGS_PROPERTY(TileForm, tileset, ASSET), "Tileset", "", "The tileset that it joins.",
     .asset = "tileset"},
    {EGGS_PROPERTY(TileForm, type, CHOICE), "Type", "end", "Which of its edges have an exit.",
     .choices = "end|hallway|corner|tee|crossing"},
    {EGGS_PROPERTY(TileForm, floor_texture, ASSET), "FloorTexture", "", "Covers the floor.",
     .asset = "texture"},
    {EGGS_PROPERTY(TileForm, walls, BOOL), "OuterWalls", "true",
     "Whether it starts with walls, and a gap at each exit."},
    {EGGS_PROPERTY(TileForm, wall_texture, ASSET), "WallTexture", "", "Covers those walls.",
     .asset = "texture"},
};
static const EggsTable tile_table = {EGGS_TABLE(TileForm, tile_properties)};
const Template tile_template = {"Tile", "<Control>t", &tile_table, create_tile};

static bool add_plain_tiles(Workspace *workspace, const char *tileset, EggsError *error) {
    bool added = true;
    for (int type = EGGS_TILE_END; type <= EGGS_TILE_CROSSING && added; type++) {
        const TileForm form = {
            eggs_tile_type_name((EggsTileType)type), tileset, type, "", true, ""};
        Document *tile = create_tile(workspace, &form, error);
        added = tile;
        document_close(tile);
    }
    return added;
}

static Document *create_tileset(Workspace *workspace, const void *record, EggsError *error) {
    const TilesetForm *form = record;
    if (form->info.exit_width >= form->info.tile_size) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "an exit must be narrower than a tile");
        return NULL;
    }
    EggsPath folder = eggs_path_join(workspace->folder.text, "tilesets");
    EggsScene *scene = template_start(workspace, folder.text, form->name, error);
    if (!scene) {
        return NULL;
    }
    EggsNode *root = eggs_scene_root(scene);
    *(EggsTilesetInfo *)eggs_node_add(root, EGGS_TILESET_NODE, "tileset", NULL)->data = form->info;
    eggs_node_set_text(eggs_node_add(root, "EnvironmentNode", "mood", NULL), "Ambient",
                       "0.45 0.45 0.5", NULL);
    Document *tileset = template_finish(workspace, scene, error);
    if (tileset && form->plain_tiles &&
        !add_plain_tiles(workspace, document_path(tileset), error)) {
        document_close(tileset);
        return NULL;
    }
    return tileset;
}

static const EggsProperty tileset_properties[] = {
    {EGGS_PROPERTY(TilesetForm, name, TEXT), "Name", "", "Of its file and folder, in tilesets/."},
    {EGGS_PROPERTY(TilesetForm, info.tile_size, FLOAT), "TileSize", "16",
     "The side of every tile, in metres.", .low = 0.25, .high = 1024},
    {EGGS_PROPERTY(TilesetForm, info.exit_width, FLOAT), "ExitWidth", "4",
     "The width of each exit, in metres.", .low = 0.125, .high = 1024},
    {EGGS_PROPERTY(TilesetForm, info.wall_height, FLOAT), "WallHeight", "3", "In metres.", .low = 0,
     .high = 1024},
    {EGGS_PROPERTY(TilesetForm, plain_tiles, BOOL), "PlainTiles", "true",
     "Whether it starts with an empty tile of each type, so that levels generate at once."},
};
static const EggsTable tileset_table = {EGGS_TABLE(TilesetForm, tileset_properties)};
const Template tileset_template = {"Tileset", "<Control><Shift>t", &tileset_table, create_tileset};

bool project_create(const char *folder, const char *title, EggsError *error) {
    EggsPath file = eggs_path_join(folder, EGGS_PROJECT_FILE);
    if (eggs_file_info(file.text).exists) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, folder, 0,
                              "there is a project here already");
    }
    EggsProject project = {0};
    eggs_record_init(&eggs_project_table, &project);
    eggs_record_assign_text(&project.title, title);
    bool made = eggs_folder_create(eggs_path_join(folder, project.content).text, error) &&
                eggs_data_save(&eggs_project_table, file.text, &project, error);
    eggs_record_free(&eggs_project_table, &project);
    return made;
}
