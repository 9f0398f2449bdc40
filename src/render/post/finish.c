/* From a view's linear light to its pixels on the output. */
#include "render/post/post.h"

#include "debug.glsl.h"
#include "present.glsl.h"
#include "tone.glsl.h"

static const EggsPassShaderDesc TONE = {.source = {"tone.glsl", tone_glsl},
                                        .textures = {"picture", "bloom"}};
static const EggsPassShaderDesc STRETCH = {.source = {"present.glsl", present_glsl},
                                           .textures = {"picture"}};
static const EggsPassShaderDesc SMOOTH = {.source = {"present.glsl", present_glsl},
                                          .defines = "#define EDGE_FILTER",
                                          .textures = {"picture"}};
static const EggsPassShaderDesc DEBUG = {
    .source = {"debug.glsl", debug_glsl}, .textures = {"shown", "shown_maps"}, .lit = true};

static void map_tones(EggsRenderer *renderer, EggsGpuTexture *picture, EggsGpuTexture *bloom) {
    const EggsEnvironment *environment = &renderer->list->environment;
    uint32_t features = bloom ? EGGS_FEATURE_BLOOM : 0;
    features |= environment->tone_mapping == EGGS_TONE_MAPPING_SOFT ? EGGS_FEATURE_TONE_SOFT : 0;
    features |=
        environment->tone_mapping == EGGS_TONE_MAPPING_FILMIC ? EGGS_FEATURE_TONE_FILMIC : 0;
    EggsGpuShader *shader = eggs_screen_shader(renderer, &TONE, features);
    eggs_gpu_bind_texture(renderer->gpu, 0, picture);
    eggs_gpu_bind_texture(renderer->gpu, 1, bloom);
    EGGS_GPU_SET(renderer->gpu, shader, "exposure", environment->exposure);
    eggs_screen_draw(renderer, shader, EGGS_GPU_REPLACE);
}

static void show_debug_view(EggsRenderer *renderer, EggsViewBuffers *buffers,
                            EggsGpuTexture *bloom) {
    EggsGpu *gpu = renderer->gpu;
    EggsDebugView kind = renderer->settings.debug_view;
    EggsGpuTexture *shown = kind == EGGS_DEBUG_BLOOM ? bloom : buffers->light.texture;
    if (kind <= EGGS_DEBUG_GLOW) {
        static const EggsGbufferLayer layers[] = {[EGGS_DEBUG_COLOR] = EGGS_GBUFFER_COLOR,
                                                  [EGGS_DEBUG_SPECULAR] = EGGS_GBUFFER_SPECULAR,
                                                  [EGGS_DEBUG_NORMAL] = EGGS_GBUFFER_NORMAL,
                                                  [EGGS_DEBUG_GLOW] = EGGS_GBUFFER_GLOW};
        shown = buffers->gbuffer[layers[kind]];
    } else if (kind == EGGS_DEBUG_OCCLUSION) {
        shown = buffers->occlusion[1].texture;
    } else if (kind == EGGS_DEBUG_SHADOW_MAP && renderer->shadow_maps.map_count > 0) {
        eggs_gpu_texture_set_sampling(gpu, renderer->shadow_maps.depth, (EggsGpuSampling){0});
        eggs_gpu_bind_texture(gpu, 1, renderer->shadow_maps.depth);
    } else if (kind == EGGS_DEBUG_SHADOW_MAP) {
        shown = NULL;
    }
    EggsGpuShader *shader = eggs_screen_shader(renderer, &DEBUG, 0);
    eggs_post_use_depth(renderer, buffers);
    eggs_gpu_bind_texture(gpu, 0, shown);
    eggs_gpu_set_int(gpu, shader, "kind", shown ? (int)kind : EGGS_DEBUG_NONE);
    eggs_screen_draw(renderer, shader, EGGS_GPU_REPLACE);
}

static void use_output(EggsRenderer *renderer, int view) {
    eggs_gpu_use_target(renderer->gpu, NULL);
    eggs_gpu_set_viewport(renderer->gpu, renderer->viewports[view]);
}

/* With no effect that needs a high range, a software renderer saves a fifth of a frame by drawing
 * finished bytes at once. A GPU gains little, and not all drivers copy such bytes unchanged. */
EggsGpuFormat eggs_post_light_format(const EggsRenderer *renderer, int samples) {
    const EggsEnvironment *environment = &renderer->list->environment;
    bool blooms = renderer->settings.bloom &&
                  (environment->bloom_strength > 0 || environment->flare_strength > 0);
    bool needs_range = blooms || environment->tone_mapping != EGGS_TONE_MAPPING_NONE ||
                       environment->exposure != 1 || renderer->list->post_passes.count > 0;
    bool software = eggs_gpu_info(renderer->gpu)->software;
    if (samples > 1) {
        /* Samples multiply the bytes that a GPU writes, so each gets half as many. */
        return software ? EGGS_GPU_RGBA16F : EGGS_GPU_RG11_B10F;
    }
    return software && !needs_range ? EGGS_GPU_SRGBA8 : EGGS_GPU_RGBA16F;
}

static void write_bytes(EggsRenderer *renderer, const EggsCanvas *picture, EggsGpuTexture *bloom,
                        EggsGpuTarget *target, EggsGpuRect area) {
    eggs_gpu_use_target(renderer->gpu, target);
    eggs_gpu_set_viewport(renderer->gpu, area);
    if (eggs_gpu_texture_desc(picture->texture)->format == EGGS_GPU_SRGBA8) {
        eggs_gpu_copy_color(renderer->gpu, picture->target, target, area.x, area.y);
    } else {
        map_tones(renderer, picture->texture, bloom);
    }
}

void eggs_post_finish(EggsRenderer *renderer, int view) {
    EggsGpu *gpu = renderer->gpu;
    EggsViewBuffers *buffers = &renderer->buffers[view];
    const EggsCanvas *picture = eggs_post_distort(renderer, view);
    EggsGpuTexture *bloom = eggs_post_bloom(renderer, buffers, picture->texture);
    if (renderer->settings.debug_view != EGGS_DEBUG_NONE) {
        use_output(renderer, view);
        show_debug_view(renderer, buffers, bloom);
        return;
    }
    bool smooths = renderer->settings.edge_filter && buffers->samples <= 1;
    EggsGpuRect viewport = renderer->viewports[view];
    if (!smooths && viewport.width == buffers->width && viewport.height == buffers->height) {
        write_bytes(renderer, picture, bloom, NULL, viewport);
        return;
    }
    EggsCanvas *finished = eggs_buffers_need(gpu, buffers, &buffers->finished, EGGS_GPU_RGBA8, 0);
    write_bytes(renderer, picture, bloom, finished->target,
                (EggsGpuRect){0, 0, buffers->width, buffers->height});
    use_output(renderer, view);
    eggs_gpu_bind_texture(gpu, 0, finished->texture);
    eggs_screen_draw(renderer, eggs_screen_shader(renderer, smooths ? &SMOOTH : &STRETCH, 0),
                     EGGS_GPU_REPLACE);
}
