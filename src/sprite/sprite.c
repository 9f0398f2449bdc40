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
EggsPixelGrid eggs_sprite_grid(const EggsSprite *sprite) {
    EGGS_CHECK_DEFAULTS(sprite);
    EggsVec2 origin = {sprite->flip_x ? 1 - sprite->origin.x : sprite->origin.x,
                       sprite->flip_y ? 1 - sprite->origin.y : sprite->origin.y};
    origin.x *= sprite->picture.source.width;
    origin.y *= sprite->picture.source.height;
    EggsVec2 scale = {sprite->flip_x ? -sprite->scale.x : sprite->scale.x,
                      sprite->flip_y ? -sprite->scale.y : sprite->scale.y};
    return eggs_pixel_grid_place(sprite->position, origin, scale, sprite->rotation);
}

EggsTurnedBox eggs_sprite_box(const EggsSprite *sprite) {
    EggsRect source = sprite->picture.source;
    return eggs_pixel_grid_box(eggs_sprite_grid(sprite),
                               (EggsRect){0, 0, source.width, source.height});
}

/* A quad's two sides: x and y of the one across, and then of the one down. */
typedef float Floats __attribute__((vector_size(16)));

/* Scales the side across by x and the side down by y. The pair is loaded by itself, because callers
 * have usually just written it, and a wider load would wait for that store. */
static inline Floats by_side(const void *pair) {
    typedef double Pairs __attribute__((vector_size(16)));
    double bits;
    memcpy(&bits, pair, sizeof bits);
    Floats factors = (Floats)(Pairs){bits, 0};
    return __builtin_shufflevector(factors, factors, 0, 0, 1, 1);
}

/* Mirrors the quad within itself. */
static void flip(EggsVec2 *corner, EggsVec2 *side) {
    *corner = eggs_vec2_add(*corner, *side);
    *side = eggs_vec2_scale(*side, -1);
}

/* eggs_sprite_box in pixels. This runs for every sprite, so it works on both sides at once. */
__attribute__((always_inline)) static inline void
make_quad(EggsQuad *quad, const EggsBatchSettings *settings, const EggsSprite *sprite) {
    const EggsPixelGrid *grid = &settings->to_pixels;
    Floats axes = {grid->across.x, grid->across.y, grid->down.x, grid->down.y};
    Floats sides = axes;
    if (sprite->rotation != 0) {
        Floats quarter_turned = {axes[2], axes[3], -axes[0], -axes[1]};
        sides = axes * eggs_cos(sprite->rotation) + quarter_turned * eggs_sin(sprite->rotation);
    }
    sides *= by_side(&sprite->scale) * by_side(&sprite->picture.source.width);
    Floats steps = axes * by_side(&sprite->position) - sides * by_side(&sprite->origin);
    steps += __builtin_shufflevector(steps, steps, 2, 3, 2, 3);

    quad->corner = eggs_vec2_add(grid->corner, eggs_vec2(steps[0], steps[1]));
    memcpy((char *)quad + offsetof(EggsQuad, across), &sides, sizeof sides);
    memcpy(&quad->detail, &sprite->picture.source, sizeof quad->detail);
    eggs_quad_set_color(quad, sprite->tint, settings->opacity);
    if (sprite->flip_x) {
        flip(&quad->corner, &quad->across);
    }
    if (sprite->flip_y) {
        flip(&quad->corner, &quad->down);
    }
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
    const size_t rest = offsetof(EggsQuad, across);
    for (int index = 0; index < count; index++) {
        quads[index].corner = eggs_grid_point(&to_corner, positions[index]);
        memcpy((char *)&quads[index] + rest, (char *)&shared + rest, sizeof shared - rest);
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
