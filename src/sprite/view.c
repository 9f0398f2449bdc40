#include "eggs/sprite/view.h"

#include "core/check.h"
#include "sprite/batch.h"

EggsCanvas eggs_canvas_defaults(void) {
    return (EggsCanvas){EGGS_FROM_DEFAULTS, {1280, 720}, EGGS_FIT_EXPAND, {0, 0, 1, 1}};
}

/* Edges are rounded, and not sizes, so that the views of a split screen meet. */
static EggsRect area_pixels(EggsRect area, EggsVec2 window) {
    float left = roundf(area.x * window.x);
    float top = roundf(area.y * window.y);
    return (EggsRect){left, top, eggs_max(roundf((area.x + area.width) * window.x) - left, 1),
                      eggs_max(roundf((area.y + area.height) * window.y) - top, 1)};
}

EggsCanvasPlace eggs_canvas_place(const EggsCanvas *canvas, EggsVec2 window_pixels) {
    EGGS_CHECK_DEFAULTS(canvas);
    EggsRect area = area_pixels(canvas->area, window_pixels);
    EggsVec2 size = canvas->size;
    if (!(size.x > 0 && size.y > 0)) {
        return (EggsCanvasPlace){{area.x, area.y}, {1, 1}, area, {0, 0, area.width, area.height}};
    }
    EggsVec2 stretch = {area.width / size.x, area.height / size.y};
    if (canvas->fit == EGGS_FIT_STRETCH) {
        return (EggsCanvasPlace){{area.x, area.y}, stretch, area, {0, 0, size.x, size.y}};
    }
    float scale = eggs_min(stretch.x, stretch.y);
    if (canvas->fit == EGGS_FIT_WHOLE_PIXELS && scale > 1) {
        scale = floorf(scale);
    }
    EggsRect pixels = {0, 0, roundf(size.x * scale), roundf(size.y * scale)};
    pixels.x = area.x + floorf((area.width - pixels.width) / 2);
    pixels.y = area.y + floorf((area.height - pixels.height) / 2);
    EggsCanvasPlace place = {{pixels.x, pixels.y}, {scale, scale}, pixels, {0, 0, size.x, size.y}};
    if (canvas->fit == EGGS_FIT_EXPAND) {
        place.pixels = area;
        place.bounds = (EggsRect){(area.x - pixels.x) / scale, (area.y - pixels.y) / scale,
                                  area.width / scale, area.height / scale};
    }
    return place;
}

EggsVec2 eggs_canvas_from_pixel(EggsCanvasPlace place, EggsVec2 pixel) {
    return eggs_vec2((pixel.x - place.origin.x) / place.scale.x,
                     (pixel.y - place.origin.y) / place.scale.y);
}

EggsCamera2 eggs_camera2_defaults(void) {
    return (EggsCamera2){.from_defaults = EGGS_FROM_DEFAULTS, .zoom = 1};
}

/* Carries `point` along as `from` goes to `to`, turning and scaling about it. */
static EggsVec2 carry(EggsVec2 point, EggsVec2 from, EggsVec2 to, float scale, float rotation) {
    EggsPixelGrid grid =
        eggs_pixel_grid_place(to, eggs_vec2(0, 0), eggs_vec2(scale, scale), rotation);
    return eggs_grid_point(&grid, eggs_vec2_sub(point, from));
}

EggsVec2 eggs_camera2_to_canvas(const EggsCamera2 *camera, EggsVec2 world) {
    EGGS_CHECK_DEFAULTS(camera);
    return carry(world, camera->target, camera->offset, camera->zoom, -camera->rotation);
}

EggsVec2 eggs_camera2_to_world(const EggsCamera2 *camera, EggsVec2 canvas) {
    EGGS_CHECK_DEFAULTS(camera);
    return carry(canvas, camera->offset, camera->target, 1 / camera->zoom, camera->rotation);
}
