#include "sprite/batch.h"

#include "core/check.h"

EggsBatch *eggs_batch_create(EggsContent *content) {
    EggsBatch *batch = EGGS_NEW(EggsBatch, 1);
    batch->content = content;
    EggsVec2 size = eggs_canvas_defaults().size;
    eggs_batch_begin(batch, (int)size.x, (int)size.y);
    return batch;
}

void eggs_batch_destroy(EggsBatch *batch) {
    if (!batch) {
        return;
    }
    for (int index = 0; index < batch->layers.capacity; index++) {
        EGGS_ARRAY_FREE(&batch->layers.items[index].quads);
        EGGS_ARRAY_FREE(&batch->layers.items[index].runs);
    }
    EGGS_ARRAY_FREE(&batch->layers);
    for (int index = 0; index < EGGS_COUNT(batch->default_fonts); index++) {
        eggs_font_destroy(batch->default_fonts[index]);
    }
    eggs_text_layout_free(&batch->layout);
    eggs_glyph_cache_free(&batch->glyphs);
    eggs_free(batch);
}

void eggs_batch_begin(EggsBatch *batch, int width, int height) {
    batch->width = width > 1 ? width : 1;
    batch->height = height > 1 ? height : 1;
    batch->sheet = 0;
    batch->saved_count = 0;
    batch->layers.count = 0;
    eggs_glyph_cache_begin(&batch->glyphs);
    eggs_batch_reset(batch);
}

void eggs_batch_next_sheet(EggsBatch *batch) {
    batch->sheet++;
    eggs_batch_reset(batch);
}

int eggs_batch_count(const EggsBatch *batch) {
    int count = 0;
    for (int index = 0; index < batch->layers.count; index++) {
        count += batch->layers.items[index].quads.count;
    }
    return count;
}

/* The place of the first layer that is not below the current one. */
static int find_layer(const EggsBatch *batch) {
    int low = 0;
    int high = batch->layers.count;
    while (low < high) {
        int middle = (low + high) / 2;
        const EggsBatchLayer *layer = &batch->layers.items[middle];
        if (layer->sheet < batch->sheet || layer->number < batch->settings.layer) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static EggsBatchLayer *current_layer(EggsBatch *batch) {
    int place = find_layer(batch);
    if (place < batch->layers.count && batch->layers.items[place].number == batch->settings.layer) {
        return &batch->layers.items[place];
    }
    EGGS_ARRAY_RESERVE(&batch->layers, batch->layers.count + 1);
    EggsBatchLayer *layer = &batch->layers.items[place];
    EggsBatchLayer spare = batch->layers.items[batch->layers.count];
    memmove(layer + 1, layer, (size_t)(batch->layers.count++ - place) * sizeof *layer);
    *layer = spare;
    layer->sheet = batch->sheet;
    layer->number = batch->settings.layer;
    layer->quads.count = 0;
    layer->runs.count = 0;
    return layer;
}

void eggs_batch_make_room(EggsBatch *batch, EggsQuadKind kind, EggsAsset image, int count) {
    EggsBatchLayer *layer = current_layer(batch);
    EGGS_CHECK(count <= INT32_MAX / 2 - layer->quads.count, "too many sprites in one layer");
    const EggsBatchSettings *settings = &batch->settings;
    EggsQuadLook look = {kind, image, settings->blend, settings->filter, settings->clip};
    if (layer->runs.count == 0 ||
        memcmp(&layer->runs.items[layer->runs.count - 1].look, &look, sizeof look) != 0) {
        EGGS_ARRAY_PUSH(&layer->runs, {look, 0});
    }
    EGGS_ARRAY_RESERVE(&layer->quads, layer->quads.count + count);
    batch->open_layer = layer;
    batch->open_run = &layer->runs.items[layer->runs.count - 1];
}

static EggsVec2 snap(EggsVec2 point) {
    const float steps = 16;
    return eggs_vec2(floorf(point.x * steps + 0.5f) / steps,
                     floorf(point.y * steps + 0.5f) / steps);
}

void eggs_quad_cover(EggsQuad *quad, const EggsPixelGrid *to_pixels, EggsBox2 box) {
    quad->corner = eggs_grid_point(to_pixels, box.min);
    if (to_pixels->across.y == 0 && to_pixels->down.x == 0) {
        EggsVec2 opposite = snap(eggs_grid_point(to_pixels, box.max));
        quad->corner = snap(quad->corner);
        quad->across = eggs_vec2(opposite.x - quad->corner.x, 0);
        quad->down = eggs_vec2(0, opposite.y - quad->corner.y);
    } else {
        quad->across = eggs_vec2_scale(to_pixels->across, box.max.x - box.min.x);
        quad->down = eggs_vec2_scale(to_pixels->down, box.max.y - box.min.y);
    }
}
