/* Whole frames of Wilds, by the wall clock: a tick, the draw list, and its submission. As in a
 * window, the GPU draws each while the next is made, and is then waited for. The bot plays a whole
 * game, and stretches spread evenly through it are timed. Snow falls and lies in all of them, so
 * that it meets the grass and the water. */
#include "bench.h"

#include "../../games/wilds/src/game.h"
#include "app/app.h"
#include "core/memory.h"
#include "gpu/gpu.h"

EggsAppDesc wilds_describe(Game *game);

enum { WIDTH = 1920, HEIGHT = 1200, SAMPLES = 2, SEED = 1 };
enum { QUICK_WIDTH = 288, QUICK_HEIGHT = 180, QUICK_TICKS = 60 };

/* A software renderer takes a large part of a second over such a frame, so it draws fewer. */
enum { STRETCH_FRAMES = 100, STRETCH_EVERY_TICKS = 600 };
enum { SOFTWARE_FRAMES = 2, SOFTWARE_EVERY_TICKS = 1800 };

/* A stretch begins with a jump that play never makes. That frame is not timed, nor is the one that
 * waits for it. */
enum { WARM_FRAMES = 2 };

typedef struct Frames {
    EGGS_ARRAY(double) ms;
    double tick_ms, submit_ms, triangles, draw_calls; /* sums */
} Frames;

static void make_it_snow(EggsApp *app, Bench *bench) {
    EggsStage *stage = eggs_screen_stage(eggs_screen_find(app, "wilds"));
    const Game *game = eggs_app_user(app);
    EggsActor blizzard = eggs_actor_find(stage, game->map, "sky/blizzard");
    eggs_actor_set_text(stage, blizzard, "SnowLine", "0", NULL);
    bench_check(bench, eggs_stage_change_weather(stage, blizzard, 0), "the map has no blizzard");
}

static void run_frame(EggsApp *app, Frames *frames) {
    double start = eggs_clock_seconds();
    eggs_app_tick(app);
    double ticked = eggs_clock_seconds();
    eggs_app_draw(app, 1, EGGS_TICK_SECONDS);
    double submitted = eggs_clock_seconds();
    eggs_gpu_pace(app->graphics.gpu);
    eggs_profiler_next_frame(app->profiler);
    if (frames) {
        EGGS_ARRAY_PUSH(&frames->ms, 1000 * (eggs_clock_seconds() - start));
        frames->tick_ms += 1000 * (ticked - start);
        frames->submit_ms += 1000 * (submitted - ticked);
        frames->triangles += (double)eggs_renderer_stats(app->graphics.renderer).triangles;
        frames->draw_calls += eggs_renderer_stats(app->graphics.renderer).draw_calls;
    }
}

static void play(EggsApp *app, Bench *bench, Frames *frames, int length, const char *picture) {
    bool few = bench->quick || eggs_gpu_info(app->graphics.gpu)->software;
    int usual = few ? SOFTWARE_FRAMES : STRETCH_FRAMES;
    length = length ? length : usual;
    int period = few ? SOFTWARE_EVERY_TICKS : STRETCH_EVERY_TICKS;
    EggsError error;
    while (!eggs_app_is_over(app)) {
        int frame = (int)(app->ticks % period);
        if (frame == 0) {
            make_it_snow(app, bench);
        }
        if (frame < WARM_FRAMES + length) {
            run_frame(app, frame < WARM_FRAMES ? NULL : frames);
        } else {
            eggs_app_tick(app);
            eggs_profiler_next_frame(app->profiler);
        }
        if (picture && app->ticks == length &&
            !eggs_graphics_save(&app->graphics, picture, &error)) {
            bench_check(bench, false, "%s", error.cause);
        }
    }
    eggs_gpu_finish(app->graphics.gpu);
    bench_check(bench, eggs_gpu_check(app->graphics.gpu, &error), "the GPU refused a call");
    bench_check(bench, bench->quick || app->outcome == EGGS_WON, "the bot did not win");
    bench_check(bench, frames->triangles > 0, "nothing was drawn");
}

static void report(Bench *bench, Frames *frames, const EggsApp *app) {
    int count = frames->ms.count;
    bench_report_ratio(bench, bench_quantile(frames->ms.items, count, 0.99), NULL, NAN);
    bench_report_number(bench, "median_ms", bench_quantile(frames->ms.items, count, 0.5));
    bench_report_number(bench, "p99_ms", bench_quantile(frames->ms.items, count, 0.99));
    bench_report_number(bench, "worst_ms", bench_quantile(frames->ms.items, count, 1));
    bench_report_number(bench, "tick_ms", frames->tick_ms / count);
    bench_report_number(bench, "submit_ms", frames->submit_ms / count);
    bench_report_number(bench, "frames", count);
    bench_report_number(bench, "triangles", round(frames->triangles / count));
    bench_report_number(bench, "draw_calls", round(frames->draw_calls / count));
    bench_report_text(bench, "device", eggs_gpu_info(app->graphics.gpu)->name);
}

static EggsRunFlags choose_flags(const Bench *bench) {
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.headless = true;
    flags.bot = true;
    flags.seed = SEED;
    flags.seed_given = true;
    flags.size[0] = bench->quick ? QUICK_WIDTH : WIDTH;
    flags.size[1] = bench->quick ? QUICK_HEIGHT : HEIGHT;
    flags.size_given = true;
    flags.ticks = bench->quick ? QUICK_TICKS : flags.ticks;
    return flags;
}

static bool open_picture(EggsApp *app, EggsError *error) {
    const EggsGraphicsOptions options = {.width = app->flags.size[0],
                                         .height = app->flags.size[1],
                                         .quality = EGGS_QUALITY_HIGH,
                                         .path = app->flags.renderer,
                                         .content = app->content,
                                         .batch = app->batch,
                                         .log = app->log,
                                         .profiler = app->profiler};
    if (!eggs_graphics_open(&app->graphics, &options, error)) {
        return false;
    }
    EggsRenderSettings settings = *eggs_renderer_settings(app->graphics.renderer);
    settings.samples = SAMPLES;
    eggs_renderer_configure(app->graphics.renderer, &settings);
    return true;
}

int outdoors_bench(Bench *bench, int count, char **arguments) {
    const char *picture = NULL;
    int length = 0;
    EggsOption options[] = {
        {"--frames", EGGS_OPTION_INT, &length, "N",
         "in each stretch; 100, or 2 on a software renderer", 1, STRETCH_EVERY_TICKS - WARM_FRAMES},
        {"--picture", EGGS_OPTION_TEXT, &picture, "FILE.png", "save a frame"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    Game game = {0};
    EggsAppDesc desc = wilds_describe(&game);
    EggsRunFlags flags = choose_flags(bench);
    EggsError error = {0};
    EggsApp *app = eggs_app_create(&desc, &flags, NULL, &error);
    if (app && app->failure.code != EGGS_ERROR_NONE) {
        bench_check(bench, false, "%s: %s", app->failure.file, app->failure.cause);
    } else if (!app || !open_picture(app, &error)) {
        bench_check(bench, false, "%s", error.cause);
    } else {
        Frames frames = {0};
        play(app, bench, &frames, length, picture);
        report(bench, &frames, app);
        EGGS_ARRAY_FREE(&frames.ms);
    }
    if (app) {
        eggs_app_destroy(app);
    }
    return bench_end(bench);
}
