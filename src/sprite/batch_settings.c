#include "core/check.h"
#include "sprite/batch.h"

/* Every change ends the open run; the next quad joins it again if nothing really differs. */
static EggsBatchSettings *change(EggsBatch *batch) {
    batch->open_run = NULL;
    return &batch->settings;
}

void eggs_batch_reset(EggsBatch *batch) {
    *change(batch) = (EggsBatchSettings){.opacity = 1};
    EggsCanvas canvas = eggs_canvas_defaults();
    eggs_batch_set_canvas(batch, &canvas);
}

void eggs_batch_save(EggsBatch *batch) {
    EGGS_CHECK(batch->saved_count < EGGS_BATCH_MAX_SAVES, "too many saves without a restore");
    batch->saved[batch->saved_count++] = batch->settings;
}

void eggs_batch_restore(EggsBatch *batch) {
    EGGS_CHECK(batch->saved_count > 0, "nothing was saved");
    *change(batch) = batch->saved[--batch->saved_count];
}

static int pixel_within(float position, int low, int high) {
    return (int)floorf(eggs_clamp(position, (float)low, (float)high) + 0.5f);
}

static EggsPixelBox narrow(EggsPixelBox box, EggsRect rect) {
    EggsPixelBox part;
    part.left = pixel_within(rect.x, box.left, box.right);
    part.top = pixel_within(rect.y, box.top, box.bottom);
    part.right = pixel_within(rect.x + rect.width, part.left, box.right);
    part.bottom = pixel_within(rect.y + rect.height, part.top, box.bottom);
    return part;
}

static void add_bars(EggsBatch *batch, EggsPixelBox area, EggsPixelBox canvas) {
    const EggsPixelBox bars[] = {{area.left, area.top, area.right, canvas.top},
                                 {area.left, canvas.bottom, area.right, area.bottom},
                                 {area.left, canvas.top, canvas.left, canvas.bottom},
                                 {canvas.right, canvas.top, area.right, canvas.bottom}};
    EggsBatchSettings kept = batch->settings;
    *change(batch) = (EggsBatchSettings){.clip = area, .layer = kept.layer};
    for (int index = 0; index < EGGS_COUNT(bars); index++) {
        EggsPixelBox bar = bars[index];
        if (bar.left < bar.right && bar.top < bar.bottom) {
            *eggs_batch_take(batch, EGGS_QUAD_SOLID, (EggsAsset){0}, 1) =
                (EggsQuad){.corner = {(float)bar.left, (float)bar.top},
                           .across = {(float)(bar.right - bar.left), 0},
                           .down = {0, (float)(bar.bottom - bar.top)},
                           .color = {0, 0, 0, UINT8_MAX}};
        }
    }
    *change(batch) = kept;
}

void eggs_batch_set_canvas(EggsBatch *batch, const EggsCanvas *canvas) {
    EggsVec2 window = {(float)batch->width, (float)batch->height};
    EggsBatchSettings *settings = change(batch);
    settings->canvas = eggs_canvas_place(canvas, window);

    EggsCanvas filling = *canvas;
    filling.fit = EGGS_FIT_STRETCH;
    EggsPixelBox whole = {0, 0, batch->width, batch->height};
    EggsPixelBox area = narrow(whole, eggs_canvas_place(&filling, window).pixels);
    settings->clip = narrow(area, settings->canvas.pixels);
    add_bars(batch, area, settings->clip);
    eggs_batch_set_camera(batch, NULL);
}

EggsRect eggs_batch_bounds(const EggsBatch *batch) {
    return batch->settings.canvas.bounds;
}

bool eggs_batch_project(const EggsBatch *batch, const EggsView *view, EggsVec3 point,
                        EggsVec2 *place) {
    EggsVec2 screen = {(float)batch->width, (float)batch->height};
    EggsVec2 pixel;
    if (!eggs_view_to_screen(view, screen, point, &pixel)) {
        return false;
    }
    *place = eggs_canvas_from_pixel(batch->settings.canvas, pixel);
    return true;
}

static EggsPixelGrid canvas_grid(const EggsCanvasPlace *place) {
    return (EggsPixelGrid){place->origin, {place->scale.x, 0}, {0, place->scale.y}};
}

void eggs_batch_set_camera(EggsBatch *batch, const EggsCamera2 *camera) {
    EggsPixelGrid canvas = canvas_grid(&batch->settings.canvas);
    batch->settings.to_pixels = canvas;
    if (camera) {
        EGGS_CHECK_DEFAULTS(camera);
        EggsPixelGrid world =
            eggs_pixel_grid_place(camera->offset, camera->target,
                                  eggs_vec2(camera->zoom, camera->zoom), -camera->rotation);
        batch->settings.to_pixels = (EggsPixelGrid){eggs_grid_point(&canvas, world.corner),
                                                    eggs_grid_step(&canvas, world.across),
                                                    eggs_grid_step(&canvas, world.down)};
    }
}

void eggs_batch_clip(EggsBatch *batch, EggsRect rect) {
    EggsBatchSettings *settings = change(batch);
    EggsTurnedBox box = eggs_pixel_grid_box(canvas_grid(&settings->canvas), rect);
    EggsRect pixels = {box.corner.x, box.corner.y, box.across.x, box.down.y};
    settings->clip = narrow(settings->clip, pixels);
}

void eggs_batch_set_layer(EggsBatch *batch, int layer) {
    change(batch)->layer = layer;
}

void eggs_batch_set_blend(EggsBatch *batch, EggsBatchBlend blend) {
    EGGS_CHECK((unsigned)blend <= EGGS_BATCH_REPLACE, "there is no such blend");
    change(batch)->blend = blend;
}

void eggs_batch_set_filter(EggsBatch *batch, EggsBatchFilter filter) {
    EGGS_CHECK((unsigned)filter <= EGGS_BATCH_NEAREST, "there is no such filter");
    change(batch)->filter = filter;
}

void eggs_batch_set_opacity(EggsBatch *batch, float opacity) {
    batch->settings.opacity = opacity;
}
