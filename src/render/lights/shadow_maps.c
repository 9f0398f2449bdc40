#include "render/state.h"

#include "eggs/geometry/box.h"

#include "shadow_blur.glsl.h"

enum { CUBE_FACES = 6, LEAST_SIZE = 64, MOST_SIZE = 4096 };

/* A lamp's near plane, as a share of its radius. The shaders have the same number. */
static const float LAMP_NEAR_SHARE = 0.01f;

/* A wider spot light takes a cube. */
static const float WIDEST_CONE = 65 * EGGS_DEGREES;

/* Texels around what a map must cover, so that the filter stays inside it. */
static const float BORDER_TEXELS = 6;

static const EggsPassShaderDesc BLUR = {.source = {"shadow_blur.glsl", shadow_blur_glsl},
                                        .textures = {"depths"}};

static int maps_needed(const EggsLight *light) {
    return light->kind == EGGS_LIGHT_SPOT && eggs_cone_angle(light) <= WIDEST_CONE ? 1 : CUBE_FACES;
}

static float apparent_size(const EggsRenderer *renderer, const EggsLight *light) {
    float nearest = INFINITY;
    for (int i = 0; i < renderer->list->view_count; i++) {
        EggsVec3 eye = renderer->lenses[i].view.position;
        nearest = eggs_min(nearest, eggs_vec3_distance(eye, light->position));
    }
    return light->radius / (nearest + light->radius);
}

/* The lamp that looks largest among those that want maps and would fit, or -1. */
static int next_lamp(const EggsRenderer *renderer, int maps_left) {
    int best = -1;
    float best_size = 0;
    for (int i = 0; i < renderer->lights.lamps.count; i++) {
        const EggsLamp *lamp = &renderer->lights.lamps.items[i];
        if (lamp->light->casts_shadows && lamp->mapping < 0 &&
            maps_needed(lamp->light) <= maps_left &&
            apparent_size(renderer, lamp->light) > best_size) {
            best = i;
            best_size = apparent_size(renderer, lamp->light);
        }
    }
    return best;
}

static EggsVec4 map_lamp(EggsRenderer *renderer, int index) {
    static const EggsVec3 faces[CUBE_FACES] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                               {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    EggsShadowMaps *maps = &renderer->shadow_maps;
    const EggsLight *light = renderer->lights.lamps.items[index].light;
    int first = maps->map_count;
    int count = maps_needed(light);
    float size = (float)maps->size;
    float slope =
        (count == 1 ? tanf(eggs_cone_angle(light)) : 1) * size / (size - 2 * BORDER_TEXELS);
    EggsView view = eggs_view_defaults();
    view.field_of_view = 2 * atanf(slope);
    view.near_distance = light->radius * LAMP_NEAR_SHARE;
    view.far_distance = light->radius;
    for (int face = 0; face < count; face++) {
        eggs_view_look_at(&view, eggs_vec3(0, 0, 0), count == 1 ? light->direction : faces[face]);
        view.position = light->position;
        EggsLens *lens = &maps->lamp_lenses[first + face];
        *lens = eggs_lens_make(&view, eggs_vec2(1, 1), maps->size, maps->size);
        lens->for_shadows = true;
        eggs_plan_cull(renderer, lens);
        renderer->lights.block.shadow_matrices[first + face] = lens->clip;
    }
    maps->map_count += count;
    return (EggsVec4){(float)first, count > 1, 2 * slope / size, 0};
}

static void map_sun(EggsRenderer *renderer) {
    EggsShadowMaps *maps = &renderer->shadow_maps;
    /* What hooks draw is not within the models' bounds. */
    EggsBox3 scene =
        renderer->hooks[EGGS_PASS_OPAQUE].count ? eggs_box3_empty() : renderer->plan.bounds;
    for (int view = 0; view < renderer->list->view_count; view++) {
        if (renderer->lenses[view].width) {
            maps->sun_lenses[view] =
                eggs_sun_lens(&renderer->lenses[view], renderer->lights.shadowing_sun->direction,
                              scene, &renderer->list->environment, maps->size);
            eggs_plan_cull(renderer, &maps->sun_lenses[view]);
        }
    }
    maps->map_count = 1;
    renderer->features |= EGGS_FEATURE_SUN_SHADOW;
}

static EggsGpuTexture *make_layers(EggsGpu *gpu, const EggsShadowMaps *maps, EggsGpuFormat format,
                                   EggsGpuTarget **targets) {
    EggsGpuTextureDesc desc = {.width = maps->size,
                               .height = maps->size,
                               .format = format,
                               .shape = EGGS_GPU_LAYERED,
                               .layers = maps->map_count > 0 ? maps->map_count : 1,
                               .sampling.filter = EGGS_GPU_LINEAR};
    EggsGpuTexture *texture = eggs_gpu_texture_create(gpu, &desc);
    for (int layer = 0; layer < desc.layers; layer++) {
        EggsGpuTargetDesc target = {.layer = layer};
        *(format == EGGS_GPU_R32F ? &target.colors[0] : &target.depth) = texture;
        targets[layer] = eggs_gpu_target_create(gpu, &target);
    }
    return texture;
}

static void fit_textures(EggsGpu *gpu, EggsShadowMaps *maps, EggsShadowFilter filter,
                         EggsGpuFormat format) {
    bool blurs = filter == EGGS_SHADOW_EXPONENTIAL;
    const EggsGpuTextureDesc *old = maps->depth ? eggs_gpu_texture_desc(maps->depth) : NULL;
    if (!old || old->width != maps->size || old->format != format ||
        old->layers < maps->map_count || blurs != (maps->blurred != NULL)) {
        eggs_shadow_maps_free(gpu, maps);
        maps->depth = make_layers(gpu, maps, format, maps->depth_targets);
        maps->blurred = blurs ? make_layers(gpu, maps, EGGS_GPU_R32F, maps->blurred_targets) : NULL;
    }
}

void eggs_shadow_maps_plan(EggsRenderer *renderer) {
    static const uint32_t filters[] = {0, EGGS_FEATURE_FILTER_GRID, EGGS_FEATURE_FILTER_POISSON,
                                       EGGS_FEATURE_FILTER_EXPONENTIAL};
    const EggsEnvironment *environment = &renderer->list->environment;
    EggsShadowMaps *maps = &renderer->shadow_maps;
    EggsLightingBlock *block = &renderer->lights.block;
    int most = renderer->settings.shadow_maps;
    float largest = eggs_min(MOST_SIZE, (float)eggs_gpu_info(renderer->gpu)->max_texture_size);
    maps->size = (int)eggs_clamp((float)environment->shadow_size, LEAST_SIZE, largest);
    maps->map_count = 0;
    if (most > 0 && renderer->lights.shadowing_sun) {
        map_sun(renderer);
    }
    maps->first_lamp_map = maps->map_count;
    int lamps = 0;
    for (int lamp = 0; (lamp = next_lamp(renderer, most - maps->map_count)) >= 0;) {
        renderer->lights.lamps.items[lamp].mapping = lamps;
        block->mapped_lamps[lamps++] = map_lamp(renderer, lamp);
        renderer->features |= EGGS_FEATURE_LAMP_SHADOWS;
    }
    block->shadow_terms = (EggsVec4){
        1 / (float)maps->size, eggs_clamp(environment->shadow_softness, 0, 8), (float)lamps, 0};
    if (renderer->features & (EGGS_FEATURE_SUN_SHADOW | EGGS_FEATURE_LAMP_SHADOWS)) {
        renderer->features |= filters[(unsigned)environment->shadow_filter % EGGS_COUNT(filters)];
        /* The sun's depths are even, so 16 bits give a small part of a texel. A lamp's are not. */
        bool lamps_cast = renderer->features & EGGS_FEATURE_LAMP_SHADOWS;
        fit_textures(renderer->gpu, maps, environment->shadow_filter,
                     lamps_cast ? EGGS_GPU_DEPTH : EGGS_GPU_SHORT_DEPTH);
    }
}

static void blur_map(EggsRenderer *renderer, const EggsLens *lens, int layer) {
    EggsGpu *gpu = renderer->gpu;
    EggsShadowMaps *maps = &renderer->shadow_maps;
    EggsGpuShader *shader = eggs_screen_shader(renderer, &BLUR, 0);
    eggs_gpu_use_target(gpu, maps->blurred_targets[layer]);
    eggs_gpu_texture_set_sampling(gpu, maps->depth, (EggsGpuSampling){EGGS_GPU_NEAREST});
    eggs_gpu_bind_texture(gpu, 0, maps->depth);
    EGGS_GPU_SET(gpu, shader, "blur", (float)layer, lens->perspective,
                 renderer->lights.block.shadow_terms.y);
    eggs_screen_draw(renderer, shader, EGGS_GPU_REPLACE);
}

static void draw_map(EggsRenderer *renderer, const EggsLens *lens, int layer) {
    EggsShadowMaps *maps = &renderer->shadow_maps;
    eggs_gpu_use_target(renderer->gpu, maps->depth_targets[layer]);
    eggs_gpu_clear_depth(renderer->gpu);
    eggs_renderer_use_lens(renderer, lens);
    eggs_plan_draw_solid(renderer, lens, EGGS_FEATURE_TO_DEPTH);
    eggs_hooks_run(renderer, EGGS_PASS_SHADOW, -1, lens);
    if (maps->blurred) {
        blur_map(renderer, lens, layer);
    }
    renderer->stats.shadow_maps++;
}

void eggs_shadow_maps_draw_lamps(EggsRenderer *renderer) {
    EggsShadowMaps *maps = &renderer->shadow_maps;
    for (int layer = maps->first_lamp_map; layer < maps->map_count; layer++) {
        draw_map(renderer, &maps->lamp_lenses[layer], layer);
    }
}

void eggs_shadow_maps_draw_sun(EggsRenderer *renderer, int view) {
    EggsShadowMaps *maps = &renderer->shadow_maps;
    if (renderer->features & EGGS_FEATURE_SUN_SHADOW) {
        const EggsLens *lens = &maps->sun_lenses[view];
        draw_map(renderer, lens, 0);
        renderer->lights.block.shadow_matrices[0] = lens->clip;
        renderer->lights.block.sun_directions[0].w = lens->view.height / (float)maps->size;
    }
    if (maps->depth && !maps->blurred) {
        bool hard = renderer->list->environment.shadow_filter == EGGS_SHADOW_HARD;
        eggs_gpu_texture_set_sampling(
            renderer->gpu, maps->depth,
            (EggsGpuSampling){hard ? EGGS_GPU_COMPARE : EGGS_GPU_COMPARE_LINEAR});
    }
    eggs_gpu_bind_texture(renderer->gpu, EGGS_SLOT_SHADOW_MAPS,
                          maps->blurred ? maps->blurred : maps->depth);
}

void eggs_shadow_maps_free(EggsGpu *gpu, EggsShadowMaps *maps) {
    for (int layer = 0; layer < EGGS_MAX_SHADOW_MAPS; layer++) {
        eggs_gpu_target_destroy(gpu, maps->depth_targets[layer]);
        eggs_gpu_target_destroy(gpu, maps->blurred_targets[layer]);
        maps->depth_targets[layer] = NULL;
        maps->blurred_targets[layer] = NULL;
    }
    eggs_gpu_texture_destroy(gpu, maps->depth);
    eggs_gpu_texture_destroy(gpu, maps->blurred);
    maps->depth = NULL;
    maps->blurred = NULL;
}
