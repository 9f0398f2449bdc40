/* eggs run: builds a project if it has a build of its own, and starts its program. */
#include "commands.h"
#include "core/file.h"
#include "core/options.h"
#include "core/path.h"
#include "core/process.h"
#include "eggs/schema/project.h"
#include "script/game/run.h"

#include <stdio.h>
#include <unistd.h>

static bool run_cmake(const char *const *arguments, const char *folder, EggsError *error) {
    EggsProcess process;
    const EggsProcessOptions options = {
        .arguments = arguments, .capture_output = true, .capture_errors = true};
    if (!eggs_process_start(&process, &options, error)) {
        return false;
    }
    eggs_process_wait(&process, -1);
    bool built = process.status == 0;
    if (!built) {
        fputs(eggs_buffer_text(&process.output), stderr);
    }
    eggs_process_free(&process);
    return built || eggs_error_set(error, EGGS_ERROR_IO, folder, 0, "the build failed");
}

/* The games in the engine's own tree have a CMakeLists.txt too, but only as a part of its build. */
static bool has_own_build(const EggsProject *project) {
    EggsBuffer lists = {0};
    eggs_file_read(eggs_path_join(project->folder, "CMakeLists.txt").text, 1 << 20, &lists, NULL);
    bool whole = strcasestr(eggs_buffer_text(&lists), "cmake_minimum_required");
    eggs_buffer_free(&lists);
    return whole;
}

static bool build(const EggsProject *project, EggsError *error) {
    EggsPath folder = eggs_path_join(project->folder, "build");
    const char *const configure[] = {
        "cmake", "-S", project->folder, "-B", folder.text, "-DCMAKE_BUILD_TYPE=Release", NULL};
    const char *const compile[] = {"cmake", "--build", folder.text, NULL};
    bool configured =
        eggs_file_info(eggs_path_join(folder.text, "cmake_install.cmake").text).exists;
    fprintf(stderr, "Building %s\n", project->program);
    return (configured || run_cmake(configure, project->folder, error)) &&
           run_cmake(compile, project->folder, error);
}

static bool find_program(const EggsProject *project, EggsPath *program, EggsError *error) {
    const EggsPath folders[] = {eggs_path_join(project->folder, "build"),
                                eggs_path_join(project->folder, "build/bin"),
                                eggs_path_from(project->folder), eggs_path_program_folder()};
    for (int i = 0; i < EGGS_COUNT(folders); i++) {
        *program = eggs_path_join(folders[i].text, project->program);
        if (!eggs_file_info(program->text).folder && access(program->text, X_OK) == 0) {
            return true;
        }
    }
    return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, project->folder, 0,
                          "its program '%s' is not in that folder, in its build/, or beside eggs",
                          project->program);
}

/* Returns only on failure. */
static void start(const EggsProject *project, int count, char **flags, EggsError *error) {
    EggsPath program;
    if (!project->program[0]) {
        eggs_error_set(error, EGGS_ERROR_VALUE,
                       eggs_path_join(project->folder, EGGS_PROJECT_FILE).text, 0,
                       "it names no Program to run");
        return;
    }
    if ((has_own_build(project) && !build(project, error)) ||
        !find_program(project, &program, error)) {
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
    if (!eggs_options_handle(&line, count > 0, arguments, &status)) {
        return status;
    }
    EggsError error;
    EggsProject *project = eggs_project_open(folder, NULL, &error);
    if (project && project->script[0] && !project->program[0]) {
        status = eggs_lua_game_run(eggs_path_name(project->folder), project->folder, count - 1,
                                   arguments + 1);
        eggs_project_close(project);
        return status;
    }
    if (project) {
        start(project, count - 1, arguments + 1, &error);
    }
    eggs_project_close(project);
    eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
    return EGGS_EXIT_FAILURE;
}
