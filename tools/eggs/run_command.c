/* eggs run: builds a project if it has a build of its own, and starts its program. */
#include "commands.h"
#include "core/file.h"
#include "core/options.h"
#include "project_program.h"
#include "script/game/run.h"

#include <unistd.h>

/* Returns only on failure. */
static void start(const EggsProject *project, int count, char **flags, EggsError *error) {
    EggsPath program;
    if (!project_build_program(project, &program, error)) {
        return;
    }
    const char *const leading[] = {program.text, "--project", project->folder};
    char **arguments = EGGS_NEW(char *, EGGS_COUNT(leading) + count + 1);
    memcpy(arguments, leading, sizeof leading);
    memcpy(arguments + EGGS_COUNT(leading), flags, (size_t)count * sizeof *flags);
    execv(program.text, arguments);
    eggs_file_fail(error, program.text, "run");
    eggs_free(arguments);
}

int run_command(int count, char **arguments) {
    const char *folder = NULL;
    EggsCommandLine line = {.program = "eggs run",
                            .usage = "DIR [FLAGS]",
                            .summary = "Builds the project in DIR and runs it. The flags after DIR "
                                       "go to the game.",
                            .operands = &folder,
                            .least_operands = 1,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    /* "--" lets DIR start with a dash. */
    int own = count > 1 && strcmp(arguments[0], "--") == 0 ? 2 : count > 0;
    if (!eggs_options_handle(&line, own, arguments, &status)) {
        return status;
    }
    EggsError error;
    EggsProject *project = eggs_project_open(folder, NULL, &error);
    if (project && project_is_lua(project)) {
        status = eggs_lua_game_run(eggs_path_name(project->folder), project->folder, count - own,
                                   arguments + own);
        eggs_project_close(project);
        return status;
    }
    if (project) {
        start(project, count - own, arguments + own, &error);
    }
    eggs_project_close(project);
    eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
    return EGGS_EXIT_FAILURE;
}
