#include "games/games.h"

#include "core/memory.h"
#include "render/hooks.h"

#include <stdio.h>

EggsRunFlags game_flags(int width, int height) {
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.headless = flags.bot = flags.seed_given = flags.size_given = true;
    flags.seed = 1;
    flags.size[0] = width;
    flags.size[1] = height;
    flags.quality = EGGS_QUALITY_LOW;
    /* A headless app gets a renderer by naming a screenshot, which only its own loop writes. */
    flags.screenshot = "/dev/null";
    return flags;
}

static void free_record(const EggsAppDesc *desc) {
    if (desc->flags_table) {
        eggs_record_free(desc->flags_table, desc->flags);
    }
    eggs_free(desc->user);
}

static void fail(Bench *bench, const EggsError *error) {
    char text[sizeof *error];
    bench_check(bench, false, "%s", eggs_error_text(error, text, sizeof text));
}

EggsApp *game_open(Bench *bench, const BenchGame *game, const EggsRunFlags *flags,
                   EggsPlatform *platform) {
    EggsAppDesc desc = game->describe();
    if (desc.flags_table) {
        eggs_record_init(desc.flags_table, desc.flags);
    }
    EggsError error = {0};
    EggsApp *app = eggs_app_create(&desc, flags, platform, &error);
    if (!app) {
        fail(bench, &error);
        free_record(&desc);
        return NULL;
    }
    if (!bench->quick) {
        /* As a window does. */
        eggs_renderer_rehearse(app->graphics.renderer);
    }
    return app;
}

void game_close(Bench *bench, EggsApp *app) {
    EggsError error = app->failure;
    if (error.code != EGGS_ERROR_NONE || !eggs_gpu_check(app->graphics.gpu, &error)) {
        fail(bench, &error);
    }
    EggsAppDesc desc = app->desc;
    eggs_app_destroy(app);
    free_record(&desc);
}

void game_tick(EggsApp *app, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        eggs_app_tick(app);
    }
    eggs_audio_update(app->audio, (float)ticks * EGGS_TICK_SECONDS);
    eggs_profiler_next_frame(app->profiler);
}

void game_run_frame(EggsApp *app, int ticks) {
    game_tick(app, ticks);
    eggs_app_draw(app, 1, (float)ticks * EGGS_TICK_SECONDS);
    eggs_gpu_finish(app->graphics.gpu);
}

void game_report(Bench *bench, const BenchGame *game, const char *key, double value) {
    char whole[64];
    snprintf(whole, sizeof whole, "%s_%s", game->name, key);
    bench_report_number(bench, whole, value);
}
