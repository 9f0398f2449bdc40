/* Whole frames of the games on low quality, by the wall clock. The bot plays, and stretches spread
 * evenly through its game are timed. After each, so is one plain textured pass over the output,
 * which gives a ratio that depends less on the machine. */
#include "games/games.h"

#include "core/memory.h"
#include "gpu/gpu.h"

#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, QUICK_WIDTH = 320, QUICK_HEIGHT = 180 };
enum { STRETCHES = 16, STRETCH_FRAMES = 8, STRETCH_EVERY_TICKS = 600, PASSES = 4 };

/* The ticks that a frame runs at the rate that each game aims for. */
enum { ORZAM_TICKS = 2, WILDS_TICKS = 3 };

static const char PLAIN_GLSL[] = "#ifdef VERTEX\n"
                                 "out vec2 uv;\n"
                                 "void main() {\n"
                                 "    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
                                 "    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);\n"
                                 "}\n"
                                 "#else\n"
                                 "uniform sampler2D picture;\n"
                                 "in vec2 uv;\n"
                                 "out vec4 result;\n"
                                 "void main() { result = texture(picture, uv); }\n"
                                 "#endif\n";

typedef struct Times {
    double frame_ms[STRETCHES * STRETCH_FRAMES], frame_cpu_ms[STRETCHES * STRETCH_FRAMES];
    double pass_ms[STRETCHES], pass_cpu_ms[STRETCHES];
    int frames, passes;
} Times;

typedef struct Pass {
    EggsGpuShader *shader;
    EggsGpuTexture *texture;
} Pass;

/* A bilinear texture of four bytes a pixel, as large as the output. */
static Pass make_pass(EggsGpu *gpu) {
    EggsGpuTextureDesc texture = {.sampling.filter = EGGS_GPU_LINEAR};
    eggs_gpu_output_size(gpu, &texture.width, &texture.height);
    uint32_t *pixels = EGGS_NEW(uint32_t, texture.width * texture.height);
    texture.pixels = pixels;
    const EggsGpuShaderDesc shader = {.sources = {{"plain", PLAIN_GLSL}}, .textures = {"picture"}};
    Pass pass = {eggs_gpu_shader_create(gpu, &shader, NULL),
                 eggs_gpu_texture_create(gpu, &texture)};
    eggs_free(pixels);
    return pass;
}

static void draw_pass(EggsGpu *gpu, Pass pass) {
    eggs_gpu_use_target(gpu, NULL);
    eggs_gpu_bind_texture(gpu, 0, pass.texture);
    eggs_gpu_draw(gpu, &(EggsGpuDraw){.shader = pass.shader, .count = 3});
    eggs_gpu_finish(gpu);
}

static void time_pass(EggsGpu *gpu, Pass pass, Times *times) {
    draw_pass(gpu, pass);
    double start = eggs_clock_seconds();
    double cpu_start = eggs_clock_cpu_seconds();
    for (int i = 0; i < PASSES; i++) {
        draw_pass(gpu, pass);
    }
    times->pass_ms[times->passes] = 1000 * (eggs_clock_seconds() - start) / PASSES;
    times->pass_cpu_ms[times->passes++] = 1000 * (eggs_clock_cpu_seconds() - cpu_start) / PASSES;
}

static void time_stretch(EggsApp *app, int frames, int ticks, Times *times) {
    /* The first follows a jump that play never makes. Its seconds let the camera catch up. */
    eggs_app_draw(app, 1, 1);
    eggs_gpu_finish(app->graphics.gpu);
    for (int frame = 0; frame < frames; frame++) {
        double start = eggs_clock_seconds();
        double cpu_start = eggs_clock_cpu_seconds();
        game_run_frame(app, ticks);
        times->frame_ms[times->frames] = 1000 * (eggs_clock_seconds() - start);
        times->frame_cpu_ms[times->frames++] = 1000 * (eggs_clock_cpu_seconds() - cpu_start);
    }
}

static void report(Bench *bench, const BenchGame *game, Times *times) {
    double frame_ms = bench_quantile(times->frame_ms, times->frames, 0.5);
    double frame_cpu_ms = bench_quantile(times->frame_cpu_ms, times->frames, 0.5);
    double pass_ms = bench_quantile(times->pass_ms, times->passes, 0.5);
    double pass_cpu_ms = bench_quantile(times->pass_cpu_ms, times->passes, 0.5);
    if (game == &bench_orzam) {
        bench_report_ratio(bench, frame_ms, NULL, NAN);
    }
    game_report(bench, game, "ms", frame_ms);
    game_report(bench, game, "frames_a_second", 1000 / frame_ms);
    game_report(bench, game, "p95_ms", bench_quantile(times->frame_ms, times->frames, 0.95));
    game_report(bench, game, "pass_ms", pass_ms);
    game_report(bench, game, "passes", frame_ms / pass_ms);
    game_report(bench, game, "cpu_ms", frame_cpu_ms);
    game_report(bench, game, "cpu_passes", frame_cpu_ms / pass_cpu_ms);
    game_report(bench, game, "frames", times->frames);
}

static void save_picture(Bench *bench, EggsApp *app, const char *prefix) {
    char path[EGGS_PATH_MAX];
    snprintf(path, sizeof path, "%s%s.png", prefix, app->desc.name);
    EggsError error = {0};
    bool saved = eggs_graphics_save(&app->graphics, path, &error);
    bench_check(bench, saved, "%s: %s", error.file, error.cause);
}

static void measure(Bench *bench, const BenchGame *game, int stretches, const char *pictures) {
    EggsRunFlags flags =
        bench->quick ? game_flags(QUICK_WIDTH, QUICK_HEIGHT) : game_flags(WIDTH, HEIGHT);
    EggsApp *app = game_open(bench, game, &flags, NULL);
    if (!app) {
        return;
    }
    EggsGpu *gpu = app->graphics.gpu;
    Pass pass = make_pass(gpu);
    Times times = {0};
    while (times.passes < stretches && !eggs_app_is_over(app)) {
        game_tick(app, bench->quick ? 1 : STRETCH_EVERY_TICKS);
        time_stretch(app, bench->quick ? 1 : STRETCH_FRAMES,
                     game == &bench_orzam ? ORZAM_TICKS : WILDS_TICKS, &times);
        if (pictures && times.passes == stretches / 2) {
            save_picture(bench, app, pictures);
        }
        time_pass(gpu, pass, &times);
    }
    bench_check(bench, pass.shader && eggs_renderer_stats(app->graphics.renderer).triangles > 0,
                "nothing was drawn");
    report(bench, game, &times);
    if (game == &bench_wilds) {
        bench_report_text(bench, "device", eggs_gpu_info(gpu)->name);
    }
    eggs_gpu_shader_destroy(gpu, pass.shader);
    eggs_gpu_texture_destroy(gpu, pass.texture);
    game_close(bench, app);
}

int low_bench(Bench *bench, int count, char **arguments) {
    int stretches = STRETCHES;
    const char *pictures = NULL;
    EggsOption options[] = {
        {"--stretches", EGGS_OPTION_INT, &stretches, "N", "ten seconds of play apart (16)", 1,
         STRETCHES},
        {"--pictures", EGGS_OPTION_TEXT, &pictures, "PREFIX", "save a frame as PREFIXGAME.png"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    measure(bench, &bench_orzam, bench->quick ? 1 : stretches, pictures);
    measure(bench, &bench_wilds, bench->quick ? 1 : stretches, pictures);
    return bench_end(bench);
}
