#include "eggs/geometry/box.h"
#include "outdoors/draw/state.h"
#include "render/assets/images.h"
#include "render/lens.h"

#include "water.glsl.h"

enum { RIPPLE_SIDE = 128, RIPPLE_WAVES = 28, MOST_RIPPLES_ACROSS = 9 };

#define SHADER(defines)                                                                            \
    { {"water.glsl", water_glsl}, defines, {"ripples", "sky"}, true }

static const EggsPassShaderDesc plain_shader = SHADER("");
static const EggsPassShaderDesc full_shader = SHADER("#define FINE\n");

/* A normal map of waves that each fit it a whole number of times, so that it repeats. */
static EggsGpuTexture *make_ripples(EggsGpu *gpu, EggsGpuSampling sampling) {
    enum { TEXELS = RIPPLE_SIDE * RIPPLE_SIDE, CHOICES = 2 * MOST_RIPPLES_ACROSS + 1 };
    EggsVec2 *slopes = EGGS_NEW(EggsVec2, TEXELS);
    for (int wave = 0; wave < RIPPLE_WAVES; wave++) {
        int east = (int)(eggs_lattice_bits(wave, 0, 1) % CHOICES) - MOST_RIPPLES_ACROSS;
        int south = (int)(eggs_lattice_bits(wave, 1, 1) % MOST_RIPPLES_ACROSS) + 1;
        EggsVec2 rise =
            eggs_vec2_scale(eggs_vec2_normalize(eggs_vec2((float)east, (float)-south)), 0.11f);
        float steps[RIPPLE_SIDE];
        for (int i = 0; i < RIPPLE_SIDE; i++) {
            steps[i] =
                eggs_cos(EGGS_TAU * ((float)i / RIPPLE_SIDE + eggs_lattice_random(wave, 2, 1)));
        }
        for (int i = 0; i < TEXELS; i++) {
            int phase = (east + RIPPLE_SIDE) * (i % RIPPLE_SIDE) + south * (i / RIPPLE_SIDE);
            slopes[i] = eggs_vec2_add_scaled(slopes[i], rise, steps[phase % RIPPLE_SIDE]);
        }
    }
    uint8_t(*texels)[4] = eggs_alloc(TEXELS, sizeof *texels);
    for (int i = 0; i < TEXELS; i++) {
        texels[i][0] = (uint8_t)(eggs_clamp(0.5f + 0.5f * slopes[i].x, 0, 1) * UINT8_MAX);
        texels[i][1] = (uint8_t)(eggs_clamp(0.5f + 0.5f * slopes[i].y, 0, 1) * UINT8_MAX);
        texels[i][2] = UINT8_MAX;
    }
    EggsGpuTexture *texture =
        eggs_gpu_texture_create(gpu, &(EggsGpuTextureDesc){RIPPLE_SIDE, RIPPLE_SIDE,
                                                           .sampling = sampling, .pixels = texels});
    eggs_free(texels);
    eggs_free(slopes);
    return texture;
}

static EggsGpuTexture *ripples_of(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                                  const EggsWater *water) {
    EggsGpuSampling sampling = {context->settings->anisotropy ? EGGS_GPU_TRILINEAR
                                                              : EGGS_GPU_NEAREST_MIPMAP,
                                EGGS_GPU_REPEAT, EGGS_GPU_REPEAT};
    if (eggs_image_get(eggs_renderer_content(context->renderer), water->normal_map)) {
        return eggs_renderer_image(context->renderer, water->normal_map, false, sampling);
    }
    if (!painter->ripples) {
        painter->ripples = make_ripples(context->gpu, sampling);
    }
    eggs_gpu_texture_set_sampling(context->gpu, painter->ripples, sampling);
    return painter->ripples;
}

/* Whether it lies wholly under a terrain that is higher wherever the view sees it. */
static bool is_buried(const EggsOutdoorsPainter *painter, EggsBox3 sheet) {
    for (int i = 0; i < painter->grounds.count; i++) {
        const EggsGroundCache *cache = &painter->grounds.items[i];
        if (!cache->detail.terrain || cache->lowest_in_view <= sheet.max.y ||
            cache->lowest_in_view == INFINITY) {
            continue;
        }
        EggsBox3 land = eggs_heightfield_bounds(cache->detail.terrain->field);
        EggsVec3 low = eggs_vec3_sub(sheet.min, cache->ground->position);
        EggsVec3 high = eggs_vec3_sub(sheet.max, cache->ground->position);
        if (low.x >= land.min.x && low.z >= land.min.z && high.x <= land.max.x &&
            high.z <= land.max.z) {
            return true;
        }
    }
    return false;
}

/* With no sky, it mirrors the background. */
static void set_sky(const EggsPassContext *context, EggsGpuShader *shader) {
    const EggsEnvironment *environment = eggs_draw_list_environment(context->list);
    float light = environment->sky_intensity;
    EggsVec4 tint = eggs_image_get(eggs_renderer_content(context->renderer), environment->sky)
                        ? (EggsVec4){light, light, light, 1}
                        : eggs_linear_color(environment->background, light, 1);
    eggs_gpu_bind_texture(context->gpu, 1, eggs_images_cube(context->renderer, environment->sky));
    eggs_gpu_set_floats(context->gpu, shader, "sky_tint", &tint.x, 3);
}

static void set_looks(const EggsPassContext *context, EggsGpuShader *shader,
                      const EggsWater *water) {
    EggsGpu *gpu = context->gpu;
    EggsVec4 deep = eggs_linear_color(water->color, 1, 1 / eggs_max(water->clarity, 1e-3f));
    EggsVec4 shallow =
        eggs_linear_color(water->shallow_color, 1, 1 / eggs_max(water->foam_depth, 1e-6f));
    float repeats = 1 / eggs_max(water->ripple_size, 1e-3f);
    double slid = eggs_draw_list_seconds(context->list) * water->ripple_speed * repeats;
    eggs_gpu_set_floats(gpu, shader, "deep", &deep.x, 4);
    eggs_gpu_set_floats(gpu, shader, "shallow", &shallow.x, 4);
    EGGS_GPU_SET(gpu, shader, "ripple", repeats, (float)fmod(slid, 10), water->ripple_strength,
                 water->reflection);
}

static EggsBox3 sheet_of(const EggsPassContext *context, const EggsWater *water) {
    EggsVec3 middle = water->position;
    middle.y = eggs_water_level(water, eggs_draw_list_seconds(context->list));
    EggsVec3 half = eggs_vec3_from_plane(eggs_vec2_scale(water->size, 0.5f), 0);
    return (EggsBox3){eggs_vec3_sub(middle, half), eggs_vec3_add(middle, half)};
}

bool eggs_water_shows(const EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      const EggsWater *water) {
    EggsBox3 sheet = sheet_of(context, water);
    EggsFrustum frustum = eggs_frustum_from_matrix(context->clip_matrix);
    return eggs_frustum_touches_box(&frustum, sheet) && !is_buried(painter, sheet);
}

void eggs_water_set_flood(const EggsPassContext *context, EggsGpuShader *shader,
                          const EggsGroundCache *cache, EggsQuadPlace place) {
    const EggsOutdoorsFrame *frame = eggs_outdoors_frame_find(context->list);
    if (!frame->has_weather || frame->weather.snow_cover <= 0) {
        return;
    }
    EggsBox3 node = eggs_quadtree_bounds(cache->detail.terrain, place);
    node.min = eggs_vec3_add(node.min, cache->ground->position);
    node.max = eggs_vec3_add(node.max, cache->ground->position);
    EggsBox3 flood = {{0, node.min.y - 1, 0}, {0, node.min.y - 1, 0}};
    for (int i = 0; i < frame->waters.count; i++) {
        EggsBox3 sheet = sheet_of(context, &frame->waters.items[i]);
        sheet.max.y = frame->waters.items[i].position.y;
        if (sheet.max.y > flood.max.y && sheet.min.x < node.max.x && sheet.max.x > node.min.x &&
            sheet.min.z < node.max.z && sheet.max.z > node.min.z) {
            flood = sheet;
        }
    }
    EGGS_GPU_SET(context->gpu, shader, "flood", flood.min.x, flood.min.z, flood.max.x, flood.max.z);
    EGGS_GPU_SET(context->gpu, shader, "flood_level", flood.max.y);
}

void eggs_water_paint(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      const EggsWater *water) {
    EggsBox3 sheet = sheet_of(context, water);
    EggsGpuShader *shader = eggs_pass_shader(
        context, context->settings->quality == EGGS_QUALITY_LOW ? &plain_shader : &full_shader);
    if (!shader || !eggs_water_shows(painter, context, water)) {
        return;
    }
    EggsGpu *gpu = context->gpu;
    eggs_pass_use_scene_depth(context);
    eggs_gpu_bind_texture(gpu, 0, ripples_of(painter, context, water));
    set_sky(context, shader);
    set_looks(context, shader, water);
    EGGS_GPU_SET(gpu, shader, "corners", sheet.min.x, sheet.min.z, sheet.max.x, sheet.max.z);
    EGGS_GPU_SET(gpu, shader, "level", sheet.max.y);
    EGGS_GPU_SET(gpu, shader, "rain", painter->weather.rain);
    eggs_gpu_draw(gpu, &(EggsGpuDraw){.shader = shader,
                                      .state = {EGGS_GPU_PREMULTIPLIED, EGGS_GPU_DEPTH_TEST},
                                      .primitive = EGGS_GPU_TRIANGLE_STRIP,
                                      .count = 4});
}
