#include "project_program.h"

#include "core/file.h"
#include "core/process.h"
#include "nodes/check/check.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

static const size_t most_cache_bytes = (size_t)16 << 20;

EggsPath installed_path(const char *name) {
    return eggs_path_join(eggs_path_folder(eggs_path_program_folder().text).text, name);
}

bool project_is_lua(const EggsProject *project) {
    return project->script[0] && !project->program[0];
}

/* Standard output is the game's, and a step that goes well and warns of nothing is not shown. */
static bool run_cmake(const char *const *arguments, const char *folder, EggsError *error) {
    EggsProcess process;
    const EggsProcessOptions options = {
        .arguments = arguments, .capture_output = true, .capture_errors = true};
    if (!eggs_process_start(&process, &options, error)) {
        return eggs_error_set(error, error->code, folder, 0,
                              "a game in C needs CMake and a C compiler: cmake: %s", error->cause);
    }
    eggs_process_wait(&process, -1);
    bool built = process.status == 0;
    if (!built || strstr(eggs_buffer_text(&process.output), "warning:")) {
        fputs(eggs_buffer_text(&process.output), stderr);
    }
    eggs_process_free(&process);
    return built || eggs_error_set(error, EGGS_ERROR_IO, folder, 0, "the build failed");
}

/* The value of NAME in CMake's cache, whose lines are NAME:TYPE=VALUE. */
static EggsPath cached_value(const EggsBuffer *cache, const char *name) {
    char start[64];
    snprintf(start, sizeof start, "\n%s:", name);
    const char *line = strstr(eggs_buffer_text(cache), start);
    const char *value = line ? strchr(line, '=') : NULL;
    EggsPath path = {0};
    if (value) {
        snprintf(path.text, sizeof path.text, "%.*s", (int)strcspn(value + 1, "\n"), value + 1);
    }
    return path;
}

static bool has_program(const char *name) {
    EggsProcess process;
    const EggsProcessOptions options = {(const char *const[]){name, "--version", NULL},
                                        .capture_output = true, .capture_errors = true};
    if (!eggs_process_start(&process, &options, NULL)) {
        return false;
    }
    eggs_process_wait(&process, -1);
    eggs_process_free(&process);
    return true;
}

/* Ninja 1.11 splits a header's path at these characters, and so compiles everything each time. */
static bool prefers_ninja(const char *folder) {
    return has_program("ninja") && !(strpbrk(folder, "'&") && has_program("make"));
}

/* A build folder keeps what its user chose, unless the project has moved. */
static bool configure(const EggsProject *project, const char *build, EggsError *error) {
    EggsPath cache_path = eggs_path_join(build, "CMakeCache.txt");
    EggsBuffer cache = {0};
    eggs_file_read(cache_path.text, most_cache_bytes, &cache, NULL);
    EggsPath home = eggs_path_absolute(cached_value(&cache, "CMAKE_HOME_DIRECTORY").text);
    EggsPath config = installed_path("lib/cmake/eggs");
    bool fresh = strcmp(home.text, project->folder) != 0 ||
                 !eggs_file_info(eggs_path_join(build, "cmake_install.cmake").text).exists;
    bool same_eggs = strcmp(cached_value(&cache, "eggs_DIR").text, config.text) == 0;
    eggs_buffer_free(&cache);
    if (!fresh && same_eggs) {
        return true;
    }
    char setting[EGGS_PATH_MAX + 32];
    snprintf(setting, sizeof setting, "-Deggs_DIR:PATH=%s", config.text);
    const char *arguments[9] = {"cmake", "-S", project->folder, "-B", build, setting};
    if (fresh) {
        fprintf(stderr, "Building %s\n", project->program);
        unlink(cache_path.text);
        arguments[6] = "-DCMAKE_BUILD_TYPE=Release";
        arguments[7] = prefers_ninja(project->folder) ? "-GNinja" : NULL;
    }
    return run_cmake(arguments, project->folder, error);
}

static bool build(const EggsProject *project, EggsError *error) {
    EggsPath folder = eggs_path_join(project->folder, "build");
    const char *const compile[] = {"cmake", "--build", folder.text, NULL};
    if (!eggs_folder_create(folder.text, error)) {
        return false;
    }
    /* The editor and a terminal may both ask at once. */
    int lock = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    bool built =
        configure(project, folder.text, error) && run_cmake(compile, project->folder, error);
    if (lock >= 0) {
        close(lock);
    }
    return built;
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

bool project_build_program(const EggsProject *project, EggsPath *program, EggsError *error) {
    if (!project->program[0]) {
        return eggs_error_set(error, EGGS_ERROR_VALUE,
                              eggs_path_join(project->folder, EGGS_PROJECT_FILE).text, 0,
                              "it names no Program to run");
    }
    return (!eggs_project_has_own_build(project) || build(project, error)) &&
           find_program(project, program, error);
}
