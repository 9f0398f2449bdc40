/* The renderer's own record, shared by the files of this folder alone. */
#ifndef EGGS_RENDER_STATE_H
#define EGGS_RENDER_STATE_H

#include "render/assets/images.h"
#include "render/buffers.h"
#include "render/extension.h"
#include "render/lights/shadow_maps.h"
#include "render/models/plan.h"
#include "render/shaders.h"

typedef struct EggsHook {
    EggsPassHook *function;
    void *user;
} EggsHook;

struct EggsRenderer {
    EggsGpu *gpu;
    EggsContent *content;
    EggsLog *log;
    EggsProfiler *profiler;
    EggsRenderSettings settings;
    EggsRenderStats stats;
    EGGS_ARRAY(EggsHook) hooks[EGGS_PASS_COUNT];
    EggsExtensions extensions;
    bool rehearses;

    EggsShaderCache shaders;
    EggsImageCache images;
    EggsModelCache models;
    EggsViewBuffers buffers[EGGS_MAX_VIEWS];
    EggsGpuBuffer *view_block;

    /* The frame that is being drawn. */
    int64_t frame;
    const EggsDrawList *list;
    uint32_t features;
    EggsLens lenses[EGGS_MAX_VIEWS];
    EggsGpuRect viewports[EGGS_MAX_VIEWS]; /* on the output */
    EggsPlan plan;
    EggsLights lights;
    EggsShadowMaps shadow_maps;
    bool depth_is_copied; /* in the view that is being drawn */
};

/* Leaves the profiler's zone and enters one beside it. */
static inline void eggs_renderer_next_zone(EggsRenderer *renderer, const char *name) {
    eggs_profiler_end(renderer->profiler);
    eggs_profiler_begin(renderer->profiler, name);
}

/* Fills the block View. */
void eggs_renderer_use_lens(EggsRenderer *renderer, const EggsLens *lens);

/* Binds the depth of solid things in a form that can be read while the scene is drawn into. */
void eggs_renderer_use_depth_copy(EggsRenderer *renderer, EggsViewBuffers *buffers);

bool eggs_renderer_defers(const EggsRenderer *renderer);

/* Draws one view, from its shadows to its place on the output. */
void eggs_view_pass_draw(EggsRenderer *renderer, int view);

/* `lens` is NULL, and `view` -1, where a pass has none. */
void eggs_hooks_run(EggsRenderer *renderer, EggsPass pass, int view, const EggsLens *lens);

/* Passes over every pixel of the viewport, built on screen.glsl. */
EggsGpuShader *eggs_screen_shader(EggsRenderer *renderer, const EggsPassShaderDesc *desc,
                                  uint32_t features);
void eggs_screen_draw(EggsRenderer *renderer, EggsGpuShader *shader, EggsGpuBlend blend);

#endif
