#include "render/state.h"

#include "core/check.h"

void eggs_renderer_add_hook(EggsRenderer *renderer, EggsPass pass, EggsPassHook *hook, void *user) {
    EGGS_CHECK((unsigned)pass < EGGS_PASS_COUNT, "there is no such pass");
    EGGS_ARRAY_PUSH(&renderer->hooks[pass], (EggsHook){hook, user});
}

void eggs_renderer_remove_hooks(EggsRenderer *renderer, const void *user) {
    for (int pass = 0; pass < EGGS_PASS_COUNT; pass++) {
        for (int i = renderer->hooks[pass].count - 1; i >= 0; i--) {
            if (renderer->hooks[pass].items[i].user == user) {
                EGGS_ARRAY_REMOVE(&renderer->hooks[pass], i);
            }
        }
    }
}

void eggs_hooks_run(EggsRenderer *renderer, EggsPass pass, int view, const EggsLens *lens) {
    EggsPassContext context = {.pass = pass,
                               .renderer = renderer,
                               .gpu = renderer->gpu,
                               .list = renderer->list,
                               .settings = &renderer->settings,
                               .rehearses = renderer->rehearses,
                               .view_index = view,
                               .view = eggs_draw_list_view(renderer->list, view),
                               .clip_matrix = lens ? lens->clip : eggs_mat4_identity()};
    if (pass == EGGS_PASS_VIEW) {
        context.width = renderer->viewports[view].width;
        context.height = renderer->viewports[view].height;
    } else if (lens) {
        context.width = lens->width;
        context.height = lens->height;
    } else {
        eggs_gpu_output_size(renderer->gpu, &context.width, &context.height);
    }
    for (int i = 0; i < renderer->hooks[pass].count; i++) {
        EggsHook hook = renderer->hooks[pass].items[i];
        hook.function(hook.user, &context);
    }
}

void eggs_renderer_rehearse(EggsRenderer *renderer) {
    renderer->rehearses = true;
}

EggsGpu *eggs_renderer_gpu(const EggsRenderer *renderer) {
    return renderer->gpu;
}

EggsContent *eggs_renderer_content(const EggsRenderer *renderer) {
    return renderer->content;
}

void eggs_pass_light_any_height(const EggsPassContext *context) {
    if (context->pass >= EGGS_PASS_OPAQUE && context->pass <= EGGS_PASS_TRANSPARENT) {
        eggs_lights_cover_all_heights(context->renderer, context->view_index);
    }
}

EggsGpuShader *eggs_pass_shader(const EggsPassContext *context, const EggsPassShaderDesc *desc) {
    if (desc->lit && !desc->on_solids) {
        eggs_pass_light_any_height(context);
    }
    uint32_t features = context->renderer->features & (desc->lit ? UINT32_MAX : EGGS_FEATURE_FOG);
    return eggs_shaders_get(context->renderer, (EggsShaderKey){desc, EGGS_LIBRARY_PLAIN, features});
}

EggsGpuShader *eggs_pass_surface_shader(const EggsPassContext *context,
                                        const EggsPassShaderDesc *desc) {
    eggs_pass_light_any_height(context);
    uint32_t features = context->renderer->features;
    if (context->pass == EGGS_PASS_SHADOW) {
        features = EGGS_FEATURE_TO_DEPTH;
    } else if (context->pass == EGGS_PASS_OPAQUE && eggs_renderer_defers(context->renderer)) {
        features = EGGS_FEATURE_TO_GBUFFER | (features & EGGS_FEATURE_SNOW);
    }
    return eggs_shaders_get(context->renderer,
                            (EggsShaderKey){desc, EGGS_LIBRARY_SURFACE, features});
}

void eggs_pass_use_scene_depth(const EggsPassContext *context) {
    EGGS_CHECK(context->pass >= EGGS_PASS_DECAL && context->pass <= EGGS_PASS_TRANSPARENT,
               "the scene's depth can be read only from the decal to the transparent pass");
    EggsRenderer *renderer = context->renderer;
    EggsViewBuffers *buffers = &renderer->buffers[context->view_index];
    eggs_renderer_use_depth_copy(renderer, buffers);
}

void eggs_renderer_use_depth_copy(EggsRenderer *renderer, EggsViewBuffers *buffers) {
    EggsCanvas *copy = buffers->samples > 1 ? &buffers->depth : &buffers->depth_copy;
    eggs_buffers_need(renderer->gpu, buffers, copy, EGGS_GPU_DEPTH, 0);
    if (!renderer->depth_is_copied) {
        eggs_gpu_copy_depth(renderer->gpu, buffers->scene, copy->target);
        renderer->depth_is_copied = true;
    }
    eggs_gpu_bind_texture(renderer->gpu, EGGS_SLOT_SCENE_DEPTH, copy->texture);
}

EggsGpuShader *eggs_screen_shader(EggsRenderer *renderer, const EggsPassShaderDesc *desc,
                                  uint32_t features) {
    return eggs_shaders_get(renderer, (EggsShaderKey){desc, EGGS_LIBRARY_SCREEN, features});
}

void eggs_screen_draw(EggsRenderer *renderer, EggsGpuShader *shader, EggsGpuBlend blend) {
    eggs_gpu_draw(renderer->gpu,
                  &(EggsGpuDraw){.shader = shader, .state.blend = blend, .count = 3});
}
