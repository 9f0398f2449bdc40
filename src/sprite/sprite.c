#include "eggs/sprite/sprite.h"

#include "core/check.h"
#include "sprite/batch.h"

EggsSprite eggs_sprite_defaults(void) {
    return (EggsSprite){.from_defaults = EGGS_FROM_DEFAULTS,
                        .origin = {0.5f, 0.5f},
                        .scale = {1, 1},
                        .tint = {1, 1, 1, 1}};
}

/* A flip is a negative scale about the mirrored origin. */
static inline EggsPixelGrid grid_of(const EggsSprite *sprite) {
    EggsVec2 origin = {sprite->flip_x ? 1 - sprite->origin.x : sprite->origin.x,
                       sprite->flip_y ? 1 - sprite->origin.y : sprite->origin.y};
    EggsPixelGrid grid = {sprite->position,
                          {sprite->flip_x ? -sprite->scale.x : sprite->scale.x, 0},
                          {0, sprite->flip_y ? -sprite->scale.y : sprite->scale.y}};
    if (sprite->rotation != 0) {
        EggsVec2 turn = {eggs_cos(sprite->rotation), eggs_sin(sprite->rotation)};
        grid.across = eggs_vec2_scale(turn, grid.across.x);
        grid.down = eggs_vec2_scale(eggs_vec2(-turn.y, turn.x), grid.down.y);
    }
    EggsRect source = sprite->picture.source;
    grid.corner =
        eggs_grid_point(&grid, eggs_vec2(-origin.x * source.width, -origin.y * source.height));
    return grid;
}

EggsPixelGrid eggs_sprite_grid(const EggsSprite *sprite) {
    EGGS_CHECK_DEFAULTS(sprite);
    return grid_of(sprite);
}

EggsTurnedBox eggs_sprite_box(const EggsSprite *sprite) {
    EggsRect source = sprite->picture.source;
    return eggs_pixel_grid_box(eggs_sprite_grid(sprite),
                               (EggsRect){0, 0, source.width, source.height});
}

static inline void make_quad(EggsQuad *quad, const EggsBatchSettings *settings,
                             const EggsSprite *sprite) {
    EggsRect source = sprite->picture.source;
    EggsPixelGrid grid = grid_of(sprite);
    EggsPixelGrid to_pixels = settings->to_pixels;
    quad->corner = eggs_grid_point(&to_pixels, grid.corner);
    quad->across = eggs_grid_step(&to_pixels, eggs_vec2_scale(grid.across, source.width));
    quad->down = eggs_grid_step(&to_pixels, eggs_vec2_scale(grid.down, source.height));
    quad->detail = (EggsVec4){source.x, source.y, source.width, source.height};
    eggs_quad_set_color(quad, sprite->tint, settings->opacity);
}

void eggs_batch_add_sprite(EggsBatch *batch, const EggsSprite *sprite) {
    EGGS_CHECK_DEFAULTS(sprite);
    make_quad(eggs_batch_take(batch, EGGS_QUAD_IMAGE, sprite->picture.image, 1), &batch->settings,
              sprite);
}

/* Copies that differ only in place share all of one quad but its corner. */
static void make_moved_quads(EggsQuad *restrict quads, const EggsBatchSettings *settings,
                             EggsSprite sprite, int count, const EggsVec2 *restrict positions) {
    EggsQuad shared;
    sprite.position = eggs_vec2(0, 0);
    make_quad(&shared, settings, &sprite);
    EggsPixelGrid to_corner = {shared.corner, settings->to_pixels.across, settings->to_pixels.down};
    for (int index = 0; index < count; index++) {
        quads[index] = shared;
        quads[index].corner = eggs_grid_point(&to_corner, positions[index]);
    }
}

void eggs_batch_add_sprites(EggsBatch *batch, const EggsSprite *sprite, int count,
                            const EggsVec2 *positions, const float *rotations, const float *scales,
                            const EggsColor *tints) {
    EGGS_CHECK_DEFAULTS(sprite);
    if (count <= 0) {
        return;
    }
    EggsQuad *quads = eggs_batch_take(batch, EGGS_QUAD_IMAGE, sprite->picture.image, count);
    if (rotations || scales) {
        EggsSprite copy = *sprite;
        for (int index = 0; index < count; index++) {
            copy.position = positions[index];
            copy.rotation = rotations ? rotations[index] : sprite->rotation;
            copy.scale = eggs_vec2_scale(sprite->scale, scales ? scales[index] : 1);
            make_quad(&quads[index], &batch->settings, &copy);
        }
    } else {
        make_moved_quads(quads, &batch->settings, *sprite, count, positions);
    }
    for (int index = 0; tints && index < count; index++) {
        eggs_quad_set_color(&quads[index], tints[index], batch->settings.opacity);
    }
}

void eggs_batch_cover_box(EggsBatch *batch, EggsPicture picture, EggsBox2 box, EggsColor tint) {
    EggsQuad *quad = eggs_batch_take(batch, EGGS_QUAD_IMAGE, picture.image, 1);
    eggs_quad_cover(quad, &batch->settings.to_pixels, box);
    EggsRect source = picture.source;
    quad->detail = (EggsVec4){source.x, source.y, source.width, source.height};
    eggs_quad_set_color(quad, tint, batch->settings.opacity);
}

void eggs_batch_add_picture(EggsBatch *batch, EggsPicture picture, EggsRect rect, EggsColor tint) {
    EggsBox2 box = {{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
    eggs_batch_cover_box(batch, picture, box, tint);
}
