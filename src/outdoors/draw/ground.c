/* Draws a terrain's chosen nodes, each with the shader for as many layers as it has. */
#include "outdoors/draw/state.h"
#include "render/lens.h"

#include "ground.glsl.h"

#define SHADER(count, more)                                                                        \
    {                                                                                              \
        {"ground.glsl", ground_glsl}, "#define OWN_SNOW\n#define LAYERS " #count "\n" more,        \
            {"colors", "bumps"}, true                                                              \
    }
#define SHADERS(more)                                                                              \
    {                                                                                              \
        SHADER(1, more), SHADER(2, more), SHADER(3, more), SHADER(4, more), SHADER(6, more),       \
            SHADER(8, more)                                                                        \
    }

static const EggsPassShaderDesc shaders[2][EGGS_GROUND_SHADERS] = {SHADERS(""),
                                                                   SHADERS("#define BUMPS\n")};
static const int shader_for_layers[EGGS_TERRAIN_MAX_LAYERS + 1] = {0, 0, 1, 2, 3, 4, 4, 5, 5};

typedef struct Drawing {
    EggsOutdoorsPainter *painter;
    const EggsPassContext *context;
    EggsGroundCache *cache;
    EggsGpuShader *ready[EGGS_GROUND_SHADERS];
    EggsVec4 tints[EGGS_TERRAIN_MAX_LAYERS];
} Drawing;

EggsFrustum eggs_ground_frustum(const EggsPassContext *context, const EggsGround *ground) {
    return eggs_frustum_from_matrix(
        eggs_mat4_multiply(context->clip_matrix, eggs_mat4_from_heading(ground->position, 0, 1)));
}

static const EggsSeamIndices *indices_for(const Drawing *drawing, EggsSeams seams) {
    int kind = 0;
    for (int side = 0; side < EGGS_COUNT(seams.levels); side++) {
        kind = kind * (EGGS_COARSEST_LEVEL + 1) + seams.levels[side];
    }
    EggsSeamIndices *known = &drawing->painter->seams[kind];
    if (!known->buffer) {
        uint32_t indices[EGGS_PATCH_INDICES];
        known->count = eggs_patch_indices(seams, indices);
        known->buffer = eggs_gpu_buffer_create(drawing->context->gpu, EGGS_GPU_INDICES, indices,
                                               (size_t)known->count * sizeof *indices);
    }
    return known;
}

static EggsGpuShader *use_shader(Drawing *drawing, int kind) {
    if (drawing->ready[kind]) {
        return drawing->ready[kind];
    }
    const EggsGround *ground = drawing->cache->ground;
    EggsGpu *gpu = drawing->context->gpu;
    EggsGpuShader *shader = eggs_pass_surface_shader(
        drawing->context, &shaders[drawing->cache->maps.bumps != NULL][kind]);
    if (shader) {
        EggsVec4 grass = eggs_linear_color(ground->grass_color, 1, ground->grass_density > 0);
        eggs_gpu_set_floats(gpu, shader, "origin", &ground->position.x, 3);
        eggs_gpu_set_floats(gpu, shader, "grass_color", &grass.x, 4);
        EGGS_GPU_SET(gpu, shader, "wetness", drawing->painter->weather.rain);
    }
    drawing->ready[kind] = shader;
    return shader;
}

static void set_layers(const Drawing *drawing, EggsGpuShader *shader, const EggsPatch *patch) {
    EggsVec4 values[EGGS_TERRAIN_MAX_LAYERS][2];
    for (int i = 0; i < patch->layer_count; i++) {
        const EggsGroundLayer *layer = &drawing->cache->ground->layers[patch->layers[i]];
        values[i][0] = drawing->tints[patch->layers[i]];
        values[i][1] = (EggsVec4){patch->layers[i], 1 / layer->size, layer->specular,
                                  eggs_max(layer->shininess, 1)};
    }
    eggs_gpu_set_floats(drawing->context->gpu, shader, "layers", &values[0][0].x,
                        8 * patch->layer_count);
}

/* A driver compiles a shader when it is first drawn with. One empty triangle makes it do so now,
 * and not when the player walks up to ground of more layers. */
static void warm_shaders(Drawing *drawing, EggsGpuDraw draw) {
    const EggsTerrain *terrain = drawing->cache->detail.terrain;
    int most =
        shader_for_layers[__builtin_popcount(terrain->nodes[terrain->node_count - 1].layers)];
    for (int kind = 0; kind <= most; kind++) {
        draw.shader = use_shader(drawing, kind);
        if (draw.shader && draw.shader != drawing->painter->warmed[kind]) {
            drawing->painter->warmed[kind] = draw.shader;
            draw.indices = NULL;
            draw.count = 3;
            draw.state.clipped = true;
            eggs_gpu_draw(drawing->context->gpu, &draw);
        }
    }
}

static void draw_node(void *user, EggsQuadPlace place) {
    Drawing *drawing = user;
    EggsGroundCache *cache = drawing->cache;
    EggsGpu *gpu = drawing->context->gpu;
    bool shows = drawing->context->pass != EGGS_PASS_SHADOW;
    EggsPatch *patch = eggs_patch_refresh(gpu, cache, place);
    patch->seen_in = drawing->painter->frame;
    const EggsSeamIndices *indices = indices_for(drawing, eggs_detail_seams(&cache->detail, place));
    /* Only slopes that face away from the light cast, so that the lit ones cannot shade
     * themselves. */
    EggsGpuDraw draw = {.shader =
                            use_shader(drawing, shows ? shader_for_layers[patch->layer_count] : 0),
                        .state = {.depth = EGGS_GPU_DEPTH_WRITE,
                                  .cull = shows ? EGGS_GPU_CULL_BACK : EGGS_GPU_CULL_FRONT,
                                  .clamp_depth = !shows},
                        .streams = {{&eggs_patch_layout, patch->points}},
                        .indices = indices->buffer,
                        .count = indices->count};
    if (!draw.shader) {
        return;
    }
    if (shows) {
        if (cache->lowest_in_view == INFINITY) {
            warm_shaders(drawing, draw);
        }
        set_layers(drawing, draw.shader, patch);
        eggs_water_set_flood(drawing->context, draw.shader, cache, place);
        float low = eggs_quadtree_bounds(cache->detail.terrain, place).min.y;
        cache->lowest_in_view = eggs_min(cache->lowest_in_view, low + cache->ground->position.y);
    }
    eggs_gpu_draw(gpu, &draw);
}

void eggs_ground_paint(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                       EggsGroundCache *cache) {
    Drawing drawing = {painter, context, cache};
    EggsFrustum frustum = eggs_ground_frustum(context, cache->ground);
    if (context->pass == EGGS_PASS_SHADOW) {
        /* A hill between the light and its map still casts. */
        const int near_plane = 4;
        frustum.planes[near_plane] = frustum.planes[near_plane + 1];
    } else {
        cache->lowest_in_view = INFINITY;
        eggs_gpu_bind_texture(context->gpu, 0, cache->maps.colors);
        eggs_gpu_bind_texture(context->gpu, 1,
                              cache->maps.bumps ? cache->maps.bumps : cache->maps.colors);
    }
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        drawing.tints[layer] = eggs_linear_color(cache->ground->layers[layer].color, 1, 1);
    }
    eggs_detail_visit(&cache->detail, &frustum, draw_node, &drawing);
}
