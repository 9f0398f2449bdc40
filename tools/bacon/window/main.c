#include "core/file.h"
#include "core/options.h"
#include "window/window.h"

#include <signal.h>
#include <unistd.h>

static void take_message(void *user, EggsLogLevel level, const EggsError *message) {
    problems_take_message(user, level, message);
    eggs_log_report(NULL, level, message);
}

static bool is_project(const char *path) {
    return eggs_file_info(path).folder || strcmp(eggs_path_name(path), EGGS_PROJECT_FILE) == 0;
}

static bool edit(const char *path, EggsPath *next_path, EggsError *error) {
    if (access(path, R_OK) != 0) {
        return eggs_file_fail(error, path, "open");
    }
    Problems messages = {0};
    EggsLog *log = eggs_log_create(take_message, &messages);
    Workspace *workspace = workspace_open(path, log, error);
    Document *first = workspace && !is_project(path) ? document_open(workspace, path, error) : NULL;
    bool ready = workspace && (first || is_project(path));
    if (ready && gtk_init_check()) {
        window_run(workspace, first, &messages, next_path);
    } else if (ready) {
        ready = eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                               "bacon: there is no display to open a window on");
        document_close(first);
    }
    workspace_close(workspace);
    eggs_log_destroy(log);
    problems_clear(&messages);
    return ready;
}

int main(int count, char **arguments) {
    const char *path = ".";
    EggsCommandLine line = {.program = "bacon",
                            .usage = "[PROJECT or SCENE]",
                            .summary = "Edits the scenes and tiles of an EGGS project, or a loose "
                                       "scene. With neither, it\nworks in the current folder.",
                            .operands = &path,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count - 1, arguments + 1, &status)) {
        return status;
    }
    /* A limit on the size of files must fail the save, and not end the program. */
    (void)signal(SIGXFSZ, SIG_IGN);
    g_set_prgname("bacon");
    EggsPath next_path = {""};
    EggsError error;
    bool done = edit(path, &next_path, &error);
    if (done && next_path.text[0]) {
        /* Another project has other node types, so it gets a fresh start. */
        EggsPath program = eggs_path_join(eggs_path_program_folder().text, "bacon");
        execl(program.text, program.text, "--", next_path.text, NULL);
        done = eggs_file_fail(&error, program.text, "run");
    }
    if (!done) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
    }
    return done ? EGGS_EXIT_SUCCESS : EGGS_EXIT_FAILURE;
}
