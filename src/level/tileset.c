/* The two node types' tables, and loading a tileset. */
#include "eggs/level/tileset.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "schema/xml.h"

#define SCENE_ENDING ".xml"

static const EggsProperty tileset_properties[] = {
    {EGGS_PROPERTY(EggsTilesetInfo, tile_size, FLOAT), "TileSize", "16",
     "The side of every tile, in metres.", .low = 0.25, .high = 1024},
    {EGGS_PROPERTY(EggsTilesetInfo, exit_width, FLOAT), "ExitWidth", "4",
     "The width of the gap in the middle of each edge that is an exit, in metres.", .low = 0.125,
     .high = 1024},
    {EGGS_PROPERTY(EggsTilesetInfo, wall_height, FLOAT), "WallHeight", "3",
     "The height of the tiles' walls, in metres.", .low = 0, .high = 1024},
};

const EggsTable eggs_tileset_info_table = {EGGS_TABLE(EggsTilesetInfo, tileset_properties)};

static const EggsProperty tile_properties[] = {
    {EGGS_PROPERTY(EggsTileInfo, type, CHOICE), "Type", "end",
     "Its exits: an end has north; a hallway north and south; a corner north and east; a tee "
     "north, east and west; a crossing all four.",
     .choices = "end|hallway|corner|tee|crossing"},
    {EGGS_PROPERTY(EggsTileInfo, role, TEXT), "Role", "",
     "Keeps the tile for places with this role: start, exit, point, or one of the game's own."},
    {EGGS_PROPERTY(EggsTileInfo, weight, FLOAT), "Weight", "1",
     "How often it is chosen beside others of its type and role; never at 0.", .low = 0,
     .high = 1000000},
    {EGGS_PROPERTY(EggsTileInfo, floor_texture, ASSET), "FloorTexture", "",
     "The picture that covers the floor.", .asset = "texture"},
    {EGGS_PROPERTY(EggsTileInfo, floor_texture_size, FLOAT), "FloorTextureSize", "4",
     "The metres that one copy of the floor's picture covers.", .low = 0.015625, .high = 4096},
    {EGGS_PROPERTY(EggsTileInfo, floor_texture_offset, VEC2), "FloorTextureOffset", "0 0",
     "Slides the floor's picture along X and Z, in metres."},
    {EGGS_PROPERTY(EggsTileInfo, camera, BOOL), "Camera", "false",
     "Whether the camera has a placement of its own in this tile."},
    {EGGS_PROPERTY(EggsTileInfo, camera_position, VEC3), "CameraPosition", "0 20 0",
     "Where the camera stands, in the tile's space."},
    {EGGS_PROPERTY(EggsTileInfo, camera_rotation, ROTATION), "CameraRotation", "-90 0 0",
     "How the camera is turned, in the tile's space."},
};

const EggsTable eggs_tile_info_table = {EGGS_TABLE(EggsTileInfo, tile_properties)};

struct EggsTileset {
    EggsScene *shared;
    EggsTilesetInfo info;
    EGGS_ARRAY(EggsTileScene) tiles;
};

typedef struct Loader {
    const EggsNodeTypes *types;
    const char *content_folder;
    EggsLog *log;
    EggsError *error;
} Loader;

/* The scene's node of a type. One of its own outranks one that a link brought in. */
static const EggsNode *find_single(const Loader *loader, const EggsScene *scene, const char *type) {
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *found = NULL;
    for (const EggsNode *node = root; (node = eggs_node_next_of_type(node, root, type));) {
        if (!found || (eggs_node_link(found) && !eggs_node_link(node))) {
            found = node;
        } else if (!eggs_node_link(node)) {
            eggs_log_write(loader->log, EGGS_LOG_WARNING, node->file, node->line,
                           "this second %s is ignored; the one on line %d counts", type,
                           found->line);
        }
    }
    return found;
}

static EggsScene *load_scene(const Loader *loader, const char *path) {
    return eggs_scene_load_expanded(loader->types, path, loader->content_folder, loader->log,
                                    loader->error);
}

static bool load_shared(const Loader *loader, EggsTileset *tileset, const char *path) {
    tileset->shared = load_scene(loader, path);
    if (!tileset->shared) {
        return false;
    }
    const EggsNode *node = find_single(loader, tileset->shared, EGGS_TILESET_NODE);
    if (!node) {
        return eggs_error_set(loader->error, EGGS_ERROR_VALUE, path, 0,
                              "this is not a tileset: it has no " EGGS_TILESET_NODE);
    }
    tileset->info = *(const EggsTilesetInfo *)node->data;
    if (tileset->info.exit_width > tileset->info.tile_size) {
        return eggs_error_set(loader->error, EGGS_ERROR_VALUE, node->file, node->line,
                              "ExitWidth is more than TileSize, so an exit would not fit its edge");
    }
    return true;
}

static bool load_tile(const Loader *loader, EggsTileset *tileset, const char *path,
                      const char *file_name) {
    EggsScene *scene = load_scene(loader, path);
    if (!scene) {
        return false;
    }
    const EggsNode *node = find_single(loader, scene, EGGS_TILE_INFO_NODE);
    if (!node) {
        eggs_log_write(loader->log, EGGS_LOG_WARNING, path, 0,
                       "this scene has no " EGGS_TILE_INFO_NODE ", so it is not used as a tile");
        eggs_scene_destroy(scene);
        return true;
    }
    char *name = eggs_copy_text(file_name);
    name[strlen(name) - strlen(SCENE_ENDING)] = '\0';
    EGGS_ARRAY_PUSH(&tileset->tiles, (EggsTileScene){name, scene, node, node->data});
    return true;
}

/* Tiles may keep their effects and other data beside them. Those are named as NAME.effect.xml is;
 * any other file that is not a scene may be a mistyped one. Bad XML is left for loading to name. */
static bool is_other_data(const Loader *loader, const char *path) {
    EggsXml *document = eggs_xml_load(path, NULL);
    bool other = document && !eggs_text_equal_any_case(document->root->name, "Scene");
    if (other && !strchr(eggs_path_stem(path).text, '.')) {
        eggs_log_write(loader->log, EGGS_LOG_WARNING, path, document->root->line,
                       "this file holds a <%s> and not a <Scene>, so it is not used as a tile",
                       document->root->name);
    }
    eggs_xml_release(document);
    return other;
}

static bool load_tiles(const Loader *loader, EggsTileset *tileset, const char *path) {
    EggsPath folder = eggs_path_clean(
        eggs_path_join(eggs_path_folder(path).text, eggs_path_stem(path).text).text);
    if (!eggs_file_info(folder.text).folder) {
        return eggs_error_set(loader->error, EGGS_ERROR_NOT_FOUND, path, 0,
                              "its tiles belong in the folder %s, which does not exist",
                              folder.text);
    }
    EggsFileList files = {0};
    bool loaded = eggs_folder_list(folder.text, &files, loader->error);
    for (int i = 0; loaded && i < files.count; i++) {
        const char *file = files.items[i];
        if (eggs_text_ends_any_case(file, SCENE_ENDING) && !is_other_data(loader, file)) {
            loaded = load_tile(loader, tileset, file, file + strlen(folder.text) + 1);
        }
    }
    eggs_file_list_free(&files);
    return loaded;
}

static bool has_type(const EggsNodeTypes *types, const char *name, const EggsTable *table) {
    const EggsNodeType *type = eggs_node_types_find(types, name);
    return type && type->table == table;
}

EggsTileset *eggs_tileset_load(const EggsNodeTypes *types, const char *path,
                               const char *content_folder, EggsLog *log, EggsError *error) {
    if (!has_type(types, EGGS_TILESET_NODE, &eggs_tileset_info_table) ||
        !has_type(types, EGGS_TILE_INFO_NODE, &eggs_tile_info_table)) {
        eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, path, 0,
                       "the program has not registered the engine's " EGGS_TILESET_NODE
                       " and " EGGS_TILE_INFO_NODE);
        return NULL;
    }
    Loader loader = {types, content_folder, log, error};
    EggsTileset *tileset = EGGS_NEW(EggsTileset, 1);
    if (!load_shared(&loader, tileset, path) || !load_tiles(&loader, tileset, path)) {
        eggs_tileset_destroy(tileset);
        return NULL;
    }
    return tileset;
}

void eggs_tileset_destroy(EggsTileset *tileset) {
    if (!tileset) {
        return;
    }
    for (int i = 0; i < tileset->tiles.count; i++) {
        eggs_free((char *)tileset->tiles.items[i].name);
        eggs_scene_destroy((EggsScene *)tileset->tiles.items[i].scene);
    }
    EGGS_ARRAY_FREE(&tileset->tiles);
    eggs_scene_destroy(tileset->shared);
    eggs_free(tileset);
}

EggsTilesetInfo eggs_tileset_info(const EggsTileset *tileset) {
    return tileset->info;
}

const EggsScene *eggs_tileset_shared_scene(const EggsTileset *tileset) {
    return tileset->shared;
}

int eggs_tileset_scene_count(const EggsTileset *tileset) {
    return tileset->tiles.count;
}

const EggsTileScene *eggs_tileset_scene(const EggsTileset *tileset, int index) {
    return index >= 0 && index < tileset->tiles.count ? &tileset->tiles.items[index] : NULL;
}
