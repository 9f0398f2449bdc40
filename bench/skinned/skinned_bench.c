/* The processor's cost of animating and submitting a horde. Mesa reads the switch that turns its
 * drawing off once in a process, so this process draws real frames to check, and children do the
 * timing. */
#include "skinned/export.h"

#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { BEARS = 500, QUICK_BEARS = 20, ONE_IN_BLENDS = 10, WARM_FRAMES = 10 };
enum { FRAMES = 3000, PEER_FRAMES = 300, QUICK_FRAMES = 10 };

static const float SPACING_METRES = 1.6f;

typedef struct Horde {
    Drawing drawing;
    EggsView view;
    EggsAsset bear;
    int clips[2];
    int count;
    EggsVec3 *positions;
    EggsPlayback *playbacks;
} Horde;

static bool load_bear(Horde *horde, Bench *bench) {
    EggsPath path = eggs_path_join(eggs_path_program_folder().text,
                                   "../share/eggs/orzam/content/models/bear.glb");
    EggsError error = {0};
    horde->bear = eggs_model_load(horde->drawing.content, path.text, NULL, &error);
    const EggsModel *model = eggs_model_get(horde->drawing.content, horde->bear);
    if (!bench_check(bench, model != NULL, "%s: %s", error.file, error.cause)) {
        return false;
    }
    horde->clips[0] = eggs_model_find_clip(model, "walk");
    horde->clips[1] = eggs_model_find_clip(model, "bite");
    return bench_check(bench, horde->clips[0] >= 0 && horde->clips[1] >= 0,
                       "the bear needs the clips walk and bite");
}

static void line_up(Horde *horde) {
    const EggsModel *model = eggs_model_get(horde->drawing.content, horde->bear);
    horde->positions = EGGS_NEW(EggsVec3, horde->count);
    horde->playbacks = EGGS_NEW(EggsPlayback, horde->count);
    int columns = (int)ceilf(sqrtf(1.5f * (float)horde->count));
    EggsRandom random = eggs_random_seed(1, 0);
    for (int i = 0; i < horde->count; i++) {
        int row = i / columns;
        horde->positions[i] =
            eggs_vec3((float)(i % columns) * SPACING_METRES, 0, (float)row * SPACING_METRES);
        EggsPlayback *playback = &horde->playbacks[i];
        *playback = eggs_playback_start(horde->clips[0], EGGS_PLAY_LOOP);
        playback->blend.time = eggs_random_float(&random, 0, model->clips[horde->clips[0]].seconds);
        if (i % ONE_IN_BLENDS == 0) {
            playback->blend.other_clip = horde->clips[1];
            playback->blend.other_weight = 0.5f;
            playback->other_speed = 1;
        }
    }
    horde->view = eggs_view_defaults();
    eggs_view_look_at(&horde->view, eggs_vec3(0, 2, -1), eggs_vec3(0, 0, 0));
    EggsBox3 bounds = eggs_box3_expand(eggs_box3_from_points(horde->positions, horde->count), 1);
    eggs_view_frame_box(&horde->view, bounds, eggs_vec2(DRAWING_WIDTH, DRAWING_HEIGHT));
}

static void draw_frame(Horde *horde, int count) {
    EggsDrawList *list = horde->drawing.list;
    eggs_playback_advance(horde->playbacks, count,
                          eggs_model_get(horde->drawing.content, horde->bear), EGGS_TICK_SECONDS);
    eggs_draw_list_begin(list, 0);
    eggs_draw_view(list, &horde->view);
    EggsLight sun = eggs_light_defaults();
    sun.kind = EGGS_LIGHT_DIRECTIONAL;
    sun.direction = eggs_quat_rotate(horde->view.rotation, eggs_vec3(0, 0, -1));
    eggs_draw_light(list, &sun);
    EggsInstances bears = eggs_instances_defaults();
    bears.model = horde->bear;
    bears.count = count;
    bears.positions.first = horde->positions;
    bears.animations = (EggsColumn){&horde->playbacks->blend, sizeof(EggsPlayback)};
    eggs_draw_models(list, &bears);
    eggs_renderer_draw(horde->drawing.renderer, list);
    eggs_gpu_finish(horde->drawing.gpu);
}

static double time_frames(Horde *horde, int frames) {
    double start = 0;
    for (int frame = -WARM_FRAMES; frame < frames; frame++) {
        start = frame == 0 ? eggs_clock_cpu_seconds() : start;
        draw_frame(horde, horde->count);
    }
    return 1000 * (eggs_clock_cpu_seconds() - start) / frames;
}

static void write_workload(Horde *horde, Bench *bench) {
    EggsBuffer json = {0};
    eggs_buffer_append_text(&json, "{");
    skinned_export(&json, eggs_model_get(horde->drawing.content, horde->bear), horde->clips);
    for (int i = 0; i < horde->count; i++) {
        EggsClipBlend blend = horde->playbacks[i].blend;
        eggs_buffer_format(&json, "\"bear%d\":", i);
        drawing_append_numbers(
            &json,
            (float[]){horde->positions[i].x, horde->positions[i].z, blend.time, blend.other_weight},
            4);
    }
    eggs_buffer_format(&json, "\"bears\":%d,", horde->count);
    drawing_write_workload(&horde->drawing, bench, &json, &horde->view);
}

/* Returns the draw calls for the whole horde. Levels of detail add a few, but never one a bear. */
static int check_frames(Horde *horde, Bench *bench, const char *picture) {
    draw_frame(horde, 1);
    int calls_for_one = eggs_renderer_stats(horde->drawing.renderer).draw_calls;
    draw_frame(horde, horde->count);
    EggsRenderStats stats = eggs_renderer_stats(horde->drawing.renderer);
    bench_check(bench, stats.animated_instances == horde->count, "some bears were not posed");
    bench_check(bench, stats.draw_calls <= EGGS_MESH_MAX_DETAILS * calls_for_one,
                "draw calls grow with the count");
    bench_check(bench, drawing_read(&horde->drawing, bench, picture) > 1, "the picture is empty");
    return stats.draw_calls;
}

static void compare(Horde *horde, Bench *bench, const char *picture, const char *peer_picture) {
    int draw_calls = check_frames(horde, bench, picture);
    write_workload(horde, bench);
    const char *workload = horde->drawing.workload.text;
    if (peer_picture) {
        BenchSide portrait = {.arguments = (const char *[]){DRAWING_PEER, "skinned", workload, "1",
                                                            peer_picture, NULL}};
        bench_measure(bench, &portrait, 1);
    }
    char count[16];
    char peer_frames[16];
    snprintf(count, sizeof count, "%d", horde->count);
    snprintf(peer_frames, sizeof peer_frames, "%d", bench->quick ? QUICK_FRAMES : PEER_FRAMES);
    setenv("GALLIUM_NOOP", "1", true);
    setenv("GALLIUM_THREAD", "0", true);
    const char *ours[] = {"eggs-bench", "skinned",     "--bears",
                          count,        "--time-only", bench->quick ? "--quick" : NULL,
                          NULL};
    const char *peer[] = {DRAWING_PEER, "skinned", workload, peer_frames, NULL};
    BenchSide sides[] = {{.arguments = ours}, {.arguments = peer, .ms = NAN}};
    int side_count = bench->no_peer ? 1 : 2;
    bench->no_peer = false;
    bench_measure(bench, sides, side_count);
    char name[32];
    bench_report_ratio(bench, sides[0].ms, drawing_peer_name(&sides[1], name, sizeof name),
                       sides[1].ms);
    bench_report_number(bench, "bears", horde->count);
    bench_report_number(bench, "draw_calls", draw_calls);
    bench_report_number(bench, "peer_draw_calls", bench_side_number(&sides[1], "draw_calls"));
}

int skinned_bench(Bench *bench, int count, char **arguments) {
    Horde horde = {0};
    bool time_only = false;
    const char *picture = NULL;
    const char *peer_picture = NULL;
    EggsOption options[] = {
        {"--bears", EGGS_OPTION_INT, &horde.count, "N", "how many bears (500)", 1, 1e5},
        {"--picture", EGGS_OPTION_TEXT, &picture, "FILE.png", "save a frame"},
        {"--peer-picture", EGGS_OPTION_TEXT, &peer_picture, "FILE.png", "save one of the peer's"},
        {"--time-only", EGGS_OPTION_SWITCH, &time_only, NULL,
         "time our side alone, with the driver as it is"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    if (horde.count == 0) {
        horde.count = bench->quick ? QUICK_BEARS : BEARS;
    }
    if (drawing_open(&horde.drawing, bench) && load_bear(&horde, bench)) {
        line_up(&horde);
        if (time_only) {
            printf("ms %f\n", time_frames(&horde, bench->quick ? QUICK_FRAMES : FRAMES));
        } else {
            compare(&horde, bench, picture, peer_picture);
        }
    }
    eggs_free(horde.positions);
    eggs_free(horde.playbacks);
    drawing_close(&horde.drawing);
    return bench_end(bench);
}
