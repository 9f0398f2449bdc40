/* eggs check: lists every problem in a scene, a tileset or a project. */
#include "commands.h"

#include "audio/cue_file.h"
#include "core/options.h"
#include "effects/effect_file.h"
#include "eggs/nodes.h"
#include "loose_content.h"
#include "nodes/check/check.h"
#include "script/game/run.h"
#include "ui/theme_file.h"

#include <stdio.h>

/* The engine's data files. */
static const EggsTable *const formats[] = {&eggs_cue_file_table, &eggs_theme_table,
                                           &eggs_effect_table};

typedef struct Settings {
    const char *path;
    const char *program;
    bool strict;
    bool skip_assets;
    bool json;
} Settings;

static void print_json(const EggsProblem *problems, int count, int files) {
    EggsBuffer json = {0};
    eggs_buffer_format(&json, "{\"files\": %d, \"problems\": [", files);
    for (int i = 0; i < count; i++) {
        eggs_buffer_format(&json, "%s\n  {\"level\": \"%s\", \"file\": ", i > 0 ? "," : "",
                           problems[i].level == EGGS_LOG_ERROR ? "error" : "warning");
        eggs_buffer_append_json(&json, problems[i].file);
        eggs_buffer_format(&json, ", \"line\": %d, \"node\": ", problems[i].line);
        eggs_buffer_append_json(&json, problems[i].node);
        eggs_buffer_append_text(&json, ", \"cause\": ");
        eggs_buffer_append_json(&json, problems[i].cause);
        eggs_buffer_append_text(&json, "}");
    }
    printf("%s]}\n", json.bytes);
    eggs_buffer_free(&json);
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static int print_problems(EggsChecker *checker, const Settings *settings) {
    int count = 0;
    const EggsProblem *problems = eggs_checker_problems(checker, &count);
    int errors = 0;
    for (int i = 0; i < count; i++) {
        errors += problems[i].level == EGGS_LOG_ERROR;
        eggs_log_write(NULL, problems[i].level, problems[i].file, problems[i].line, "%s",
                       problems[i].cause);
    }
    int files = eggs_checker_file_count(checker);
    if (settings->json) {
        print_json(problems, count, files);
    } else {
        printf("%d file%s: %d error%s, %d warning%s\n", files, plural(files), errors,
               plural(errors), count - errors, plural(count - errors));
    }
    return (settings->strict ? count : errors) > 0 ? EGGS_EXIT_FAILURE : EGGS_EXIT_SUCCESS;
}

static int check(const Settings *settings) {
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsProject *project = NULL;
    EggsError error;
    /* The check itself finds the project file's warnings. */
    EggsLog *silent = silent_log_create();
    bool ready = eggs_project_find(settings->path, &project, silent, &error) &&
                 eggs_game_types_add(types, project, settings->program, &error);
    eggs_log_destroy(silent);
    EggsCheckerDesc desc = {types, project ? project->content_folder : NULL, settings->skip_assets,
                            formats, EGGS_COUNT(formats)};
    EggsChecker *checker = eggs_checker_create(&desc);
    if (!ready) {
        bool unbuilt = project && !settings->program && error.code == EGGS_ERROR_NOT_FOUND;
        eggs_log_write(eggs_checker_log(checker), unbuilt ? EGGS_LOG_WARNING : EGGS_LOG_ERROR,
                       error.file, error.line, "%s", error.cause);
    }
    eggs_check_path(checker, settings->path);
    eggs_script_check_syntax(settings->path, eggs_checker_log(checker));
    int status = print_problems(checker, settings);
    eggs_checker_destroy(checker);
    eggs_project_close(project);
    eggs_node_types_destroy(types);
    return status;
}

int check_command(int count, char **arguments) {
    Settings settings = {0};
    EggsOption options[] = {
        {"--strict", EGGS_OPTION_SWITCH, &settings.strict, NULL, "fail on warnings too"},
        {"--skip-assets", EGGS_OPTION_SWITCH, &settings.skip_assets, NULL,
         "do not cook the assets or stage the scenes"},
        {"--program", EGGS_OPTION_TEXT, &settings.program, "FILE",
         "the game to ask for its node types (the project's)"},
        {"--json", EGGS_OPTION_SWITCH, &settings.json, NULL, "print the problems as JSON too"},
    };
    EggsCommandLine line = {"eggs check",
                            "PATH [OPTIONS]",
                            "Lists every problem in a scene, a tileset, a project or a folder.",
                            options,
                            EGGS_COUNT(options),
                            &settings.path,
                            1,
                            1};
    int status = EGGS_EXIT_SUCCESS;
    return eggs_options_handle(&line, count, arguments, &status) ? check(&settings) : status;
}
