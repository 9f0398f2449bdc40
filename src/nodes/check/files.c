/* Which files a check covers: projects, folders and tilesets. */
#include "nodes/check/checker.h"

#include "content/kind.h"
#include "core/file.h"
#include "core/text.h"
#include "scene/scene.h"

static bool is_xml(const char *path) {
    return eggs_text_ends_any_case(path, ".xml");
}

static void report(EggsChecker *checker, const EggsError *error) {
    eggs_log_report(checker->log, EGGS_LOG_ERROR, error);
}

static int check_scene_document(EggsChecker *checker, EggsXml *document) {
    EggsError error;
    int first = checker->problems.count;
    EggsRecordReader reader = {document->path, checker->log, &error, .keep_going = true};
    EggsScene *scene = eggs_scene_from_xml(checker->desc.types, document, &reader);
    if (!scene) {
        report(checker, &error);
        return EGGS_CHECKED_BROKEN;
    }
    int found = eggs_check_loaded_scene(checker, scene);
    eggs_check_name_nodes(checker, scene, first);
    eggs_scene_destroy(scene);
    return found;
}

int eggs_check_file(EggsChecker *checker, const char *path) {
    const char *absolute = eggs_arena_copy_text(checker->arena, eggs_path_absolute(path).text);
    int found = eggs_map_get_text(&checker->files, absolute);
    if (found != EGGS_MAP_ABSENT) {
        return found;
    }
    found = EGGS_CHECKED_BROKEN;
    eggs_map_set_text(&checker->files, absolute, found);
    EggsError error;
    EggsXml *document = eggs_xml_load(path, &error);
    if (!document) {
        report(checker, &error);
    } else if (eggs_text_equal_any_case(document->root->name, "Scene")) {
        found = check_scene_document(checker, document);
    } else {
        found = EGGS_CHECKED_OTHER;
        eggs_check_data(checker, document);
    }
    eggs_xml_release(document);
    eggs_map_set_text(&checker->files, absolute, found);
    return found;
}

static EggsFileList list_folder(EggsChecker *checker, const char *folder) {
    EggsFileList files = {0};
    EggsError error;
    if (!eggs_folder_list(folder, &files, &error)) {
        report(checker, &error);
    }
    return files;
}

/* Checks the files of a tileset's folder, and returns a bit for each type of ordinary tile. */
static unsigned check_tiles(EggsChecker *checker, const char *folder) {
    EggsFileList files = list_folder(checker, folder);
    unsigned types = 0;
    for (int i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        int found = is_xml(file) ? eggs_check_file(checker, file) : EGGS_CHECKED_BROKEN;
        if (found == EGGS_CHECKED_OTHER) {
            eggs_log_write(checker->log, EGGS_LOG_WARNING, file, 0,
                           "this scene has no " EGGS_TILE_INFO_NODE
                           ", so it is not used as a tile");
        }
        types |= found <= EGGS_TILE_CROSSING ? 1U << found : 0;
    }
    eggs_file_list_free(&files);
    return types;
}

void eggs_check_tileset(EggsChecker *checker, const EggsNode *node) {
    const EggsTilesetInfo *info = node->data;
    if (info->exit_width > info->tile_size) {
        eggs_check_report(checker, EGGS_LOG_ERROR, node,
                          "ExitWidth is more than TileSize, so an exit would not fit its edge");
    }
    const char *path = eggs_scene_path(node->scene);
    EggsPath folder = eggs_path_clean(
        eggs_path_join(eggs_path_folder(path).text, eggs_path_stem(path).text).text);
    if (!eggs_file_info(folder.text).folder) {
        eggs_check_report(checker, EGGS_LOG_ERROR, node,
                          "its tiles belong in the folder %s, which does not exist", folder.text);
        return;
    }
    unsigned types = check_tiles(checker, folder.text);
    for (int type = EGGS_TILE_END; type <= EGGS_TILE_CROSSING; type++) {
        if (!(types & 1U << type)) {
            eggs_check_report(checker, EGGS_LOG_ERROR, node,
                              "missing tile type: there is no %s tile without a Role and with a "
                              "Weight above 0",
                              eggs_tile_type_name((EggsTileType)type));
        }
    }
}

static bool read_tileset(const EggsChecker *checker, const char *path, EggsTilesetInfo *info) {
    EggsError ignored;
    EggsRecordReader reader = {path, .error = &ignored, .quiet = true, .keep_going = true};
    EggsXml *document = eggs_xml_load(path, NULL);
    EggsScene *scene =
        document ? eggs_scene_from_xml(checker->desc.types, document, &reader) : NULL;
    const EggsNode *root = scene ? eggs_scene_root(scene) : NULL;
    const EggsNode *node = root ? eggs_node_next_of_type(root, root, EGGS_TILESET_NODE) : NULL;
    bool found = node != NULL;
    if (found) {
        *info = *(const EggsTilesetInfo *)node->data;
    }
    eggs_scene_destroy(scene);
    eggs_xml_release(document);
    return found;
}

static const char *tileset_file_of(EggsArena *arena, const char *folder) {
    return eggs_arena_format(arena, "%s.xml", eggs_path_clean(folder).text);
}

bool eggs_check_find_tileset(const EggsChecker *checker, const char *path, EggsTilesetInfo *info) {
    EggsPath folder = eggs_path_folder(eggs_path_absolute(path).text);
    for (; strlen(folder.text) > 1; folder = eggs_path_folder(folder.text)) {
        if (read_tileset(checker, tileset_file_of(checker->arena, folder.text), info)) {
            return true;
        }
    }
    return false;
}

/* Fonts, atlases, sounds and import settings are read only by the importer. */
static void cook_folder(EggsChecker *checker, const char *folder) {
    EggsCook *cook = checker->content ? eggs_cook_create(checker->content, folder, NULL) : NULL;
    for (bool more = cook != NULL; more;) {
        more = eggs_cook_step(cook, 1);
    }
    eggs_cook_destroy(cook);
}

static void check_folder(EggsChecker *checker, const char *folder) {
    cook_folder(checker, folder);
    EggsFileList files = list_folder(checker, folder);
    for (int i = 0; i < files.count; i++) {
        if (is_xml(files.items[i])) {
            eggs_check_file(checker, files.items[i]);
        }
    }
    eggs_file_list_free(&files);
}

static void check_project(EggsChecker *checker, const char *file) {
    eggs_check_file(checker, file);
    EggsProject *project = eggs_project_open(file, checker->log, NULL);
    if (!project) {
        return;
    }
    EggsPath content =
        eggs_path_clean(eggs_path_join(eggs_path_folder(file).text, project->content).text);
    if (eggs_file_info(content.text).folder) {
        check_folder(checker, content.text);
    } else {
        eggs_log_write(checker->log, EGGS_LOG_ERROR, file, 0,
                       "the content folder, %s, does not exist", content.text);
    }
    eggs_project_close(project);
}

/* A model, an image or a sound. */
static bool is_cooked_alone(const char *path) {
    EggsFileInfo info = eggs_file_info(path);
    return info.exists && !info.folder && !is_xml(path) && eggs_asset_kind_of(path);
}

void eggs_check_path(EggsChecker *checker, const char *path) {
    EggsPath project = eggs_path_clean(eggs_path_join(path, EGGS_PROJECT_FILE).text);
    EggsTilesetInfo info;
    if (strcmp(eggs_path_name(path), EGGS_PROJECT_FILE) == 0) {
        check_project(checker, path);
    } else if (is_cooked_alone(path)) {
        eggs_map_set_text(&checker->files, path, EGGS_CHECKED_OTHER);
        cook_folder(checker, path);
    } else if (!eggs_file_info(path).folder) {
        eggs_check_file(checker, path);
    } else if (eggs_file_info(project.text).exists) {
        check_project(checker, project.text);
    } else if (read_tileset(checker, tileset_file_of(checker->arena, path), &info)) {
        eggs_check_file(checker, tileset_file_of(checker->arena, path));
    } else {
        check_folder(checker, eggs_path_clean(path).text);
    }
}
