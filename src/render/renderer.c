#include "render/state.h"

#include "core/check.h"

enum { FRAMES_BETWEEN_SWEEPS = 64, MOST_ANISOTROPY = 16 };

/* These come and go in play. Once seen they stay, so that shaders are not compiled again. */
static const uint32_t LASTING_FEATURES = EGGS_FEATURE_LAMPS | EGGS_FEATURE_SPOTS |
                                         EGGS_FEATURE_BLOCKERS | EGGS_FEATURE_SOFT_BLOCKERS |
                                         EGGS_FEATURE_LAMP_SHADOWS;

EggsRendererDesc eggs_renderer_defaults(void) {
    return (EggsRendererDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                              .settings = eggs_render_settings_defaults(EGGS_QUALITY_MEDIUM)};
}

/* Compiles the libraries that every lit shader uses. */
static bool try_shaders(EggsRenderer *renderer, EggsError *error) {
    static const EggsPassShaderDesc probe = {.source = {"probe", "#ifdef FRAGMENT\n"
                                                                 "void main() {}\n"
                                                                 "#endif"},
                                             .lit = true};
    EggsGpuShader *shader =
        eggs_shaders_compile(renderer, (EggsShaderKey){&probe, EGGS_LIBRARY_SCREEN}, NULL, error);
    eggs_gpu_shader_destroy(renderer->gpu, shader);
    return shader != NULL;
}

EggsRenderer *eggs_renderer_create(const EggsRendererDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->gpu && desc->content, "a renderer needs a gpu and content");
    EggsRenderer *renderer = EGGS_NEW(EggsRenderer, 1);
    renderer->gpu = desc->gpu;
    renderer->content = desc->content;
    renderer->log = desc->log;
    renderer->profiler = desc->profiler;
    renderer->view_block =
        eggs_gpu_buffer_create(desc->gpu, EGGS_GPU_UNIFORMS, NULL, sizeof(EggsViewBlock));
    renderer->lights.block_buffer =
        eggs_gpu_buffer_create(desc->gpu, EGGS_GPU_UNIFORMS, NULL, sizeof(EggsLightingBlock));
    eggs_renderer_configure(renderer, &desc->settings);
    if (!try_shaders(renderer, error)) {
        eggs_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void sweep(EggsRenderer *renderer, bool everything) {
    eggs_shaders_sweep(renderer, everything);
    eggs_images_sweep(renderer, everything);
    eggs_models_sweep(renderer, everything);
}

void eggs_renderer_destroy(EggsRenderer *renderer) {
    if (!renderer) {
        return;
    }
    EggsGpu *gpu = renderer->gpu;
    eggs_extensions_detach(renderer);
    sweep(renderer, true);
    for (int pass = 0; pass < EGGS_PASS_COUNT; pass++) {
        EGGS_ARRAY_FREE(&renderer->hooks[pass]);
    }
    for (int view = 0; view < EGGS_MAX_VIEWS; view++) {
        eggs_buffers_free(gpu, &renderer->buffers[view]);
    }
    eggs_plan_free(gpu, &renderer->plan);
    eggs_lights_free(gpu, &renderer->lights);
    eggs_shadow_maps_free(gpu, &renderer->shadow_maps);
    eggs_gpu_buffer_destroy(gpu, renderer->view_block);
    eggs_free(renderer);
}

static int held(int value, int low, int high) {
    if (value > high) {
        return high;
    }
    return value < low ? low : value;
}

void eggs_renderer_configure(EggsRenderer *renderer, const EggsRenderSettings *settings) {
    EGGS_CHECK_DEFAULTS(settings);
    EggsRenderSettings kept = *settings;
    kept.scale = eggs_clamp(kept.scale, 0.25f, 2);
    kept.samples = held(kept.samples, 1, eggs_gpu_info(renderer->gpu)->max_samples);
    kept.anisotropy = held(kept.anisotropy, 0, MOST_ANISOTROPY);
    kept.shadow_maps = held(kept.shadow_maps, 0, EGGS_MAX_SHADOW_MAPS);
    if (kept.shadow_maps != renderer->settings.shadow_maps ||
        kept.soft_blockers != renderer->settings.soft_blockers) {
        renderer->features = 0;
        eggs_shadow_maps_free(renderer->gpu, &renderer->shadow_maps);
    }
    renderer->settings = kept;
}

const EggsRenderSettings *eggs_renderer_settings(const EggsRenderer *renderer) {
    return &renderer->settings;
}

EggsRenderStats eggs_renderer_stats(const EggsRenderer *renderer) {
    return renderer->stats;
}

bool eggs_renderer_defers(const EggsRenderer *renderer) {
    EggsDebugView debug = renderer->settings.debug_view;
    return renderer->settings.path != EGGS_RENDER_FORWARD ||
           (debug >= EGGS_DEBUG_COLOR && debug <= EGGS_DEBUG_GLOW);
}

void eggs_renderer_use_lens(EggsRenderer *renderer, const EggsLens *lens) {
    EggsViewBlock block = eggs_lens_block(lens, renderer->list);
    eggs_gpu_buffer_write(renderer->gpu, renderer->view_block, &block, sizeof block);
    eggs_gpu_bind_block(renderer->gpu, EGGS_BLOCK_VIEW, renderer->view_block);
}

static float scale_for(const EggsRenderer *renderer, EggsVec2 screen) {
    const EggsRenderSettings *settings = &renderer->settings;
    float scale = settings->scale;
    bool software = eggs_gpu_info(renderer->gpu)->software && settings->max_software_pixels > 0;
    int max_pixels = software ? settings->max_software_pixels : settings->max_pixels;
    if (max_pixels > 0) {
        scale *= eggs_min(sqrtf((float)max_pixels / (screen.x * screen.y)), 1);
    }
    float largest = (float)eggs_gpu_info(renderer->gpu)->max_texture_size;
    return eggs_min(scale, largest / eggs_max(screen.x, screen.y));
}

/* Returns how many views show anything. */
static int make_lenses(EggsRenderer *renderer, EggsVec2 screen) {
    float scale = scale_for(renderer, screen);
    int showing = 0;
    for (int i = 0; i < renderer->list->view_count; i++) {
        const EggsListView *view = &renderer->list->views[i];
        EggsRect pixels = eggs_view_pixels(&view->view, screen);
        bool has_area = pixels.width >= 1 && pixels.height >= 1;
        EggsLens *lens = &renderer->lenses[i];
        *lens = eggs_lens_make(&view->view, screen,
                               has_area ? (int)eggs_max(roundf(pixels.width * scale), 1) : 0,
                               has_area ? (int)eggs_max(roundf(pixels.height * scale), 1) : 0);
        lens->focus_count = view->focus_count;
        memcpy(lens->focuses, view->focuses, sizeof lens->focuses);
        renderer->viewports[i] =
            (EggsGpuRect){(int)pixels.x, (int)(screen.y - pixels.y - pixels.height),
                          (int)pixels.width, (int)pixels.height};
        showing += lens->width > 0;
    }
    return showing;
}

/* All that is done once, however many views there are. */
static void prepare(EggsRenderer *renderer) {
    eggs_profiler_begin(renderer->profiler, "cull");
    renderer->features &= LASTING_FEATURES;
    renderer->features |= renderer->list->environment.fog_density > 0 ? EGGS_FEATURE_FOG : 0;
    renderer->features |= renderer->list->snow.possible ? EGGS_FEATURE_SNOW : 0;
    eggs_plan_group(renderer);
    for (int view = 0; view < renderer->list->view_count; view++) {
        if (renderer->lenses[view].width) {
            eggs_plan_cull(renderer, &renderer->lenses[view]);
        }
    }
    eggs_lights_choose(renderer);
    eggs_shadow_maps_plan(renderer);

    eggs_renderer_next_zone(renderer, "poses");
    eggs_gpu_bind_block(renderer->gpu, EGGS_BLOCK_VIEW, renderer->view_block);
    eggs_gpu_bind_block(renderer->gpu, EGGS_BLOCK_LIGHTING, renderer->lights.block_buffer);
    eggs_plan_pose(renderer);

    eggs_renderer_next_zone(renderer, "lamp shadows");
    eggs_shadow_maps_draw_lamps(renderer);
    eggs_gpu_flush(renderer->gpu);

    eggs_renderer_next_zone(renderer, "lamps and blockers");
    eggs_lights_upload(renderer);
    eggs_profiler_end(renderer->profiler);
}

static bool first_view_fills(const EggsRenderer *renderer, int width, int height) {
    return renderer->list->view_count > 0 && renderer->lenses[0].width > 0 &&
           renderer->viewports[0].width == width && renderer->viewports[0].height == height;
}

static void draw_frame(EggsRenderer *renderer, int width, int height) {
    EggsGpu *gpu = renderer->gpu;
    eggs_hooks_run(renderer, EGGS_PASS_FRAME, -1, NULL);
    if (make_lenses(renderer, eggs_vec2((float)width, (float)height)) > 0) {
        prepare(renderer);
    }
    if (!first_view_fills(renderer, width, height)) {
        EggsColor background = renderer->list->environment.background;
        eggs_gpu_use_target(gpu, NULL);
        eggs_gpu_clear_color(gpu, (EggsVec4){background.r, background.g, background.b, 1});
    }
    eggs_profiler_begin(renderer->profiler, "views");
    for (int view = 0; view < renderer->list->view_count; view++) {
        if (renderer->lenses[view].width) {
            eggs_view_pass_draw(renderer, view);
        }
    }
    eggs_renderer_next_zone(renderer, "2D");
    eggs_gpu_use_target(gpu, NULL);
    eggs_hooks_run(renderer, EGGS_PASS_OVERLAY, -1, NULL);
    eggs_profiler_end(renderer->profiler);
}

void eggs_renderer_draw(EggsRenderer *renderer, const EggsDrawList *list) {
    EggsGpuCounts before = *eggs_gpu_counts(renderer->gpu);
    int width = 0;
    int height = 0;
    eggs_gpu_output_size(renderer->gpu, &width, &height);
    renderer->stats = (EggsRenderStats){0};
    if (++renderer->frame % FRAMES_BETWEEN_SWEEPS == 0) {
        sweep(renderer, false);
    }
    if (width > 0 && height > 0) {
        eggs_extensions_attach(renderer, list);
        renderer->list = list;
        draw_frame(renderer, width, height);
        renderer->list = NULL;
    }
    const EggsGpuCounts *after = eggs_gpu_counts(renderer->gpu);
    renderer->stats.draw_calls = (int)(after->draw_calls - before.draw_calls);
    renderer->stats.triangles = after->triangles - before.triangles;
}
