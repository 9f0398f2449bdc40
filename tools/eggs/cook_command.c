/* eggs cook: cooks what changed in a folder. */
#include "commands.h"
#include "content/store.h"
#include "core/file.h"
#include "core/options.h"
#include "core/path.h"
#include "eggs/schema/project.h"
#include "loose_content.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, NAME_WIDTH = 32 };

static const float redraw_seconds = 0.05f;
static const double unused_cache_seconds = 24 * 60 * 60;

static void clear_bar(void) {
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
}

static void log_above_bar(void *user, EggsLogLevel level, const EggsError *message) {
    (void)user;
    clear_bar();
    eggs_log_report(NULL, level, message);
}

/* A terminal gets one line that changes; anything else a line for each tenth of the work. */
static void show_bar(EggsCookProgress progress, int *tenths_shown) {
    bool terminal = isatty(STDERR_FILENO);
    int tenths = progress.done * 10 / progress.total;
    if (!terminal && (tenths == *tenths_shown || progress.cooked == 0)) {
        return;
    }
    *tenths_shown = tenths;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i < progress.done * BAR_WIDTH / progress.total ? '#' : ' ';
    }
    clear_bar();
    fprintf(stderr, "[%s] %d/%d", bar, progress.done, progress.total);
    if (terminal) {
        fprintf(stderr, " %.*s", NAME_WIDTH, eggs_path_name(progress.file));
    } else {
        fputc('\n', stderr);
    }
}

/* Of a project, only the content folder is cooked. */
static EggsCook *start(EggsContent *content, const char *folder, EggsError *error) {
    EggsPath project = eggs_path_join(folder, EGGS_PROJECT_FILE);
    return eggs_cook_create(content, eggs_file_info(project.text).exists ? NULL : folder, error);
}

static int run(EggsContent *content, EggsCook *cook) {
    int tenths_shown = 0;
    while (eggs_cook_step(cook, redraw_seconds)) {
        show_bar(eggs_cook_progress(cook), &tenths_shown);
    }
    clear_bar();
    EggsCookProgress progress = eggs_cook_progress(cook);
    printf("%d cooked, %d up to date, %d failed\n", progress.cooked,
           progress.total - progress.cooked - progress.failed, progress.failed);
    if (progress.cooked > 0) {
        eggs_cache_prune(content->cache_folder, unused_cache_seconds);
    }
    return progress.failed > 0 ? EGGS_EXIT_FAILURE : EGGS_EXIT_SUCCESS;
}

int cook_command(int count, char **arguments) {
    const char *folder = NULL;
    EggsCommandLine line = {.program = "eggs cook",
                            .usage = "DIR",
                            .summary = "Cooks what has changed in a project or a folder.",
                            .operands = &folder,
                            .least_operands = 1,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    EggsError error;
    EggsLog *log = eggs_log_create(log_above_bar, NULL);
    EggsContent *content = eggs_content_for_path(folder, log, &error);
    EggsCook *cook = content ? start(content, folder, &error) : NULL;
    if (cook) {
        status = run(content, cook);
    } else {
        eggs_log_report(log, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_cook_destroy(cook);
    eggs_content_destroy(content);
    eggs_log_destroy(log);
    return status;
}
