/* File > New Tile and New Tileset. */
#include "core/file.h"
#include "core/text.h"
#include "document/outline.h"
#include "document/templates.h"
#include "scene/scene.h"

#include <unistd.h>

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

static const EggsNode *first_of_type(const EggsScene *scene, const char *type) {
    const EggsNode *root = scene ? eggs_scene_root(scene) : NULL;
    return root ? eggs_node_next_of_type(root, root, type) : NULL;
}

/* The folder's first tile that has a textured floor, or NULL. A new tile takes after it. */
static EggsScene *load_sibling(const Workspace *workspace, const char *folder) {
    EggsFileList files = {0};
    EggsLog *log = silent_log_create();
    EggsScene *sibling = NULL;
    eggs_folder_list(folder, &files, NULL);
    for (int i = 0; i < files.count && !sibling; i++) {
        sibling = eggs_text_ends_any_case(files.items[i], ".xml")
                      ? eggs_scene_load(workspace->types, files.items[i], log, NULL)
                      : NULL;
        const EggsNode *info = first_of_type(sibling, EGGS_TILE_INFO_NODE);
        if (!info || !((const EggsTileInfo *)info->data)->floor_texture[0]) {
            eggs_scene_destroy(sibling);
            sibling = NULL;
        }
    }
    eggs_log_destroy(log);
    eggs_file_list_free(&files);
    return sibling;
}

static void add_info(const Workspace *workspace, EggsScene *scene, const TileForm *form,
                     const EggsNode *like) {
    EggsNode *node = eggs_node_add(eggs_scene_root(scene), EGGS_TILE_INFO_NODE, "info", NULL);
    EggsTileInfo *info = node->data;
    info->type = (EggsTileType)form->type;
    if (like && !form->floor_texture[0]) {
        const EggsTileInfo *other = like->data;
        eggs_record_assign_text(&info->floor_texture, other->floor_texture);
        info->floor_texture_size = other->floor_texture_size;
        eggs_node_rebase(node, like->file, node->file);
    }
    template_set_asset(workspace, node, "FloorTexture", form->floor_texture);
}

static bool add_walls(Document *tile, const char *texture, const EggsNode *like, EggsError *error) {
    EggsScene *scratch = eggs_scene_create(tile->workspace->types, document_path(tile));
    EggsNode *look = eggs_node_add(eggs_scene_root(scratch), WALL_NODE, NULL, NULL);
    wall_take_look(look, texture[0] ? NULL : like);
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
    EggsScene *sibling = load_sibling(workspace, folder.text);
    add_info(workspace, scene, form, first_of_type(sibling, EGGS_TILE_INFO_NODE));
    Document *tile = template_finish(workspace, scene, error);
    if (tile && form->walls &&
        !add_walls(tile, form->wall_texture, first_of_type(sibling, WALL_NODE), error)) {
        unlink(document_path(tile));
        document_close(tile);
        tile = NULL;
    }
    eggs_scene_destroy(sibling);
    return tile;
}

static const EggsProperty tile_properties[] = {
    {EGGS_PROPERTY(TileForm, name, TEXT), "Name", "", "Of its file, in the tileset's folder."},
    {EGGS_PROPERTY(TileForm, tileset, ASSET), "Tileset", "", "The tileset that it joins.",
     .asset = "tileset"},
    {EGGS_PROPERTY(TileForm, type, CHOICE), "Type", "end", "Which of its edges have an exit.",
     .choices = "end|hallway|corner|tee|crossing"},
    {EGGS_PROPERTY(TileForm, floor_texture, ASSET), "FloorTexture", "",
     "Covers the floor. With none, it is as in the other tiles.", .asset = "texture"},
    {EGGS_PROPERTY(TileForm, walls, BOOL), "OuterWalls", "true",
     "Whether it starts with walls, and a gap at each exit."},
    {EGGS_PROPERTY(TileForm, wall_texture, ASSET), "WallTexture", "",
     "Covers those walls. With none, they are as in the other tiles.", .asset = "texture"},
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
