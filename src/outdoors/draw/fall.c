/* Rain and snow. The air near the camera is cut into cubes that all hold the same drops, and only
 * those in view and above the ground are drawn. The CPU knows nothing of any one drop. */
#include "eggs/geometry/box.h"
#include "outdoors/draw/state.h"

#include "fall.glsl.h"

#define CUBE_METRES 10.0f
#define REACH_CUBES 3.4f
#define UNFADED_CUBES 2.0f

typedef struct Fall {
    EggsPassShaderDesc shader;
    int drops; /* in a cube, at its heaviest */
    float metres_a_second;
} Fall;

static const Fall rain = {{{"fall.glsl", fall_glsl}, "#define RAIN\n", .lit = true}, 520, 13};
static const Fall snow = {{{"fall.glsl", fall_glsl}, "", .lit = true}, 900, 1.5f};

/* By the nodes under its corners, of the first level that is as wide as a cube. */
static bool is_underground(const EggsGroundCache *cache, EggsBox3 cube) {
    const EggsTerrain *terrain = cache->detail.terrain;
    if (!terrain) {
        return false;
    }
    EggsVec3 corner =
        eggs_vec3_add(cache->ground->position, eggs_terrain_position_of(terrain, 0, 0));
    int level = 0;
    float span = EGGS_PATCH_SQUARES * terrain->lattice.spacing;
    for (; span < cube.max.x - cube.min.x && level + 1 < terrain->level_count; level++) {
        span *= 2;
    }
    for (int i = 0; i < 4; i++) {
        EggsVec3 at = eggs_vec3_sub(eggs_box3_corner(cube, i % 2 + i / 2 * 4), corner);
        const float far_off = EGGS_TERRAIN_MAX_SIDE;
        EggsQuadPlace place = {level, (int)floorf(eggs_clamp(at.x / span, -1, far_off)),
                               (int)floorf(eggs_clamp(at.z / span, -1, far_off))};
        int index = eggs_quadtree_index(terrain, place);
        if (index < 0 || terrain->nodes[index].low + cache->ground->position.y < cube.max.y) {
            return false;
        }
    }
    return true;
}

static bool shows(const EggsOutdoorsPainter *painter, const EggsFrustum *frustum, EggsVec3 eye,
                  EggsBox3 cube) {
    if (!(eggs_box_distance(cube, eye) < REACH_CUBES * (cube.max.x - cube.min.x)) ||
        !eggs_frustum_touches_box(frustum, cube)) {
        return false;
    }
    for (int i = 0; i < painter->grounds.count; i++) {
        if (is_underground(&painter->grounds.items[i], cube)) {
            return false;
        }
    }
    return true;
}

/* An orthographic view does not narrow toward its camera, so cubes grow until they fill it. They
 * double, so that zooming seldom moves a drop. */
static float cube_metres(const EggsPassContext *context) {
    const EggsView *view = context->view;
    if (view->projection == EGGS_PROJECTION_PERSPECTIVE) {
        return CUBE_METRES;
    }
    float to_corner = view->height / 2 * hypotf((float)context->width / (float)context->height, 1);
    return CUBE_METRES * exp2f(eggs_max(ceilf(log2f(to_corner / UNFADED_CUBES / CUBE_METRES)), 0));
}

static void draw_cubes(const EggsOutdoorsPainter *painter, const EggsPassContext *context,
                       const EggsGpuDraw *draw) {
    const float metres = cube_metres(context);
    const int reach = (int)ceilf(REACH_CUBES);
    const int side = 2 * reach + 1;
    EggsFrustum frustum = eggs_frustum_from_matrix(context->clip_matrix);
    EggsVec3 eye = context->view->position;
    EggsVec3 home =
        eggs_vec3(floorf(eye.x / metres), floorf(eye.y / metres), floorf(eye.z / metres));
    for (int i = 0; i < side * side * side; i++) {
        int steps[3] = {i % side - reach, i / side % side - reach, i / (side * side) - reach};
        EggsVec3 low =
            eggs_vec3_add(home, eggs_vec3((float)steps[0], (float)steps[1], (float)steps[2]));
        EggsBox3 cube = {eggs_vec3_scale(low, metres),
                         eggs_vec3_scale(eggs_vec3_add(low, eggs_vec3(1, 1, 1)), metres)};
        if (shows(painter, &frustum, eye, cube)) {
            EGGS_GPU_SET(context->gpu, draw->shader, "cube", cube.min.x, cube.min.y, cube.min.z,
                         metres);
            eggs_gpu_draw(context->gpu, draw);
        }
    }
}

static void draw_fall(const EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      const Fall *fall, float amount) {
    const float low_quality_share = 0.4f;
    float share = context->settings->quality == EGGS_QUALITY_LOW ? low_quality_share : 1;
    int drops = amount > 0 ? (int)(eggs_min(amount, 1) * share * (float)fall->drops) : 0;
    EggsGpuDraw draw = {.shader = drops > 0 ? eggs_pass_shader(context, &fall->shader) : NULL,
                        .state = {EGGS_GPU_PREMULTIPLIED, EGGS_GPU_DEPTH_TEST},
                        .count = 3 * drops};
    if (draw.shader) {
        EggsVec2 slant = eggs_vec2_scale(painter->weather.wind, 1 / (fall->metres_a_second + 2));
        EGGS_GPU_SET(context->gpu, draw.shader, "motion", slant.x, slant.y, fall->metres_a_second,
                     REACH_CUBES * cube_metres(context));
        draw_cubes(painter, context, &draw);
    }
}

void eggs_fall_paint(const EggsOutdoorsPainter *painter, const EggsPassContext *context) {
    draw_fall(painter, context, &rain, painter->weather.rain);
    draw_fall(painter, context, &snow, painter->weather.snow);
}
