#include "render/buffers.h"

static EggsGpuTexture *make_texture(EggsGpu *gpu, const EggsViewBuffers *buffers,
                                    EggsGpuFormat format, int samples) {
    return eggs_gpu_texture_create(gpu, &(EggsGpuTextureDesc){.width = buffers->width,
                                                              .height = buffers->height,
                                                              .format = format,
                                                              .samples = samples});
}

EggsCanvas *eggs_buffers_need(EggsGpu *gpu, const EggsViewBuffers *buffers, EggsCanvas *canvas,
                              EggsGpuFormat format, int halvings) {
    if (canvas->texture) {
        return canvas;
    }
    int round_up = (1 << halvings) - 1;
    bool is_depth = format == EGGS_GPU_DEPTH;
    canvas->texture = eggs_gpu_texture_create(
        gpu,
        &(EggsGpuTextureDesc){.width = (buffers->width + round_up) >> halvings,
                              .height = (buffers->height + round_up) >> halvings,
                              .format = format,
                              .sampling.filter = is_depth ? EGGS_GPU_NEAREST : EGGS_GPU_LINEAR});
    EggsGpuTargetDesc target = {0};
    *(is_depth ? &target.depth : &target.colors[0]) = canvas->texture;
    canvas->target = eggs_gpu_target_create(gpu, &target);
    return canvas;
}

void eggs_buffers_fit(EggsGpu *gpu, EggsViewBuffers *buffers, int width, int height, int samples,
                      EggsGpuFormat light_format) {
    if (buffers->width == width && buffers->height == height && buffers->samples == samples &&
        buffers->light_format == light_format) {
        return;
    }
    eggs_buffers_free(gpu, buffers);
    *buffers = (EggsViewBuffers){
        .width = width, .height = height, .samples = samples, .light_format = light_format};
    EggsGpuTargetDesc scene = {
        .colors = {eggs_buffers_need(gpu, buffers, &buffers->light, light_format, 0)->texture},
        .depth = eggs_buffers_need(gpu, buffers, &buffers->depth, EGGS_GPU_DEPTH, 0)->texture};
    if (samples > 1) {
        buffers->sampled_light = make_texture(gpu, buffers, light_format, samples);
        buffers->sampled_depth = make_texture(gpu, buffers, EGGS_GPU_DEPTH, samples);
        scene = (EggsGpuTargetDesc){{buffers->sampled_light}, buffers->sampled_depth};
    }
    buffers->scene = eggs_gpu_target_create(gpu, &scene);
}

void eggs_buffers_need_gbuffer(EggsGpu *gpu, EggsViewBuffers *buffers, EggsGbufferLayer last) {
    if (buffers->gbuffer_target && buffers->last_layer >= last) {
        return;
    }
    EggsGpuTargetDesc target = {.depth = buffers->depth.texture};
    for (int i = 0; i <= (int)last; i++) {
        if (!buffers->gbuffer[i]) {
            buffers->gbuffer[i] = make_texture(gpu, buffers, EGGS_GPU_RGBA8, 1);
        }
        target.colors[i] = buffers->gbuffer[i];
    }
    eggs_gpu_target_destroy(gpu, buffers->gbuffer_target);
    buffers->gbuffer_target = eggs_gpu_target_create(gpu, &target);
    buffers->last_layer = last;
}

static void free_canvases(EggsGpu *gpu, EggsCanvas *canvases, int count) {
    for (int i = 0; i < count; i++) {
        eggs_gpu_target_destroy(gpu, canvases[i].target);
        eggs_gpu_texture_destroy(gpu, canvases[i].texture);
    }
}

void eggs_buffers_free(EggsGpu *gpu, EggsViewBuffers *buffers) {
    eggs_gpu_target_destroy(gpu, buffers->scene);
    eggs_gpu_target_destroy(gpu, buffers->gbuffer_target);
    eggs_gpu_texture_destroy(gpu, buffers->sampled_light);
    eggs_gpu_texture_destroy(gpu, buffers->sampled_depth);
    for (int i = 0; i < EGGS_GBUFFER_LAYERS; i++) {
        eggs_gpu_texture_destroy(gpu, buffers->gbuffer[i]);
    }
    EggsCanvas singles[] = {buffers->light,       buffers->depth, buffers->depth_copy,
                            buffers->spare_light, buffers->flare, buffers->finished};
    free_canvases(gpu, singles, EGGS_COUNT(singles));
    free_canvases(gpu, buffers->occlusion, EGGS_COUNT(buffers->occlusion));
    free_canvases(gpu, buffers->bloom, EGGS_COUNT(buffers->bloom));
    *buffers = (EggsViewBuffers){0};
}
