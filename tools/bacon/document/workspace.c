#include "document/workspace.h"

#include "content/resolve.h"
#include "core/file.h"
#include "document/game_types.h"

#include <stdio.h>

/* A game that is slower than this to tell its types, or needs building, is not waited for. */
static const double types_patience_seconds = 10;

static EggsPath choose_folder(const EggsProject *project, const char *path) {
    if (project) {
        return eggs_path_from(project->content_folder);
    }
    return eggs_path_absolute(eggs_file_info(path).folder ? path : eggs_path_folder(path).text);
}

Workspace *workspace_open(const char *path, EggsLog *log, EggsError *error) {
    EggsProject *project = NULL;
    if (!eggs_project_find(path, &project, log, error)) {
        return NULL;
    }
    Workspace *workspace = EGGS_NEW(Workspace, 1);
    workspace->project = project;
    workspace->log = log;
    workspace->game = EGGS_NEW(GameTypes, 1);
    workspace->folder = choose_folder(project, path);
    workspace->types = eggs_node_types_create();
    eggs_nodes_register(workspace->types);
    workspace->built_in_types = eggs_node_types_count(workspace->types);
    EggsContentDesc content = eggs_content_defaults();
    content.folder = workspace_content_folder(workspace);
    content.log = log;
    /* An empty content folder does not survive version control. */
    bool ready = !project || eggs_folder_create(content.folder, error);
    workspace->content = ready ? eggs_content_create(&content, error) : NULL;
    if (!workspace->content) {
        workspace_close(workspace);
        return NULL;
    }
    game_types_ask(workspace, 0);
    game_types_take(workspace, workspace->game->building ? 0 : types_patience_seconds);
    return workspace;
}

void workspace_close(Workspace *workspace) {
    if (workspace) {
        game_types_destroy(workspace->game);
        eggs_content_destroy(workspace->content);
        eggs_node_types_destroy(workspace->types);
        eggs_project_close(workspace->project);
        eggs_free(workspace);
    }
}

const char *workspace_content_folder(const Workspace *workspace) {
    return workspace->project ? workspace->folder.text : NULL;
}

const char *path_inside(const char *folder, const char *path) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(folder, path, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static EggsPath way_from(const char *folder, const char *path) {
    EggsPath above = eggs_path_from(folder);
    EggsPath way = {""};
    while (!path_inside(above.text, path) && strlen(above.text) > 1) {
        way = eggs_path_join(way.text, "..");
        above = eggs_path_folder(above.text);
    }
    const char *rest = path_inside(above.text, path);
    return eggs_path_join(way.text, rest ? rest : path);
}

EggsPath workspace_reference(const Workspace *workspace, const char *path, const char *from) {
    const char *content = workspace_content_folder(workspace);
    const char *inside = content ? path_inside(content, path) : NULL;
    EggsPath found;
    if (inside && eggs_resolve(content, inside, from, &found, NULL) &&
        strcmp(eggs_path_absolute(found.text).text, eggs_path_absolute(path).text) == 0) {
        return eggs_path_from(inside);
    }
    return way_from(eggs_path_folder(from).text, path);
}

static void ignore(void *user, EggsLogLevel level, const EggsError *message) {
    (void)user;
    (void)level;
    (void)message;
}

EggsLog *silent_log_create(void) {
    return eggs_log_create(ignore, NULL);
}

bool workspace_read_tileset(const Workspace *workspace, const char *path, EggsTilesetInfo *info) {
    EggsLog *log = silent_log_create();
    EggsScene *scene = eggs_scene_load(workspace->types, path, log, NULL);
    const EggsNode *root = scene ? eggs_scene_root(scene) : NULL;
    const EggsNode *node = root ? eggs_node_next_of_type(root, root, EGGS_TILESET_NODE) : NULL;
    bool found = node;
    if (found) {
        *info = *(const EggsTilesetInfo *)node->data;
    }
    eggs_scene_destroy(scene);
    eggs_log_destroy(log);
    return found;
}

bool workspace_find_tileset(const Workspace *workspace, const char *path, EggsPath *tileset,
                            EggsTilesetInfo *info) {
    for (EggsPath folder = eggs_path_folder(path); strlen(folder.text) > 1;
         folder = eggs_path_folder(folder.text)) {
        char file[EGGS_PATH_MAX + sizeof ".xml"];
        snprintf(file, sizeof file, "%s.xml", folder.text);
        if (workspace_read_tileset(workspace, file, info)) {
            *tileset = eggs_path_from(file);
            return true;
        }
    }
    return false;
}
