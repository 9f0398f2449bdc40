/* What a run leaves behind: its recording, report, screenshot and trace. */
#include "app/app.h"

#include "core/file.h"
#include "core/number.h"
#include "core/trace.h"

#include <inttypes.h>

static void add_key(EggsApp *app, const char *key) {
    eggs_buffer_append_text(&app->report, app->report.size ? ", " : "{");
    eggs_buffer_append_json(&app->report, key);
    eggs_buffer_append_text(&app->report, ": ");
}

void eggs_app_report_number(EggsApp *app, const char *key, double value) {
    EggsNumberText number = eggs_number_double_text(value);
    add_key(app, key);
    eggs_buffer_append_text(&app->report, isfinite(value) ? number.text : "null");
}

void eggs_app_report_bool(EggsApp *app, const char *key, bool value) {
    add_key(app, key);
    eggs_buffer_append_text(&app->report, value ? "true" : "false");
}

void eggs_app_report_text(EggsApp *app, const char *key, const char *text) {
    add_key(app, key);
    eggs_buffer_append_json(&app->report, text);
}

static void compose_report(EggsApp *app) {
    static const char *const outcomes[] = {
        [EGGS_UNFINISHED] = "unfinished", [EGGS_WON] = "won", [EGGS_LOST] = "lost"};
    eggs_buffer_truncate(&app->report, 0);
    eggs_app_report_text(app, "outcome", outcomes[app->outcome]);
    eggs_app_report_number(app, "ticks", (double)app->ticks);
    eggs_app_report_text(app, "state_hash",
                         eggs_arena_format(app->scratch, "%016" PRIx64, eggs_app_hash(app)));
    add_key(app, "seed");
    eggs_buffer_format(&app->report, "%" PRIu64, app->flags.seed);
    if (app->desc.report) {
        app->desc.report(app);
    }
    eggs_buffer_append_text(&app->report, "}\n");
}

void eggs_app_write_results(EggsApp *app) {
    EggsError error;
    eggs_app_end_recording(app);
    compose_report(app);
    if (app->flags.report &&
        !eggs_file_save(app->flags.report, app->report.bytes, app->report.size, &error)) {
        eggs_app_fail(app, &error);
    }
    if (app->flags.screenshot) {
        eggs_app_draw(app, 1, EGGS_TICK_SECONDS);
        if (!eggs_graphics_save(&app->graphics, app->flags.screenshot, &error)) {
            eggs_app_fail(app, &error);
        }
    }
    if (app->flags.trace && !eggs_profiler_save_trace(app->profiler, app->flags.trace, &error)) {
        eggs_app_fail(app, &error);
    }
}
