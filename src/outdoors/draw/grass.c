/* Draws the grass of each finest node that is near and in view, as one batch. */
#include "eggs/core/hash.h"
#include "eggs/geometry/box.h"
#include "outdoors/draw/state.h"
#include "render/lens.h"

#include "grass.glsl.h"

/* A plain tuft has a triangle for each blade, and a full one three. */
enum { PLAIN_BLADES = 4, PLAIN_POINTS = 3 * PLAIN_BLADES };
enum { FULL_BLADES = 7, FULL_BLADE_POINTS = 5, FULL_BLADE_INDICES = 9 };

#define MOST_DENSITY 100.0f
#define MOST_DISTANCE 300.0f

/* How far a blade can reach from its root, in heights of an average tuft. */
#define BLADE_REACH 2.0f

typedef struct Style {
    float density, distance, width; /* shares */
    bool plain;
    EggsGpuBlend blend;
    EggsPassShaderDesc shader;
} Style;

#define SHADER(defines)                                                                            \
    { {"grass.glsl", grass_glsl}, defines, .lit = true }

static const Style styles[] = {
    [EGGS_QUALITY_LOW] = {0.3f, 0.7f, 3, true, EGGS_GPU_REPLACE,
                          SHADER("#define BLADES 4\n#define BLADE_POINTS 3\n")},
    [EGGS_QUALITY_MEDIUM] = {0.6f, 0.85f, 1.5f, false, EGGS_GPU_REPLACE,
                             SHADER("#define BLADES 7\n#define BLADE_POINTS 5\n")},
    [EGGS_QUALITY_HIGH] = {1, 1, 1.45f, false, EGGS_GPU_ALPHA,
                           SHADER("#define BLADES 7\n#define BLADE_POINTS 5\n#define BLENDED\n")}};

#define TUFT_ATTRIBUTES                                                                            \
    {                                                                                              \
        {0, 3, EGGS_GPU_FLOAT, offsetof(EggsTuft, position)},                                      \
            {1, 4, EGGS_GPU_SNORM8, offsetof(EggsTuft, normal)},                                   \
            {2, 4, EGGS_GPU_UNORM8, offsetof(EggsTuft, root)},                                     \
            {3, 4, EGGS_GPU_UNORM8, offsetof(EggsTuft, tip)},                                      \
            {4, 2, EGGS_GPU_UNORM16, offsetof(EggsTuft, seeds)},                                   \
    }

/* A software renderer is slow with small instances, so a plain tuft is repeated for each point. */
static const EggsGpuLayout repeated_layout = {sizeof(EggsTuft), false, TUFT_ATTRIBUTES};
static const EggsGpuLayout instanced_layout = {sizeof(EggsTuft), true, TUFT_ATTRIBUTES};

typedef struct Drawing {
    EggsOutdoorsPainter *painter;
    const EggsPassContext *context;
    EggsGroundCache *cache;
    const Style *style;
    EggsGpuShader *shader;
    EggsVec3 eye; /* in the terrain's space */
    float density, distance;
    uint64_t key;
} Drawing;

static void repeat_tufts(EggsOutdoorsPainter *painter) {
    int count = painter->tufts.count;
    EGGS_ARRAY_RESERVE(&painter->tufts, count * PLAIN_POINTS);
    painter->tufts.count = count * PLAIN_POINTS;
    for (int i = painter->tufts.count - 1; i > 0; i--) {
        painter->tufts.items[i] = painter->tufts.items[i / PLAIN_POINTS];
    }
}

static void replant(const Drawing *drawing, EggsPatch *patch, EggsQuadPlace place) {
    EggsOutdoorsPainter *painter = drawing->painter;
    EggsGpu *gpu = drawing->context->gpu;
    eggs_tufts_plant(painter, drawing->cache, place, drawing->density);
    patch->tuft_count = painter->tufts.count;
    if (drawing->style->plain) {
        repeat_tufts(painter);
    }
    eggs_gpu_buffer_destroy(gpu, patch->tufts);
    patch->tufts = eggs_gpu_buffer_create(gpu, EGGS_GPU_VERTICES, painter->tufts.items,
                                          (size_t)painter->tufts.count * sizeof(EggsTuft));
}

static EggsGpuBuffer *blade_indices(const Drawing *drawing) {
    static const uint32_t blade[FULL_BLADE_INDICES] = {0, 1, 2, 2, 1, 3, 2, 3, 4};
    if (!drawing->painter->blade_indices) {
        uint32_t indices[FULL_BLADES * FULL_BLADE_INDICES];
        for (uint32_t i = 0; i < FULL_BLADES * FULL_BLADE_INDICES; i++) {
            indices[i] = i / FULL_BLADE_INDICES * FULL_BLADE_POINTS + blade[i % FULL_BLADE_INDICES];
        }
        drawing->painter->blade_indices = eggs_gpu_buffer_create(
            drawing->context->gpu, EGGS_GPU_INDICES, indices, sizeof indices);
    }
    return drawing->painter->blade_indices;
}

static void draw_leaf(const Drawing *drawing, EggsQuadPlace place, int index) {
    EggsPatch *patch = &drawing->cache->patches[index];
    uint64_t key =
        eggs_hash_int(drawing->key, drawing->cache->detail.terrain->nodes[index].revision);
    if (!patch->tufts || patch->tufts_key != key) {
        replant(drawing, patch, place);
        patch->tufts_key = key;
    }
    patch->seen_in = drawing->painter->frame;
    EggsGpuDraw draw = {.shader = drawing->shader,
                        .state = {.blend = drawing->style->blend, .depth = EGGS_GPU_DEPTH_WRITE},
                        .streams = {{&repeated_layout, patch->tufts}},
                        .count = patch->tuft_count * PLAIN_POINTS};
    if (!drawing->style->plain) {
        draw.streams[0].layout = &instanced_layout;
        draw.indices = blade_indices(drawing);
        draw.count = FULL_BLADES * FULL_BLADE_INDICES;
        draw.instances = patch->tuft_count;
    }
    if (patch->tuft_count > 0) {
        eggs_water_set_flood(drawing->context, drawing->shader, drawing->cache, place);
        eggs_gpu_draw(drawing->context->gpu, &draw);
    }
}

/* Far nodes go first, for blending. */
static void draw_nodes(const Drawing *drawing) {
    const EggsTerrain *terrain = drawing->cache->detail.terrain;
    const EggsGround *ground = drawing->cache->ground;
    EggsFrustum frustum = eggs_ground_frustum(drawing->context, ground);
    EggsQuadPlace waiting[4 * EGGS_QUADTREE_MAX_LEVELS] = {{terrain->level_count - 1, 0, 0}};
    for (int count = 1; count > 0;) {
        EggsQuadPlace place = waiting[--count];
        int index = eggs_quadtree_index(terrain, place);
        if (index < 0 || !terrain->nodes[index].grassy) {
            continue;
        }
        EggsBox3 bounds = eggs_quadtree_bounds(terrain, place);
        if (eggs_box_distance(bounds, drawing->eye) >= drawing->distance ||
            !eggs_frustum_touches_box(
                &frustum, eggs_box3_expand(bounds, BLADE_REACH * ground->grass_height))) {
            continue;
        }
        if (place.level == 0) {
            draw_leaf(drawing, place, index);
            continue;
        }
        EggsVec3 eye = eggs_vec3_sub(drawing->eye, eggs_box3_center(bounds));
        for (int child = 0; child < 4; child++) {
            waiting[count++] = eggs_quadtree_child(place, child ^ ((eye.x > 0) + 2 * (eye.z > 0)));
        }
    }
}

static uint64_t planting_key(const Drawing *drawing) {
    uint64_t key = eggs_hash_float(drawing->cache->maps.key, drawing->density);
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        key = eggs_hash_bytes(key, &drawing->cache->ground->layers[layer].color, sizeof(EggsColor));
    }
    return eggs_hash_int(key, drawing->style->plain);
}

/* How far off an orthographic camera stands changes nothing in its picture, so its grass is
 * measured from over the ground in the middle of the view. Planes find that, where a ray would leap
 * as it crossed a ridge. */
static EggsVec3 viewpoint_of(const EggsView *view, const EggsGroundCache *cache) {
    const float least_dip = 0.1f;
    EggsVec3 eye = eggs_vec3_sub(view->position, cache->ground->position);
    EggsVec3 ahead = eggs_quat_rotate(view->rotation, eggs_vec3(0, 0, -1));
    if (view->projection == EGGS_PROJECTION_PERSPECTIVE || ahead.y > -least_dip) {
        return eye;
    }
    const EggsHeightfield *field = cache->detail.terrain->field;
    float level = eggs_box3_center(eggs_heightfield_bounds(field)).y;
    for (int guess = 0; guess < 3; guess++) {
        eye = eggs_vec3_add_scaled(eye, ahead, (level - eye.y) / ahead.y);
        level = eggs_heightfield_height(field, eggs_vec3_to_plane(eye));
    }
    return eggs_vec3_add_scaled(eye, ahead, -view->height / 2);
}

void eggs_grass_paint(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      EggsGroundCache *cache) {
    const EggsGround *ground = cache->ground;
    const EggsTerrain *terrain = cache->detail.terrain;
    if (!(ground->grass_density > 0 && ground->grass_distance > 0) ||
        !terrain->nodes[terrain->node_count - 1].grassy) {
        return;
    }
    const Style *style =
        &styles[eggs_index_clamp((int)context->settings->quality, EGGS_COUNT(styles))];
    Drawing drawing = {painter,
                       context,
                       cache,
                       style,
                       eggs_pass_surface_shader(context, &style->shader),
                       viewpoint_of(context->view, cache),
                       eggs_min(ground->grass_density, MOST_DENSITY) * style->density,
                       eggs_min(ground->grass_distance, MOST_DISTANCE) * style->distance};
    if (!drawing.shader) {
        return;
    }
    drawing.key = planting_key(&drawing);
    EggsGpu *gpu = context->gpu;
    EggsVec4 color = eggs_linear_color(ground->grass_color, 1, painter->weather.rain);
    eggs_gpu_set_floats(gpu, drawing.shader, "origin", &ground->position.x, 3);
    eggs_gpu_set_floats(gpu, drawing.shader, "viewpoint", &drawing.eye.x, 3);
    eggs_gpu_set_floats(gpu, drawing.shader, "grass_color", &color.x, 4);
    eggs_gpu_set_floats(gpu, drawing.shader, "wind", &painter->weather.wind.x, 2);
    EGGS_GPU_SET(gpu, drawing.shader, "form", ground->grass_height, style->width, drawing.distance);
    draw_nodes(&drawing);
}
