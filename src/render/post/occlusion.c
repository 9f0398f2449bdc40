#include "render/post/post.h"

#include "occlusion.glsl.h"

enum { MOST_SAMPLES = 64 };

static const EggsPassShaderDesc MEASURE = {.source = {"occlusion.glsl", occlusion_glsl},
                                           .defines = "#define MEASURE"};
static const EggsPassShaderDesc BLUR = {.source = {"occlusion.glsl", occlusion_glsl},
                                        .defines = "#define BLUR",
                                        .textures = {"openness"}};
static const EggsPassShaderDesc APPLY = {.source = {"occlusion.glsl", occlusion_glsl},
                                         .textures = {"openness"}};

void eggs_post_use_depth(EggsRenderer *renderer, EggsViewBuffers *buffers) {
    if (buffers->samples > 1) {
        eggs_renderer_use_depth_copy(renderer, buffers);
    } else {
        eggs_gpu_bind_texture(renderer->gpu, EGGS_SLOT_SCENE_DEPTH, buffers->depth.texture);
    }
}

void eggs_post_occlude(EggsRenderer *renderer, EggsViewBuffers *buffers) {
    const EggsEnvironment *environment = &renderer->list->environment;
    bool wanted = renderer->settings.occlusion && environment->occlusion_strength > 0;
    if (!wanted && renderer->settings.debug_view != EGGS_DEBUG_OCCLUSION) {
        return;
    }
    EggsGpu *gpu = renderer->gpu;
    EggsCanvas *raw = eggs_buffers_need(gpu, buffers, &buffers->occlusion[0], EGGS_GPU_R8, 1);
    EggsCanvas *blurred = eggs_buffers_need(gpu, buffers, &buffers->occlusion[1], EGGS_GPU_R8, 1);
    eggs_post_use_depth(renderer, buffers);

    EggsGpuShader *shader =
        eggs_screen_shader(renderer, &MEASURE, renderer->features & EGGS_FEATURE_FOG);
    eggs_gpu_use_target(gpu, raw->target);
    EGGS_GPU_SET(gpu, shader, "occlusion", eggs_max(environment->occlusion_radius, 1e-4f),
                 wanted ? eggs_min(environment->occlusion_strength, 1) : 1,
                 eggs_clamp((float)environment->occlusion_samples, 1, MOST_SAMPLES));
    eggs_screen_draw(renderer, shader, EGGS_GPU_REPLACE);

    eggs_gpu_use_target(gpu, blurred->target);
    eggs_gpu_bind_texture(gpu, 0, raw->texture);
    eggs_screen_draw(renderer, eggs_screen_shader(renderer, &BLUR, 0), EGGS_GPU_REPLACE);

    eggs_gpu_use_target(gpu, buffers->scene);
    eggs_gpu_bind_texture(gpu, 0, blurred->texture);
    eggs_screen_draw(renderer, eggs_screen_shader(renderer, &APPLY, 0), EGGS_GPU_MULTIPLY);
}
