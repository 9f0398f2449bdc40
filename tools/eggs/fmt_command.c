/* eggs fmt: prints a scene as the editor would save it, or rewrites it. */
#include "commands.h"

#include "core/file.h"
#include "core/options.h"
#include "eggs/nodes.h"
#include "eggs/scene.h"
#include "nodes/check/check.h"
#include "scene/tooling.h"

#include <stdio.h>

/* A file that is already right is left alone, so that nothing takes it for changed. */
static bool rewrite(const char *path, const char *text, EggsError *error) {
    EggsBuffer old = {0};
    size_t size = strlen(text);
    bool same = eggs_file_read(path, size, &old, NULL) && old.size == size &&
                memcmp(old.bytes, text, size) == 0;
    eggs_buffer_free(&old);
    return same || eggs_file_save(path, text, size, error);
}

static bool format(const EggsNodeTypes *types, const char *path, const char *content_folder,
                   bool in_place, EggsError *error) {
    EggsScene *scene = eggs_scene_load(types, path, NULL, error);
    if (!scene) {
        return false;
    }
    eggs_scene_check_references(scene, content_folder, NULL, EGGS_LOG_WARNING);
    EggsArena *arena = eggs_arena_create();
    const char *text = eggs_scene_write(scene, arena, error);
    bool done = text && (!in_place || rewrite(path, text, error));
    if (done && !in_place) {
        (void)fputs(text, stdout);
    }
    eggs_arena_destroy(arena);
    eggs_scene_destroy(scene);
    return done;
}

int fmt_command(int count, char **arguments) {
    const char *path = NULL;
    const char *program = NULL;
    bool in_place = false;
    EggsOption options[] = {
        {"--write", EGGS_OPTION_SWITCH, &in_place, NULL, "rewrite the file", .alias = "-w"},
        {"--program", EGGS_OPTION_TEXT, &program, "FILE",
         "the game to ask for its node types (the project's)"},
    };
    EggsCommandLine line = {"eggs fmt",
                            "FILE [OPTIONS]",
                            "Prints a scene as the editor would save it, or rewrites it.",
                            options,
                            EGGS_COUNT(options),
                            &path,
                            1,
                            1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsProject *project = NULL;
    EggsError error;
    /* Unknown nodes are kept, so formatting can do without the project. */
    if (!eggs_project_find(path, &project, NULL, &error) ||
        !eggs_game_types_add(types, project, program, &error)) {
        eggs_log_report(NULL, EGGS_LOG_WARNING, &error);
    }
    if (!format(types, path, project ? project->content_folder : NULL, in_place, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_project_close(project);
    eggs_node_types_destroy(types);
    return status;
}
