#include "eggs/sprite/shapes.h"

#include "core/check.h"
#include "sprite/batch.h"

void eggs_batch_add_rect(EggsBatch *batch, EggsRect rect, EggsColor color) {
    if (!(rect.width > 0 && rect.height > 0)) {
        return;
    }
    EggsQuad *quad = eggs_batch_take(batch, EGGS_QUAD_SOLID, (EggsAsset){0}, 1);
    EggsBox2 box = {{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
    eggs_quad_cover(quad, &batch->settings.to_pixels, box);
    quad->detail = (EggsVec4){0};
    eggs_quad_set_color(quad, color, batch->settings.opacity);
}

EggsRoundRect eggs_round_rect_defaults(void) {
    return (EggsRoundRect){.from_defaults = EGGS_FROM_DEFAULTS, .color = {1, 1, 1, 1}};
}

/* The shader widens the quad to make room for its smooth edge. */
static void add_shape(EggsBatch *batch, EggsTurnedBox box, const EggsRoundRect *shape) {
    const EggsPixelGrid *to_pixels = &batch->settings.to_pixels;
    float scale = eggs_grid_scale(to_pixels);
    EggsQuad *quad = eggs_batch_take(batch, EGGS_QUAD_SHAPE, (EggsAsset){0}, 1);
    quad->corner = eggs_grid_point(to_pixels, box.corner);
    quad->across = eggs_grid_step(to_pixels, box.across);
    quad->down = eggs_grid_step(to_pixels, box.down);
    quad->detail =
        (EggsVec4){shape->radius * scale, shape->border * scale, shape->blur * scale, shape->shade};
    eggs_quad_set_color(quad, shape->color, batch->settings.opacity);
}

void eggs_batch_add_round_rect(EggsBatch *batch, const EggsRoundRect *shape) {
    EGGS_CHECK_DEFAULTS(shape);
    EggsRect rect = shape->rect;
    if (rect.width > 0 && rect.height > 0) {
        add_shape(batch, (EggsTurnedBox){{rect.x, rect.y}, {rect.width, 0}, {0, rect.height}},
                  shape);
    }
}

void eggs_batch_add_circle(EggsBatch *batch, EggsVec2 center, float radius, float border,
                           EggsColor color) {
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = (EggsRect){center.x - radius, center.y - radius, 2 * radius, 2 * radius};
    shape.color = color;
    shape.radius = radius;
    shape.border = border;
    eggs_batch_add_round_rect(batch, &shape);
}

void eggs_batch_add_line(EggsBatch *batch, EggsVec2 from, EggsVec2 to, float width,
                         EggsColor color) {
    if (!(width > 0)) {
        return;
    }
    float length = eggs_vec2_distance(from, to);
    EggsVec2 along = length > 0 ? eggs_vec2_normalize(eggs_vec2_sub(to, from)) : eggs_vec2(1, 0);
    EggsPixelGrid grid = {from, along, {-along.y, along.x}};
    EggsRect rect = {-width / 2, -width / 2, length + width, width};
    EggsRoundRect shape = {.color = color, .radius = width / 2};
    add_shape(batch, eggs_pixel_grid_box(grid, rect), &shape);
}
