/* Asks a game's program for its node types. */
#include "nodes/check/check.h"

#include "core/file.h"
#include "core/path.h"
#include "core/process.h"
#include "scene/tooling.h"

#include <string.h>
#include <unistd.h>

/* Long enough for a small game's first build. */
static const double most_seconds = 120;

bool eggs_project_has_own_build(const EggsProject *project) {
    EggsBuffer lists = {0};
    eggs_file_read(eggs_path_join(project->folder, "CMakeLists.txt").text, 1 << 20, &lists, NULL);
    bool whole = strcasestr(eggs_buffer_text(&lists), "cmake_minimum_required");
    eggs_buffer_free(&lists);
    return whole;
}

static bool is_program(const char *path) {
    return access(path, X_OK) == 0 && !eggs_file_info(path).folder;
}

/* A project may come from anyone, so it can name only a program inside it, or the one that is
 * installed with it, and never any other on this machine. */
static bool find_program(const EggsProject *project, EggsPath *path) {
    static const char *const folders[] = {"build/bin", "build", "bin", "."};
    if (strchr(project->program, '/')) {
        return false;
    }
    for (int i = 0; i < EGGS_COUNT(folders); i++) {
        *path = eggs_path_join(eggs_path_join(project->folder, folders[i]).text, project->program);
        if (is_program(path->text)) {
            return true;
        }
    }
    EggsPath programs = eggs_path_program_folder();
    EggsPath shared = eggs_path_join(programs.text, "../share/eggs");
    shared = eggs_path_join(shared.text, project->program);
    *path = eggs_path_join(programs.text, project->program);
    return eggs_file_info(shared.text).folder && is_program(path->text);
}

bool eggs_game_types_question(const EggsProject *project, EggsTypesQuestion *question,
                              EggsError *error) {
    *question = (EggsTypesQuestion){.arguments = {question->program.text, "--describe-types"}};
    if (project->program[0] && find_program(project, &question->program)) {
        return true;
    }
    if (project->program[0] &&
        (strchr(project->program, '/') || !eggs_project_has_own_build(project))) {
        return eggs_error_set(
            error, EGGS_ERROR_NOT_FOUND, eggs_path_join(project->folder, EGGS_PROJECT_FILE).text, 0,
            "the program \"%s\" is not built, so its own node types are unknown", project->program);
    }
    EggsPath eggs = eggs_path_join(eggs_path_program_folder().text, "eggs");
    *question = (EggsTypesQuestion){
        .program = is_program(eggs.text) ? eggs : eggs_path_from("eggs"),
        .arguments = {question->program.text, "run", project->folder, "--describe-types"},
        .builds = project->program[0]};
    return true;
}

char *eggs_game_types_cut_out(char *output) {
    char *start = !output || output[0] == '{' ? output : strstr(output, "\n{");
    start = start ? strchr(start, '{') : NULL;
    char *end = start ? strrchr(start, '}') : NULL;
    if (end) {
        end[1] = '\0';
    }
    return end ? start : NULL;
}

/* A compiler's first error, or else the last thing that was said. */
static const char *cut_out_complaint(char *output) {
    const char *last = "";
    char *rest = output;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (strstr(line, " error: ")) {
            return line;
        }
        last = line[0] ? line : last;
    }
    return last;
}

static bool ask(EggsNodeTypes *types, const char *const *arguments, const char *source,
                EggsError *error) {
    EggsProcessOptions options = {arguments, .capture_output = true, .capture_errors = true,
                                  .seconds = most_seconds};
    EggsProcess process;
    if (!eggs_process_start(&process, &options, error)) {
        return false;
    }
    eggs_process_wait(&process, -1);
    char *output = process.output.bytes;
    const char *description = process.status == 0 ? eggs_game_types_cut_out(output) : NULL;
    bool added = description && eggs_node_types_add_described(types, description, source, error);
    if (!description) {
        const char *complaint = cut_out_complaint(output);
        eggs_error_set(error, EGGS_ERROR_IO, source, 0, "--describe-types %s%s%s",
                       process.timed_out ? "took too long" : "failed", complaint[0] ? ": " : "",
                       complaint);
    }
    eggs_process_free(&process);
    return added;
}

bool eggs_game_types_add(EggsNodeTypes *types, const EggsProject *project, const char *program,
                         EggsError *error) {
    if (program) {
        return ask(types, (const char *const[]){program, "--describe-types", NULL}, program, error);
    }
    if (!project || (!project->program[0] && !project->script[0])) {
        return true;
    }
    EggsTypesQuestion question;
    EggsPath source = eggs_path_join(project->folder, EGGS_PROJECT_FILE);
    return eggs_game_types_question(project, &question, error) &&
           ask(types, question.arguments, source.text, error);
}
