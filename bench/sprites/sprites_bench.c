/* The cost of moving and submitting many small sprites. Mesa reads the switch that turns its
 * drawing off once in a process, so this process draws one real frame to compare with the peer's,
 * and children do the timing. docs/performance.md has the figures. */
#include "bench.h"
#include "core/memory.h"
#include "eggs/eggs.h"
#include "platform/headless.h"
#include "sprites/workload.h"

#include <stdio.h>
#include <stdlib.h>

enum { SPRITES = 100000, FRAMES = 100, QUICK_SPRITES = 2000, QUICK_FRAMES = 3 };
enum { SIDE_NONE, SIDE_SINGLE, SIDE_BULK };

static const char PEER[] = "eggs-peer-sdl-sprites";
static const double MOST_SIGNATURE_DIFFERENCE = 0.02;

typedef struct Stage {
    EggsHeadlessGl *gl;
    EggsGpu *gpu;
    EggsContent *content;
    EggsRenderer *renderer;
    EggsDrawList *list;
    EggsBatch *batch;
    EggsSpriteRenderer *sprites;
    SpritesWorkload workload;
    EggsSprite sprite;
} Stage;

static bool open_stage(Stage *stage, int count, EggsError *error) {
    stage->workload = sprites_workload_make(count);
    EggsContentDesc content = eggs_content_defaults();
    stage->content = eggs_content_create(&content, error);
    stage->gl = stage->content ? eggs_headless_gl_create(error) : NULL;
    stage->gpu = stage->gl ? eggs_gpu_create(error) : NULL;
    if (!stage->gpu ||
        !eggs_gpu_set_offscreen_output(stage->gpu, SPRITES_WIDTH, SPRITES_HEIGHT, error)) {
        return false;
    }
    EggsImage disc = {SPRITE_SIDE, SPRITE_SIDE, stage->workload.rgba};
    stage->sprite = eggs_sprite_defaults();
    stage->sprite.origin = eggs_vec2(0, 0);
    stage->sprite.picture =
        eggs_picture_from_image(stage->content, eggs_image_create(stage->content, disc, NULL));
    stage->list = eggs_draw_list_create();
    stage->batch = eggs_batch_create(stage->content);
    EggsRendererDesc renderer = eggs_renderer_defaults();
    renderer.gpu = stage->gpu;
    renderer.content = stage->content;
    stage->renderer = eggs_renderer_create(&renderer, error);
    stage->sprites =
        stage->renderer ? eggs_sprite_renderer_create(stage->renderer, stage->batch, error) : NULL;
    return stage->sprites != NULL;
}

static void close_stage(Stage *stage) {
    eggs_sprite_renderer_destroy(stage->sprites);
    eggs_renderer_destroy(stage->renderer);
    eggs_batch_destroy(stage->batch);
    eggs_draw_list_destroy(stage->list);
    eggs_gpu_destroy(stage->gpu);
    eggs_headless_gl_destroy(stage->gl);
    eggs_content_destroy(stage->content);
    sprites_workload_free(&stage->workload);
}

static void draw(Stage *stage, int side) {
    SpritesWorkload *workload = &stage->workload;
    sprites_workload_move(workload);
    eggs_batch_begin(stage->batch, SPRITES_WIDTH, SPRITES_HEIGHT);
    if (side == SIDE_BULK) {
        eggs_batch_add_sprites(stage->batch, &stage->sprite, workload->count, workload->positions,
                               NULL, NULL, NULL);
    } else {
        for (int index = 0; index < workload->count; index++) {
            stage->sprite.position = workload->positions[index];
            eggs_batch_add_sprite(stage->batch, &stage->sprite);
        }
    }
    eggs_renderer_draw(stage->renderer, stage->list);
}

static double time_frames(Stage *stage, int side, int frames) {
    double start = 0;
    for (int frame = -SPRITES_WARM_FRAMES; frame < frames; frame++) {
        start = frame == 0 ? eggs_clock_cpu_seconds() : start;
        draw(stage, side);
    }
    return 1000 * (eggs_clock_cpu_seconds() - start) / frames;
}

static void check_picture(Bench *bench, Stage *stage, const char *count, const char *path) {
    draw(stage, SIDE_SINGLE);
    uint8_t *pixels = EGGS_NEW(uint8_t, SPRITES_WIDTH * SPRITES_HEIGHT * 4);
    eggs_gpu_read_output(stage->gpu, pixels);
    double signature = sprites_frame_signature(pixels);
    EggsError error = {0};
    bool saved = !path || eggs_image_save_png((EggsImage){SPRITES_WIDTH, SPRITES_HEIGHT, pixels},
                                              path, &error);
    eggs_free(pixels);
    bench_check(bench, saved, "%s: %s", error.file, error.cause);
    bench_check(bench, signature > 0, "the picture is empty");

    BenchSide peer = {.arguments = (const char *[]){PEER, count, "1", NULL}};
    int runs = bench->runs;
    bench->runs = 1;
    bench_measure(bench, &peer, 1);
    bench->runs = runs;
    double peer_signature = bench_side_number(&peer, "signature");
    bench_check(bench, !(fabs(signature / peer_signature - 1) > MOST_SIGNATURE_DIFFERENCE),
                "the picture differs from the peer's");
}

static void compare(Bench *bench, Stage *stage, int frame_count, const char *picture) {
    char count[16];
    char frames[16];
    snprintf(count, sizeof count, "%d", stage->workload.count);
    snprintf(frames, sizeof frames, "%d", frame_count);
    check_picture(bench, stage, count, picture);
    int64_t draw_calls = eggs_gpu_counts(stage->gpu)->draw_calls;

    setenv("GALLIUM_NOOP", "1", true);
    setenv("GALLIUM_THREAD", "0", true);
    const char *single[] = {"eggs-bench", "sprites", "--sprites", count, "--frames",
                            frames,       "--side",  "single",    NULL};
    const char *bulk[] = {"eggs-bench", "sprites", "--sprites", count, "--frames",
                          frames,       "--side",  "bulk",      NULL};
    const char *peer[] = {PEER, count, frames, NULL};
    BenchSide sides[] = {{.arguments = peer}, {.arguments = single}, {.arguments = bulk}};
    bool no_peer = bench->no_peer;
    bench->no_peer = false;
    sides[0].ms = NAN;
    bench_measure(bench, sides + no_peer, EGGS_COUNT(sides) - no_peer);

    bench_report_ratio(bench, sides[1].ms, "SDL2", sides[0].ms);
    bench_report_number(bench, "bulk_eggs_ms", sides[2].ms);
    bench_report_number(bench, "bulk_ratio", sides[0].ms / sides[2].ms);
    bench_report_number(bench, "sprites", stage->workload.count);
    bench_report_number(bench, "draw_calls", (double)draw_calls);
}

int sprites_bench(Bench *bench, int count, char **arguments) {
    int sprites = 0;
    int frames = 0;
    int side = SIDE_NONE;
    const char *picture = NULL;
    EggsOption options[] = {
        {"--sprites", EGGS_OPTION_INT, &sprites, "N", "how many sprites (100000)", 1, 1e7},
        {"--frames", EGGS_OPTION_INT, &frames, "N", "frames to time (100)", 2, 1e6},
        {"--picture", EGGS_OPTION_TEXT, &picture, "FILE.png", "save the first frame"},
        {"--side", EGGS_OPTION_CHOICE, &side, "all|single|bulk",
         "time only a call for each sprite, or one for all, with the driver as it is (all)"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    sprites = sprites ? sprites : bench->quick ? QUICK_SPRITES : SPRITES;
    frames = frames ? frames : bench->quick ? QUICK_FRAMES : FRAMES;
    Stage stage = {0};
    EggsError error;
    if (!open_stage(&stage, sprites, &error)) {
        bench_check(bench, false, "%s", error.cause);
    } else if (side == SIDE_NONE) {
        compare(bench, &stage, frames, picture);
    } else {
        printf("ms %f\n", time_frames(&stage, side, frames));
    }
    close_stage(&stage);
    return bench_end(bench);
}
