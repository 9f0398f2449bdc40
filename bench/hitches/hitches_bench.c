/* Every frame of the first minute of each game, as on a first run: the driver's cache of shaders is
 * off. Tiles wake, and each model and effect shows for the first time. The picture is small, so
 * that drawing hides little, and the time is the processor's, so that other programs add none. */
#include "games/games.h"

#include "core/memory.h"

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 180, TICKS_A_FRAME = 6, FRAMES = 600, QUICK_FRAMES = 4 };

/* These pay for the level's uploads and shaders, before there is anything to play. */
enum { OPENING_FRAMES = 2 };

static double time_frame(EggsApp *app, double *worst_tick_ms) {
    double start = eggs_clock_cpu_seconds();
    for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
        double tick_start = eggs_clock_cpu_seconds();
        game_tick(app, 1);
        *worst_tick_ms = fmax(*worst_tick_ms, 1000 * (eggs_clock_cpu_seconds() - tick_start));
    }
    eggs_app_draw(app, 1, TICKS_A_FRAME * EGGS_TICK_SECONDS);
    eggs_gpu_finish(app->graphics.gpu);
    return 1000 * (eggs_clock_cpu_seconds() - start);
}

static void measure(Bench *bench, const BenchGame *game, int frames) {
    EggsRunFlags flags = game_flags(WIDTH, HEIGHT);
    EggsApp *app = game_open(bench, game, &flags, NULL);
    if (!app) {
        return;
    }
    double opening_ms = 0;
    double worst_tick_ms = 0;
    for (int frame = 0; frame < OPENING_FRAMES; frame++) {
        opening_ms += time_frame(app, &worst_tick_ms);
    }
    worst_tick_ms = 0;
    int64_t early_shaders = eggs_gpu_counts(app->graphics.gpu)->shaders_compiled;
    double *ms = EGGS_NEW(double, frames);
    for (int frame = 0; frame < frames; frame++) {
        ms[frame] = time_frame(app, &worst_tick_ms);
    }
    if (game == &bench_orzam) {
        bench_report_ratio(bench, bench_quantile(ms, frames, 1), NULL, NAN);
    }
    game_report(bench, game, "median_ms", bench_quantile(ms, frames, 0.5));
    game_report(bench, game, "p99_ms", bench_quantile(ms, frames, 0.99));
    game_report(bench, game, "worst_ms", bench_quantile(ms, frames, 1));
    game_report(bench, game, "worst_tick_ms", worst_tick_ms);
    game_report(bench, game, "opening_ms", opening_ms);
    game_report(bench, game, "opening_shaders", (double)early_shaders);
    game_report(bench, game, "late_shaders",
                (double)(eggs_gpu_counts(app->graphics.gpu)->shaders_compiled - early_shaders));
    eggs_free(ms);
    game_close(bench, app);
}

int hitches_bench(Bench *bench, int count, char **arguments) {
    int frames = FRAMES;
    bool cached = false;
    EggsOption options[] = {
        {"--frames", EGGS_OPTION_INT, &frames, "N", "ten for each second of play (600)", 1, 100000},
        {"--cached", EGGS_OPTION_SWITCH, &cached, NULL, "leave the driver's cache of shaders on"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    if (!cached && !bench->quick) {
        setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
        setenv("__GL_SHADER_DISK_CACHE", "0", 1);
    }
    measure(bench, &bench_orzam, bench->quick ? QUICK_FRAMES : frames);
    measure(bench, &bench_wilds, bench->quick ? QUICK_FRAMES : frames);
    return bench_end(bench);
}
