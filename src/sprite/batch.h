/* Inside a batch. Everything added becomes a quad in the window's pixels. Each layer keeps its own
 * quads, in runs that can be drawn in one call, so nothing is ever sorted. */
#ifndef EGGS_SPRITE_PRIVATE_BATCH_H
#define EGGS_SPRITE_PRIVATE_BATCH_H

#include "core/array.h"
#include "eggs/sprite/sprite.h"
#include "sprite/glyph_cache.h"
#include "sprite/text_layout.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* One instance, as the shaders read it. */
typedef struct EggsQuad {
    EggsVec2 corner, across, down;
    /* A rectangle of the image or of the glyph cache; a shape's radius, border, blur and shade. */
    EggsVec4 detail;
    uint8_t color[4]; /* not premultiplied */
} EggsQuad;

typedef enum EggsQuadKind {
    EGGS_QUAD_SOLID,
    EGGS_QUAD_SHAPE,
    EGGS_QUAD_GLYPH,
    EGGS_QUAD_IMAGE,
    EGGS_QUAD_KINDS
} EggsQuadKind;

typedef struct EggsPixelBox {
    int left, top, right, bottom;
} EggsPixelBox;

/* What a draw call needs. It has no padding, so that memcmp compares it. */
typedef struct EggsQuadLook {
    EggsQuadKind kind;
    EggsAsset image;
    EggsBatchBlend blend;
    EggsBatchFilter filter;
    EggsPixelBox clip;
} EggsQuadLook;

typedef struct EggsQuadRun {
    EggsQuadLook look;
    int count;
} EggsQuadRun;

typedef struct EggsBatchLayer {
    int sheet, number;
    EGGS_ARRAY(EggsQuad) quads;
    EGGS_ARRAY(EggsQuadRun) runs;
} EggsBatchLayer;

typedef struct EggsBatchSettings {
    EggsCanvasPlace canvas;
    EggsPixelGrid to_pixels; /* the camera and then the canvas */
    EggsPixelBox clip;
    int layer;
    EggsBatchBlend blend;
    EggsBatchFilter filter;
    float opacity;
} EggsBatchSettings;

struct EggsBatch {
    EggsContent *content;
    int width, height;
    int sheet;

    EggsBatchSettings settings;
    EggsBatchSettings saved[EGGS_BATCH_MAX_SAVES];
    int saved_count;

    /* In drawing order. Those past `count` are spare, and keep their memory. */
    EGGS_ARRAY(EggsBatchLayer) layers;

    /* Where the last quad went, until a setting changes; or NULL. */
    EggsBatchLayer *open_layer;
    EggsQuadRun *open_run;

    EggsFont *default_fonts[2]; /* plain and bold, made on first use */
    EggsTextLayout layout;
    EggsGlyphCache glyphs;
};

void eggs_batch_make_room(EggsBatch *batch, EggsQuadKind kind, EggsAsset image, int count);

/* Adds `count` quads for the caller to fill. */
static inline EggsQuad *eggs_batch_take(EggsBatch *batch, EggsQuadKind kind, EggsAsset image,
                                        int count) {
    const EggsQuadRun *run = batch->open_run;
    if (!run || run->look.kind != kind || !eggs_asset_equal(run->look.image, image) ||
        count > batch->open_layer->quads.capacity - batch->open_layer->quads.count) {
        eggs_batch_make_room(batch, kind, image, count);
    }
    EggsBatchLayer *layer = batch->open_layer;
    batch->open_run->count += count;
    layer->quads.count += count;
    return layer->quads.items + layer->quads.count - count;
}

static inline EggsVec2 eggs_grid_step(const EggsPixelGrid *grid, EggsVec2 step) {
    return eggs_vec2_add_scaled(eggs_vec2_scale(grid->across, step.x), grid->down, step.y);
}

static inline EggsVec2 eggs_grid_point(const EggsPixelGrid *grid, EggsVec2 point) {
    return eggs_vec2_add(grid->corner, eggs_grid_step(grid, point));
}

/* Pixels to a unit; the larger, where the canvas is stretched. */
static inline float eggs_grid_scale(const EggsPixelGrid *grid) {
    return eggs_max(eggs_vec2_length(grid->across), eggs_vec2_length(grid->down));
}

static inline void eggs_quad_set_color_portably(EggsQuad *quad, EggsColor color, float opacity) {
    const float channels[4] = {color.r * 255, color.g * 255, color.b * 255,
                               color.a * (255 * opacity)};
    for (int index = 0; index < 4; index++) {
        quad->color[index] = (uint8_t)lrintf(eggs_clamp(channels[index], 0, 255));
    }
}

static inline void eggs_quad_set_color(EggsQuad *quad, EggsColor color, float opacity) {
#ifdef __SSE2__
    __m128 channels = _mm_mul_ps(_mm_setr_ps(color.r, color.g, color.b, color.a),
                                 _mm_setr_ps(255, 255, 255, 255 * opacity));
    /* Packing saturates, and takes NaN for the least number. */
    __m128i whole = _mm_cvtps_epi32(_mm_min_ps(_mm_set1_ps(255), channels));
    whole = _mm_packs_epi32(whole, whole);
    int bytes = _mm_cvtsi128_si32(_mm_packus_epi16(whole, whole));
    memcpy(quad->color, &bytes, sizeof quad->color);
#else
    eggs_quad_set_color_portably(quad, color, opacity);
#endif
}

/* Places a quad on a rectangle. Upright ones are moved to sixteenths of a pixel, which add up
 * without rounding, so that neighbours meet exactly. */
void eggs_quad_cover(EggsQuad *quad, const EggsPixelGrid *to_pixels, EggsBox2 box);

/* eggs_batch_add_picture by edges, which neighbours can share to the last bit. */
void eggs_batch_cover_box(EggsBatch *batch, EggsPicture picture, EggsBox2 box, EggsColor tint);

/* Makes all that is added from now on cover all that came before, whatever their layers, and
 * resets the settings. The app does this between screens. */
void eggs_batch_next_sheet(EggsBatch *batch);

#endif
