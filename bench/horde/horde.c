/* Whole frames of ORZAM's horde, by the wall clock: a tick with four bots, the draw list, and its
 * submission. As in a window, the GPU draws each while the next is made, and is then waited for. */
#include "bench.h"

#include "app/app.h"
#include "core/memory.h"
#include "gpu/gpu.h"
#include "render/hooks.h"
#include "render/list/list.h"
#include "screens/screens.h"

#include <sys/resource.h>

enum {
    BEARS = 10000,
    FRAMES = 3600,
    WARM_UP_TICKS = 1200,
    QUICK_WARM_UP_TICKS = 120,
    DRAWN_WARM_UP_FRAMES = 4,
    FRAMES_BETWEEN_COUNTS = 30
};
/* A software renderer takes seconds for one. */
enum { SOFTWARE_FRAMES = 6 };
enum {
    QUICK_BEARS = 200,
    QUICK_FRAMES = 4,
    BEARS_WANTED_IN_VIEW = 2000,
    LIGHTS_WANTED_IN_VIEW = 1000
};

typedef struct Results {
    double *frame_ms;
    double tick_ms, draw_ms, wait_ms; /* sums */
    int least_awake, least_bears_seen, least_lights_seen;
} Results;

static bool is_seen(const EggsFrustum *frustums, int count, EggsVec3 center, float radius) {
    for (int i = 0; i < count; i++) {
        if (eggs_frustum_touches_sphere(&frustums[i], center, radius)) {
            return true;
        }
    }
    return false;
}

static void keep_least(int *least, int value) {
    *least = value < *least ? value : *least;
}

/* Each bear and light counts once, however many views show it, and only if its middle is in one. */
static void count_work(const EggsApp *app, Results *results) {
    const World *world = play_world(app);
    EggsFrustum frustums[EGGS_MAX_VIEWS];
    int views = eggs_draw_list_view_count(app->list);
    for (int i = 0; i < views; i++) {
        frustums[i] = eggs_frustum_from_matrix(
            eggs_view_clip_matrix(eggs_draw_list_view(app->list, i), eggs_app_size(app)));
    }
    int bears = 0;
    for (int i = 0; i < world->bear_count; i++) {
        bears += is_seen(frustums, views, eggs_vec3_from_plane(world->bears[i].position, 1), 0);
    }
    int lights = 0;
    for (int i = 0; i < app->list->lights.count; i++) {
        lights += is_seen(frustums, views, app->list->lights.items[i].position, 0);
    }
    keep_least(&results->least_awake, world->bear_count);
    keep_least(&results->least_bears_seen, bears);
    keep_least(&results->least_lights_seen, lights);
}

static void run_frames(EggsApp *app, int frames, Results *results) {
    for (int frame = -DRAWN_WARM_UP_FRAMES; frame < frames; frame++) {
        double start = eggs_clock_seconds();
        eggs_app_tick(app);
        eggs_audio_update(app->audio, EGGS_TICK_SECONDS);
        double ticked = eggs_clock_seconds();
        eggs_app_draw(app, 1, EGGS_TICK_SECONDS);
        double drawn = eggs_clock_seconds();
        eggs_gpu_pace(app->graphics.gpu);
        double end = eggs_clock_seconds();
        eggs_profiler_next_frame(app->profiler);
        if (frame >= 0) {
            results->frame_ms[frame] = (end - start) * 1000;
            results->tick_ms += (ticked - start) * 1000;
            results->draw_ms += (drawn - ticked) * 1000;
            results->wait_ms += (end - drawn) * 1000;
        }
        if (frame >= 0 && frame % FRAMES_BETWEEN_COUNTS == 0) {
            count_work(app, results);
        }
    }
}

static void report(Bench *bench, const EggsApp *app, Results *results, int frames) {
    const Game *game = eggs_app_user(app);
    EggsRenderStats stats = eggs_renderer_stats(app->graphics.renderer);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_report_ratio(bench, bench_quantile(results->frame_ms, frames, 0.99), NULL, NAN);
    bench_report_number(bench, "median_ms", bench_quantile(results->frame_ms, frames, 0.5));
    bench_report_number(bench, "worst_ms", bench_quantile(results->frame_ms, frames, 1));
    bench_report_number(bench, "mean_tick_ms", results->tick_ms / frames);
    bench_report_number(bench, "mean_submit_ms", results->draw_ms / frames);
    bench_report_number(bench, "mean_gpu_wait_ms", results->wait_ms / frames);
    bench_report_number(bench, "frames", frames);
    bench_report_number(bench, "least_awake", results->least_awake);
    bench_report_number(bench, "least_bears_in_view", results->least_bears_seen);
    bench_report_number(bench, "least_lights_in_view", results->least_lights_seen);
    bench_report_number(bench, "draw_calls", stats.draw_calls);
    bench_report_number(bench, "triangles", (double)stats.triangles);
    bench_report_number(bench, "shots", game->score.shots);
    bench_report_number(bench, "kills", game->score.kills);
    bench_report_number(bench, "peak_megabytes", (double)usage.ru_maxrss / 1024);
    bench_report_text(bench, "device", eggs_gpu_info(app->graphics.gpu)->name);
    bench_check(bench, game->score.peak_enemies == game->setup.horde,
                "the horde was not all awake");
    bench_check(bench,
                bench->quick || (results->least_bears_seen >= BEARS_WANTED_IN_VIEW &&
                                 results->least_lights_seen >= LIGHTS_WANTED_IN_VIEW),
                "too few bears or lights were in view");
}

static void report_zones(const EggsProfiler *profiler) {
    for (int i = 0; i < eggs_profiler_zone_count(profiler); i++) {
        const EggsProfilerZone *zone = eggs_profiler_zone(profiler, i);
        eggs_log_write(NULL, EGGS_LOG_INFO, NULL, 0, "%*s%s: %.3f ms a frame, lately",
                       2 * zone->depth, "", zone->name, zone->average_seconds * 1000);
    }
}

static void measure(Bench *bench, EggsApp *app, int frames, bool profile) {
    /* The horde closes in, and every effect is in play. */
    for (int tick = 0; tick < (bench->quick ? QUICK_WARM_UP_TICKS : WARM_UP_TICKS); tick++) {
        eggs_app_tick(app);
    }
    Results results = {EGGS_NEW(double, frames), .least_awake = BEARS, .least_bears_seen = BEARS,
                       .least_lights_seen = INT32_MAX};
    run_frames(app, frames, &results);
    eggs_gpu_finish(app->graphics.gpu);
    report(bench, app, &results, frames);
    if (profile) {
        report_zones(app->profiler);
    }
    eggs_free(results.frame_ms);
}

int horde_bench(Bench *bench, int count, char **arguments) {
    int frames = 0;
    bool profile = false;
    const char *picture = NULL;
    EggsRunFlags flags = eggs_run_flags_defaults();
    EggsOption options[] = {
        {"--frames", EGGS_OPTION_INT, &frames, "N",
         "how many to time; 3,600, or 6 on a software renderer", 1, 100000},
        {"--threads", EGGS_OPTION_INT, &flags.threads, "N", "one for each core by default", 1,
         EGGS_JOBS_MAX_THREADS},
        {"--renderer", EGGS_OPTION_CHOICE, &flags.renderer, "deferred|forward",
         "the quality's own by default"},
        {"--profile", EGGS_OPTION_SWITCH, &profile, NULL, "log where the time goes"},
        {"--screenshot", EGGS_OPTION_TEXT, &picture, "FILE.png", "write the last frame"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    Game game = {.flags = {{EGGS_MAX_PLAYERS, NORMAL, 0, bench->quick ? QUICK_BEARS : BEARS}, ""},
                 .drill = true};
    EggsAppDesc desc = game_describe(&game);
    flags.headless = flags.bot = flags.seed_given = flags.size_given = true;
    flags.seed = 1;
    flags.size[0] = bench->quick ? 320 : 1920;
    flags.size[1] = bench->quick ? 180 : 1080;
    flags.quality = EGGS_QUALITY_HIGH;
    /* A headless app gets a renderer by naming a screenshot, which only its own loop writes. */
    flags.screenshot = picture ? picture : "/dev/null";
    EggsError error = {0};
    EggsApp *app = eggs_app_create(&desc, &flags, NULL, &error);
    if (app) {
        bool software = eggs_gpu_info(app->graphics.gpu)->software;
        if (!software) {
            eggs_renderer_rehearse(app->graphics.renderer);
        }
        int usual = software ? SOFTWARE_FRAMES : FRAMES;
        usual = bench->quick ? QUICK_FRAMES : usual;
        measure(bench, app, frames ? frames : usual, profile);
    }
    char text[sizeof error];
    bool ran = app && (!picture || eggs_graphics_save(&app->graphics, picture, &error));
    bench_check(bench, ran, "%s", eggs_error_text(&error, text, sizeof text));
    eggs_app_destroy(app);
    return bench_end(bench);
}
