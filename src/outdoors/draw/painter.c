#include "outdoors/draw/painter.h"

#include "outdoors/draw/state.h"

/* A node's buffers are freed when it has not been seen for between one and two of these. */
enum { FRAMES_BETWEEN_SWEEPS = 600 };

static void free_patches(EggsGpu *gpu, EggsGroundCache *cache, int64_t unseen_since) {
    for (int i = 0; i < cache->patch_count; i++) {
        EggsPatch *patch = &cache->patches[i];
        if ((patch->points || patch->tufts) && patch->seen_in < unseen_since) {
            eggs_patch_free(gpu, patch);
        }
    }
}

static void free_cache(EggsGpu *gpu, EggsGroundCache *cache) {
    free_patches(gpu, cache, INT64_MAX);
    eggs_free(cache->patches);
    eggs_layer_maps_free(gpu, &cache->maps);
    *cache = (EggsGroundCache){0};
}

static EggsDetail choose_detail(const EggsPassContext *context, const EggsGround *ground,
                                const EggsTerrain *terrain) {
    EggsDetail detail = {terrain, .eye_count = eggs_draw_list_view_count(context->list),
                         .max_pixels = context->settings->detail_pixels};
    for (int i = 0; i < detail.eye_count; i++) {
        const EggsView *view = eggs_draw_list_view(context->list, i);
        bool perspective = view->projection == EGGS_PROJECTION_PERSPECTIVE;
        float metres = perspective ? 2 * tanf(view->field_of_view / 2) : view->height;
        detail.eyes[i] =
            (EggsDetailEye){eggs_vec3_sub(view->position, ground->position), perspective,
                            (float)context->height * view->viewport.height / metres};
    }
    return detail;
}

static void prepare_ground(const EggsPassContext *context, EggsGroundCache *cache,
                           const EggsGround *ground) {
    const EggsContent *content = eggs_renderer_content(context->renderer);
    const EggsTerrain *terrain = eggs_terrain_get(content, ground->terrain);
    uint32_t revision = eggs_asset_revision(content, ground->terrain);
    if (!eggs_asset_equal(cache->asset, ground->terrain) || cache->revision != revision) {
        free_cache(context->gpu, cache);
        cache->asset = ground->terrain;
        cache->revision = revision;
        cache->patch_count = terrain ? terrain->node_count : 0;
        cache->patches = EGGS_NEW(EggsPatch, cache->patch_count);
    }
    cache->ground = ground;
    cache->detail = choose_detail(context, ground, terrain);
    eggs_layer_maps_refresh(context, &cache->maps, ground);
}

static void frame_pass(void *user, const EggsPassContext *context) {
    EggsOutdoorsPainter *painter = user;
    const EggsOutdoorsFrame *frame = eggs_outdoors_frame_find(context->list);
    int count = frame ? frame->grounds.count : 0;
    bool sweeps = ++painter->frame % FRAMES_BETWEEN_SWEEPS == 0;
    painter->weather = frame && frame->has_weather ? frame->weather : eggs_weather_defaults();
    while (painter->grounds.count < count) {
        EGGS_ARRAY_PUSH(&painter->grounds, (EggsGroundCache){0});
    }
    for (int i = 0; i < painter->grounds.count; i++) {
        EggsGroundCache *cache = &painter->grounds.items[i];
        cache->detail.terrain = NULL;
        if (i < count) {
            prepare_ground(context, cache, &frame->grounds.items[i]);
        }
        if (sweeps && i < count) {
            free_patches(context->gpu, cache, painter->frame - FRAMES_BETWEEN_SWEEPS);
        } else if (sweeps) {
            free_cache(context->gpu, cache);
        }
    }
}

static void solid_pass(void *user, const EggsPassContext *context) {
    EggsOutdoorsPainter *painter = user;
    for (int i = 0; i < painter->grounds.count; i++) {
        EggsGroundCache *cache = &painter->grounds.items[i];
        if (cache->detail.terrain &&
            (context->pass != EGGS_PASS_SHADOW || cache->ground->casts_shadows)) {
            eggs_ground_paint(painter, context, cache);
        }
    }
}

/* Grass is lit here on both paths: after decals, so that they lie under it, and after ambient
 * occlusion, which would turn it to noise. Water covers the grass that it drowns, but takes its
 * depth from before the grass, or each blade would have a shore. */
static void cover_pass(void *user, const EggsPassContext *context) {
    EggsOutdoorsPainter *painter = user;
    const EggsOutdoorsFrame *frame = eggs_outdoors_frame_find(context->list);
    int water_count = frame ? frame->waters.count : 0;
    for (int i = 0; i < water_count; i++) {
        if (eggs_water_shows(painter, context, &frame->waters.items[i])) {
            eggs_pass_use_scene_depth(context);
        }
    }
    for (int i = 0; i < painter->grounds.count; i++) {
        if (painter->grounds.items[i].detail.terrain) {
            eggs_grass_paint(painter, context, &painter->grounds.items[i]);
        }
    }
    for (int i = 0; i < water_count; i++) {
        eggs_water_paint(painter, context, &frame->waters.items[i]);
    }
}

static void transparent_pass(void *user, const EggsPassContext *context) {
    eggs_fall_paint(user, context);
}

void *eggs_outdoors_painter_create(EggsRenderer *renderer) {
    EggsOutdoorsPainter *painter = EGGS_NEW(EggsOutdoorsPainter, 1);
    eggs_renderer_add_hook(renderer, EGGS_PASS_FRAME, frame_pass, painter);
    eggs_renderer_add_hook(renderer, EGGS_PASS_SHADOW, solid_pass, painter);
    eggs_renderer_add_hook(renderer, EGGS_PASS_OPAQUE, solid_pass, painter);
    eggs_renderer_add_hook(renderer, EGGS_PASS_COVER, cover_pass, painter);
    eggs_renderer_add_hook(renderer, EGGS_PASS_TRANSPARENT, transparent_pass, painter);
    return painter;
}

void eggs_outdoors_painter_destroy(void *user, EggsRenderer *renderer) {
    EggsOutdoorsPainter *painter = user;
    EggsGpu *gpu = eggs_renderer_gpu(renderer);
    eggs_renderer_remove_hooks(renderer, painter);
    for (int i = 0; i < painter->grounds.count; i++) {
        free_cache(gpu, &painter->grounds.items[i]);
    }
    for (int kind = 0; kind < EGGS_SEAM_KINDS; kind++) {
        eggs_gpu_buffer_destroy(gpu, painter->seams[kind].buffer);
    }
    eggs_gpu_buffer_destroy(gpu, painter->blade_indices);
    eggs_gpu_texture_destroy(gpu, painter->ripples);
    EGGS_ARRAY_FREE(&painter->grounds);
    EGGS_ARRAY_FREE(&painter->tufts);
    eggs_free(painter);
}
