/* Whole frames of a floor and cubes under many moving point lights, on each path. */
#include "drawing/drawing.h"

#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { FLOOR_METRES = 64, TILE_METRES = 8, CUBES_A_SIDE = 16, CUBES = CUBES_A_SIDE * CUBES_A_SIDE };
enum { TILES_A_SIDE = FLOOR_METRES / TILE_METRES, TILES = TILES_A_SIDE * TILES_A_SIDE };
enum { LAMPS = 256, MANY_LAMPS = 1024, FRAMES = 8, PEER_FRAMES = 4 };

static const float LAMP_RADIUS = 4;
static const float LAMP_HEIGHT = 1.5f;
static const float ORBIT_RADIUS = 2;
static const float CAMERA_HEIGHT = 40;
static const float CAMERA_PITCH = 60 * EGGS_DEGREES;
static const double MOST_PATH_DIFFERENCE = 2;

typedef struct Lamp {
    EggsVec2 center;
    float phase;
    EggsVec3 color;
} Lamp;

typedef struct Scene {
    Drawing drawing;
    EggsView view;
    EggsAsset tile, cube;
    EggsVec3 tiles[TILES], cubes[CUBES];
    Lamp lamps[MANY_LAMPS];
    int frames;
} Scene;

typedef struct Side {
    Scene *scene;
    EggsRenderPath path;
    int lamps;
} Side;

/* The first `faces` faces of a cube, the top one first. */
static EggsAsset make_faces(EggsContent *content, int faces, float side, float center_height) {
    static const EggsVec3 normals[] = {{0, 1, 0},  {0, -1, 0}, {1, 0, 0},
                                       {-1, 0, 0}, {0, 0, 1},  {0, 0, -1}};
    static const EggsVec2 corners[] = {{-1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    EggsVec3 positions[36];
    for (int i = 0; i < 6 * faces; i++) {
        EggsVec3 normal = normals[i / 6];
        EggsVec3 up = normal.y == 0 ? eggs_vec3(0, 1, 0) : eggs_vec3(0, 0, -1);
        EggsVec3 point =
            eggs_vec3_add_scaled(normal, eggs_vec3_cross(up, normal), corners[i % 6].x);
        point = eggs_vec3_add_scaled(point, up, corners[i % 6].y);
        positions[i] = eggs_vec3_add_scaled(eggs_vec3(0, center_height, 0), point, side / 2);
    }
    EggsMeshDesc mesh = eggs_mesh_defaults();
    mesh.vertex_count = 6 * faces;
    mesh.positions = positions;
    return eggs_model_create(content, &mesh, 1, NULL);
}

static EggsVec3 grid_place(int index, int side) {
    float step = (float)FLOOR_METRES / (float)side;
    int row = index / side;
    return eggs_vec3(((float)(index % side) + 0.5f) * step - FLOOR_METRES / 2.0f, 0,
                     ((float)row + 0.5f) * step - FLOOR_METRES / 2.0f);
}

static void build_scene(Scene *scene) {
    scene->tile = make_faces(scene->drawing.content, 1, TILE_METRES, -TILE_METRES / 2.0f);
    scene->cube = make_faces(scene->drawing.content, 6, 1, 0.5f);
    for (int i = 0; i < TILES; i++) {
        scene->tiles[i] = grid_place(i, TILES_A_SIDE);
    }
    for (int i = 0; i < CUBES; i++) {
        scene->cubes[i] = grid_place(i, CUBES_A_SIDE);
    }
    EggsRandom random = eggs_random_seed(1, 0);
    float reach = FLOOR_METRES / 2.0f - ORBIT_RADIUS;
    for (int i = 0; i < MANY_LAMPS; i++) {
        Lamp *lamp = &scene->lamps[i];
        lamp->center.x = eggs_random_float(&random, -reach, reach);
        lamp->center.y = eggs_random_float(&random, -reach, reach);
        lamp->phase = eggs_random_float(&random, 0, EGGS_TAU);
        float hue = eggs_random_float(&random, 0, EGGS_TAU);
        lamp->color = eggs_vec3(0.6f + 0.4f * cosf(hue), 0.6f + 0.4f * cosf(hue + EGGS_TAU / 3),
                                0.6f + 0.4f * cosf(hue - EGGS_TAU / 3));
    }
    scene->view = eggs_view_defaults();
    eggs_view_look_at(&scene->view, eggs_vec3(0, CAMERA_HEIGHT, CAMERA_HEIGHT / tanf(CAMERA_PITCH)),
                      eggs_vec3(0, 0, 0));
}

static void draw_copies(EggsDrawList *list, EggsAsset model, const EggsVec3 *places, int count) {
    EggsInstances instances = eggs_instances_defaults();
    instances.model = model;
    instances.count = count;
    instances.positions.first = places;
    eggs_draw_models(list, &instances);
}

static void draw_frame(const Side *side, int frame) {
    const Scene *scene = side->scene;
    EggsDrawList *list = scene->drawing.list;
    float seconds = (float)frame * EGGS_TICK_SECONDS;
    eggs_draw_list_begin(list, seconds);
    eggs_draw_view(list, &scene->view);
    draw_copies(list, scene->tile, scene->tiles, TILES);
    draw_copies(list, scene->cube, scene->cubes, CUBES);
    EggsLight light = eggs_light_defaults();
    light.radius = LAMP_RADIUS;
    for (int i = 0; i < side->lamps; i++) {
        const Lamp *lamp = &scene->lamps[i];
        light.position =
            eggs_vec3(lamp->center.x + ORBIT_RADIUS * cosf(lamp->phase + seconds), LAMP_HEIGHT,
                      lamp->center.y + ORBIT_RADIUS * sinf(lamp->phase + seconds));
        light.color = eggs_color(lamp->color.x, lamp->color.y, lamp->color.z, 1);
        eggs_draw_light(list, &light);
    }
    EggsRenderSettings settings = *eggs_renderer_settings(scene->drawing.renderer);
    settings.path = side->path;
    eggs_renderer_configure(scene->drawing.renderer, &settings);
    eggs_renderer_draw(scene->drawing.renderer, list);
    eggs_gpu_finish(scene->drawing.gpu);
}

static double time_frames(void *user) {
    const Side *side = user;
    draw_frame(side, 0);
    double start = eggs_clock_cpu_seconds();
    for (int frame = 1; frame <= side->scene->frames; frame++) {
        draw_frame(side, frame);
    }
    return 1000 * (eggs_clock_cpu_seconds() - start) / side->scene->frames;
}

static void write_workload(Scene *scene, Bench *bench) {
    EggsBuffer json = {0};
    eggs_buffer_append_text(&json, "{\"tiles\":");
    drawing_append_numbers(&json, (const float *)scene->tiles, 3 * TILES);
    eggs_buffer_append_text(&json, "\"cubes\":");
    drawing_append_numbers(&json, (const float *)scene->cubes, 3 * CUBES);
    eggs_buffer_append_text(&json, "\"lamps\":");
    drawing_append_numbers(&json, (const float *)scene->lamps,
                           LAMPS * (int)(sizeof(Lamp) / sizeof(float)));
    eggs_buffer_append_text(&json, "\"sizes\":");
    drawing_append_numbers(&json, (float[]){TILE_METRES, LAMP_RADIUS, LAMP_HEIGHT, ORBIT_RADIUS},
                           4);
    drawing_write_workload(&scene->drawing, bench, &json, &scene->view);
}

/* The two paths must agree. Returns the mean of the picture. */
static double check_pictures(Scene *scene, Bench *bench, const char *picture) {
    Drawing *drawing = &scene->drawing;
    size_t size = (size_t)DRAWING_WIDTH * DRAWING_HEIGHT * 4;
    draw_frame(&(Side){scene, EGGS_RENDER_FORWARD, LAMPS}, 0);
    drawing_read(drawing, bench, NULL);
    uint8_t *forward = eggs_copy(drawing->pixels, size, 1);
    draw_frame(&(Side){scene, EGGS_RENDER_DEFERRED, LAMPS}, 0);
    double brightness = drawing_read(drawing, bench, picture);
    double difference = 0;
    for (size_t i = 0; i < size; i++) {
        difference += abs(forward[i] - drawing->pixels[i]) / (0.75 * (double)size);
    }
    eggs_free(forward);
    bench_check(bench, difference < MOST_PATH_DIFFERENCE, "the two paths' pictures differ");
    bench_check(bench, brightness > 10, "the picture is dark");
    return brightness;
}

static void compare(Scene *scene, Bench *bench, const char *picture, const char *peer_picture) {
    double brightness = check_pictures(scene, bench, picture);
    write_workload(scene, bench);
    char frames[16];
    snprintf(frames, sizeof frames, "%d", bench->quick ? 1 : PEER_FRAMES);
    const char *peer[] = {DRAWING_PEER, "lights",     scene->drawing.workload.text,
                          frames,       peer_picture, NULL};
    Side ours[] = {{scene, EGGS_RENDER_DEFERRED, LAMPS},
                   {scene, EGGS_RENDER_FORWARD, LAMPS},
                   {scene, EGGS_RENDER_DEFERRED, MANY_LAMPS},
                   {scene, EGGS_RENDER_FORWARD, MANY_LAMPS}};
    BenchSide sides[] = {{time_frames, &ours[0]},
                         {time_frames, &ours[1]},
                         {time_frames, &ours[2]},
                         {time_frames, &ours[3]},
                         {.arguments = peer}};
    bench_measure(bench, sides, EGGS_COUNT(sides));
    char name[32];
    double peer_ms = sides[4].ms;
    bench_report_ratio(bench, fmax(sides[0].ms, sides[1].ms),
                       drawing_peer_name(&sides[4], name, sizeof name), peer_ms);
    bench_report_number(bench, "deferred_ms", sides[0].ms);
    bench_report_number(bench, "deferred_ratio", peer_ms / sides[0].ms);
    bench_report_number(bench, "forward_ms", sides[1].ms);
    bench_report_number(bench, "forward_ratio", peer_ms / sides[1].ms);
    bench_report_number(bench, "deferred_1024_ms", sides[2].ms);
    bench_report_number(bench, "deferred_growth", sides[2].ms / sides[0].ms);
    bench_report_number(bench, "forward_1024_ms", sides[3].ms);
    bench_report_number(bench, "forward_growth", sides[3].ms / sides[1].ms);
    bench_report_number(bench, "brightness", brightness);
    bench_report_number(bench, "peer_brightness", bench_side_number(&sides[4], "brightness"));
    bench_report_text(bench, "device", eggs_gpu_info(scene->drawing.gpu)->name);
}

int lights_bench(Bench *bench, int count, char **arguments) {
    const char *picture = NULL;
    const char *peer_picture = NULL;
    EggsOption options[] = {
        {"--picture", EGGS_OPTION_TEXT, &picture, "FILE.png", "save a frame"},
        {"--peer-picture", EGGS_OPTION_TEXT, &peer_picture, "FILE.png", "save one of the peer's"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    Scene *scene = EGGS_NEW(Scene, 1);
    scene->frames = bench->quick ? 1 : FRAMES;
    if (drawing_open(&scene->drawing, bench)) {
        build_scene(scene);
        compare(scene, bench, picture, peer_picture);
    }
    drawing_close(&scene->drawing);
    eggs_free(scene);
    return bench_end(bench);
}
