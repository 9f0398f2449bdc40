/* The passes of one view, in order. The two paths differ only in how solid things are lit. */
#include "render/post/post.h"

#include "deferred.glsl.h"
#include "sky.glsl.h"

#define DEFERRED_SHADER(more)                                                                      \
    {                                                                                              \
        .source = {"deferred.glsl", deferred_glsl}, .defines = (more),                             \
        .textures = {"gbuffer_color", "gbuffer_normal", "gbuffer_specular", "gbuffer_glow"},       \
        .lit = true                                                                                \
    }

/* By the G-buffer's last layer. */
static const EggsPassShaderDesc DEFERRED[] = {
    [EGGS_GBUFFER_NORMAL] = DEFERRED_SHADER(NULL),
    [EGGS_GBUFFER_SPECULAR] = DEFERRED_SHADER("#define SPECULAR"),
    [EGGS_GBUFFER_GLOW] = DEFERRED_SHADER("#define SPECULAR\n#define GLOW")};

static const EggsPassShaderDesc SKY = {.source = {"sky.glsl", sky_glsl}, .textures = {"sky"}};

/* It covers all that solid things do not. */
static bool has_sky(const EggsRenderer *renderer) {
    return eggs_image_get(renderer->content, renderer->list->environment.sky) != NULL;
}

static void draw_solid(EggsRenderer *renderer, int view, uint32_t features) {
    eggs_gpu_clear_depth(renderer->gpu);
    eggs_plan_draw_solid(renderer, &renderer->lenses[view], features);
    eggs_hooks_run(renderer, EGGS_PASS_OPAQUE, view, &renderer->lenses[view]);
}

static EggsGbufferLayer last_layer_needed(const EggsRenderer *renderer) {
    if (renderer->plan.glows || renderer->hooks[EGGS_PASS_OPAQUE].count > 0) {
        return EGGS_GBUFFER_GLOW;
    }
    bool shown = renderer->settings.debug_view == EGGS_DEBUG_SPECULAR;
    return renderer->plan.tints_highlights || shown ? EGGS_GBUFFER_SPECULAR : EGGS_GBUFFER_NORMAL;
}

static void draw_deferred(EggsRenderer *renderer, int view, EggsVec4 background) {
    EggsGpu *gpu = renderer->gpu;
    EggsViewBuffers *buffers = &renderer->buffers[view];
    eggs_buffers_need_gbuffer(gpu, buffers, last_layer_needed(renderer));
    eggs_gpu_use_target(gpu, buffers->gbuffer_target);
    draw_solid(renderer, view, EGGS_FEATURE_TO_GBUFFER | (renderer->features & EGGS_FEATURE_SNOW));

    eggs_renderer_next_zone(renderer, "lighting");
    /* A clear costs a weak GPU as much as a pass, so there the shader writes the background. In
     * software only the depth test spares it those pixels, and it may read the depth that it tests.
     */
    bool software = eggs_gpu_info(gpu)->software;
    eggs_gpu_use_target(gpu, software ? buffers->scene : buffers->light.target);
    if (software) {
        eggs_gpu_clear_color(gpu, background);
    }
    for (int layer = 0; layer < EGGS_GBUFFER_LAYERS; layer++) {
        eggs_gpu_bind_texture(gpu, layer, buffers->gbuffer[layer]);
    }
    eggs_gpu_bind_texture(gpu, EGGS_SLOT_SCENE_DEPTH, buffers->depth.texture);
    EggsGpuShader *shader =
        eggs_shaders_get(renderer, (EggsShaderKey){&DEFERRED[buffers->last_layer],
                                                   EGGS_LIBRARY_PLAIN, renderer->features});
    eggs_gpu_set_floats(gpu, shader, "background", &background.x, 4);
    EggsGpuState state = {.depth = software ? EGGS_GPU_DEPTH_BEHIND : EGGS_GPU_DEPTH_OFF};
    eggs_gpu_draw(gpu, &(EggsGpuDraw){.shader = shader, .state = state, .count = 3});
    eggs_gpu_use_target(gpu, buffers->scene);
}

static void draw_forward(EggsRenderer *renderer, int view, EggsVec4 background) {
    eggs_gpu_use_target(renderer->gpu, renderer->buffers[view].scene);
    if (!has_sky(renderer)) {
        eggs_gpu_clear_color(renderer->gpu, background);
    }
    draw_solid(renderer, view, renderer->features);
}

static void draw_sky(EggsRenderer *renderer) {
    const EggsEnvironment *environment = &renderer->list->environment;
    if (!has_sky(renderer)) {
        return;
    }
    EggsGpuShader *shader =
        eggs_screen_shader(renderer, &SKY, renderer->features & EGGS_FEATURE_FOG);
    eggs_gpu_bind_texture(renderer->gpu, 0, eggs_images_cube(renderer, environment->sky));
    EGGS_GPU_SET(renderer->gpu, shader, "intensity", environment->sky_intensity);
    eggs_gpu_draw(renderer->gpu,
                  &(EggsGpuDraw){.shader = shader, .state.depth = EGGS_GPU_DEPTH_TEST, .count = 3});
}

/* All that follows the lighting of solid things. */
static void finish_view(EggsRenderer *renderer, int view) {
    const EggsLens *lens = &renderer->lenses[view];
    EggsViewBuffers *buffers = &renderer->buffers[view];
    eggs_renderer_next_zone(renderer, "decals");
    eggs_hooks_run(renderer, EGGS_PASS_DECAL, view, lens);
    eggs_renderer_next_zone(renderer, "occlusion");
    eggs_post_occlude(renderer, buffers);
    eggs_renderer_next_zone(renderer, "sky and transparent");
    draw_sky(renderer);
    eggs_hooks_run(renderer, EGGS_PASS_COVER, view, lens);
    eggs_plan_draw_blended(renderer, lens, renderer->features);
    eggs_hooks_run(renderer, EGGS_PASS_TRANSPARENT, view, lens);
    eggs_renderer_next_zone(renderer, "post");
    if (buffers->samples > 1) {
        eggs_gpu_copy_color(renderer->gpu, buffers->scene, buffers->light.target, 0, 0);
    }
    eggs_post_finish(renderer, view);
    eggs_hooks_run(renderer, EGGS_PASS_VIEW, view, lens);
}

void eggs_view_pass_draw(EggsRenderer *renderer, int view) {
    EggsGpu *gpu = renderer->gpu;
    const EggsLens *lens = &renderer->lenses[view];
    EggsViewBuffers *buffers = &renderer->buffers[view];
    bool defers = eggs_renderer_defers(renderer);
    int samples = defers ? 1 : renderer->settings.samples;
    eggs_buffers_fit(gpu, buffers, lens->width, lens->height, samples,
                     eggs_post_light_format(renderer, samples));
    eggs_profiler_begin(renderer->profiler, "sun shadow");
    eggs_shadow_maps_draw_sun(renderer, view);
    eggs_renderer_next_zone(renderer, "light tiles");
    eggs_lights_bind(renderer, view);
    eggs_renderer_use_lens(renderer, lens);
    renderer->depth_is_copied = false;

    eggs_renderer_next_zone(renderer, "solid");
    EggsVec4 background = eggs_linear_color(renderer->list->environment.background, 1, 1);
    if (defers) {
        draw_deferred(renderer, view, background);
    } else {
        draw_forward(renderer, view, background);
    }
    finish_view(renderer, view);
    eggs_gpu_flush(gpu);
    eggs_profiler_end(renderer->profiler);
}
