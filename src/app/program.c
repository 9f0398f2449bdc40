/* A game's main function: the one place where the library prints a result or picks an exit status.
 */
#include "app/app.h"

#include "app/failure.h"
#include "core/check.h"
#include "core/file.h"
#include "core/options.h"
#include "eggs/schema.h"

#include <stdio.h>

static int fail(const EggsAppDesc *desc, EggsError *error) {
    if (!error->file[0]) {
        eggs_error_locate(error, desc->name, 0);
    }
    eggs_log_report(NULL, EGGS_LOG_ERROR, error);
    return EGGS_EXIT_FAILURE;
}

static int describe_types(const EggsAppDesc *desc) {
    EggsError error = {0};
    int first_own = 0;
    EggsNodeTypes *types = eggs_app_make_types(desc, &first_own, &error);
    if (!types) {
        return fail(desc, &error);
    }
    EggsArena *arena = eggs_arena_create();
    fputs(eggs_node_types_describe(types, first_own, arena), stdout);
    eggs_arena_destroy(arena);
    eggs_node_types_destroy(types);
    return EGGS_EXIT_SUCCESS;
}

static int play(const EggsAppDesc *desc, const EggsRunFlags *flags) {
    EggsError error = {0};
    bool watched = !flags->headless;
    EggsApp *app = eggs_app_create(desc, flags, NULL, &error);
    if (!app) {
        return eggs_failure_tell(desc->name, watched, &error);
    }
    eggs_app_run(app);
    eggs_app_write_results(app);
    if ((app->skips_menus || !watched) && !flags->report) {
        fputs(eggs_buffer_text(&app->report), stdout);
    }
    if (flags->screenshot && app->failure.code == EGGS_ERROR_NONE) {
        eggs_log_write(app->log, EGGS_LOG_INFO, desc->name, 0, "wrote %s", flags->screenshot);
    }
    error = app->failure;
    eggs_app_destroy(app);
    return error.code == EGGS_ERROR_NONE ? EGGS_EXIT_SUCCESS
                                         : eggs_failure_tell(desc->name, watched, &error);
}

int eggs_app_main(const EggsAppDesc *desc, int argc, char **argv) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(!desc->flags_table == !desc->flags, "flags need both a table and a record");
    if (desc->flags_table) {
        eggs_record_init(desc->flags_table, desc->flags);
    }
    EggsRunFlags flags;
    int status = EGGS_EXIT_SUCCESS;
    if (eggs_run_flags_read(&flags, desc, argc - 1, argv + 1, &status)) {
        status = flags.describe_types ? describe_types(desc) : play(desc, &flags);
    }
    if (desc->flags_table) {
        eggs_record_free(desc->flags_table, desc->flags);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        EggsError error;
        eggs_file_fail(&error, desc->name, "write the result");
        return fail(desc, &error);
    }
    return status;
}
