#include "support/test.h"

#include "eggs/geometry/bit_mask.h"

#include <png.h>

typedef struct Picture {
    int width, height;
    uint8_t *rgba;
    EggsBitMask *mask;
} Picture;

static Picture blank_picture(int width, int height) {
    return (Picture){width, height, EGGS_ARENA_NEW(test_arena(), uint8_t, width * height * 4)};
}

static uint8_t *alpha(const Picture *picture, int x, int y) {
    return &picture->rgba[(y * picture->width + x) * 4 + 3];
}

static void make_mask(Picture *picture) {
    picture->mask = eggs_bit_mask_create(picture->rgba, picture->width, picture->height,
                                         (size_t)picture->width * 4, EGGS_ALPHA_THRESHOLD);
}

static Picture speckled_picture(EggsRandom *random) {
    int width = eggs_random_int(random, 1, 140);
    Picture picture = blank_picture(width, eggs_random_int(random, 1, 9));
    float density = eggs_random_float(random, 0, 0.3f);
    for (int index = 0; index < picture.width * picture.height; index++) {
        bool solid = eggs_random_chance(random, density);
        picture.rgba[index * 4 + 3] = (uint8_t)(solid ? 5 : 4);
    }
    make_mask(&picture);
    return picture;
}

static Picture corpus_picture(const char *name) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, test_corpus(name)));
    image.format = PNG_FORMAT_RGBA;
    Picture picture = blank_picture((int)image.width, (int)image.height);
    assert_true(png_image_finish_read(&image, NULL, picture.rgba, 0, NULL));
    make_mask(&picture);
    return picture;
}

/* Scales the picture to about `length` along its longer side, somewhere near the origin. */
static EggsPixelGrid random_grid(EggsRandom *random, const Picture *picture, float length) {
    float fit = length / eggs_max((float)picture->width, (float)picture->height);
    EggsVec2 position, scale;
    position.x = eggs_random_float(random, -length, length) * 0.45f;
    position.y = eggs_random_float(random, -length, length) * 0.45f;
    scale.x = eggs_random_float(random, 0.5f, 1.5f) * fit;
    scale.y = eggs_random_float(random, 0.5f, 1.5f) * fit;
    scale.x *= eggs_random_chance(random, 0.3f) ? -1.0f : 1.0f;
    float rotation = eggs_random_chance(random, 0.2f) ? 0 : eggs_random_float(random, -4, 4);
    EggsVec2 middle = {(float)picture->width / 2, (float)picture->height / 2};
    return eggs_pixel_grid_place(position, middle, scale, rotation);
}

/* A pixel's square, grown on every side by `margin` of a pixel. */
static EggsTurnedBox pixel_box(EggsPixelGrid grid, int x, int y, float margin) {
    float side = 1 + 2 * margin;
    return eggs_pixel_grid_box(grid, (EggsRect){(float)x - margin, (float)y - margin, side, side});
}

/* Whether the box meets any solid pixel. It skips only pixels outside the box's own bounds. */
static bool box_meets_pixels(EggsTurnedBox box, const Picture *picture, EggsPixelGrid grid,
                             float margin) {
    EggsVec2 from = eggs_vec2_sub(box.corner, grid.corner);
    float area = eggs_vec2_cross(grid.across, grid.down);
    int near_x = (int)(eggs_vec2_cross(from, grid.down) / area);
    int near_y = (int)(eggs_vec2_cross(grid.across, from) / area);
    float sides = eggs_vec2_length(box.across) + eggs_vec2_length(box.down);
    int reach =
        2 + (int)(sides / eggs_min(eggs_vec2_length(grid.across), eggs_vec2_length(grid.down)));
    for (int y = near_y > reach ? near_y - reach : 0; y <= near_y + reach && y < picture->height;
         y++) {
        for (int x = near_x > reach ? near_x - reach : 0; x <= near_x + reach && x < picture->width;
             x++) {
            if (*alpha(picture, x, y) > 4 &&
                eggs_turned_box_overlaps(box, pixel_box(grid, x, y, margin))) {
                return true;
            }
        }
    }
    return false;
}

static bool brute_force(const Picture *a, EggsPixelGrid a_grid, const Picture *b,
                        EggsPixelGrid b_grid, float margin) {
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            if (*alpha(a, x, y) > 4 &&
                box_meets_pixels(pixel_box(a_grid, x, y, margin), b, b_grid, margin)) {
                return true;
            }
        }
    }
    return false;
}

/* Brute force works in floats, so it is given a thousandth of a pixel either way. */
static bool check_against_brute_force(EggsRandom *random, const Picture *a, const Picture *b) {
    EggsPixelGrid a_grid = random_grid(random, a, 100);
    EggsPixelGrid b_grid = random_grid(random, b, 100);
    EggsVec2 point;
    bool hit = eggs_bit_mask_overlaps(a->mask, a_grid, b->mask, b_grid, &point);
    assert_int_equal(hit, brute_force(a, a_grid, b, b_grid, hit ? 0.001f : -0.001f));
    assert_int_equal(hit, eggs_bit_mask_overlaps(b->mask, b_grid, a->mask, a_grid, NULL));
    if (hit) {
        EggsTurnedBox dot = {{point.x - 0.01f, point.y - 0.01f}, {0.02f, 0}, {0, 0.02f}};
        assert_true(box_meets_pixels(dot, a, a_grid, 0));
        assert_true(box_meets_pixels(dot, b, b_grid, 0));
    }
    return hit;
}

TEST(speckled_masks_agree_with_brute_force) {
    EggsRandom random = eggs_random_seed(1, 0);
    int hits = 0;
    for (int round = 0; round < 1500; round++) {
        Picture a = speckled_picture(&random);
        Picture b = speckled_picture(&random);
        hits += check_against_brute_force(&random, &a, &b);
        eggs_bit_mask_destroy(a.mask);
        eggs_bit_mask_destroy(b.mask);
    }
    assert_in_range(hits, 200, 1300);
}

TEST(corpus_sprites_agree_with_brute_force) {
    const char *names[] = {"sprites/blob_shadow.png", "sprites/burst.png", "sprites/coin.png",
                           "sprites/crosshair.png",   "sprites/hit.png",   "sprites/particle.png"};
    Picture pictures[EGGS_COUNT(names)];
    for (int index = 0; index < EGGS_COUNT(names); index++) {
        pictures[index] = corpus_picture(names[index]);
    }
    EggsRandom random = eggs_random_seed(2, 0);
    int hits = 0;
    for (int round = 0; round < 144; round++) {
        hits += check_against_brute_force(&random, &pictures[round % 6], &pictures[round / 6 % 6]);
    }
    assert_in_range(hits, 20, 135);
    for (int index = 0; index < EGGS_COUNT(names); index++) {
        eggs_bit_mask_destroy(pictures[index].mask);
    }
}

TEST(the_tight_box_ignores_a_faint_fringe) {
    Picture picture = blank_picture(130, 20);
    *alpha(&picture, 0, 0) = 4;
    *alpha(&picture, 129, 19) = 4;
    *alpha(&picture, 70, 3) = 5;
    *alpha(&picture, 9, 11) = 255;
    make_mask(&picture);
    EggsRect box = eggs_bit_mask_tight_box(picture.mask);
    assert_memory_equal(&box, (&(EggsRect){9, 3, 62, 9}), sizeof box);
    assert_false(eggs_bit_mask_solid(picture.mask, -1, 3));
    eggs_bit_mask_destroy(picture.mask);
}

TEST(touching_is_not_overlapping) {
    Picture picture = blank_picture(64, 4);
    memset(picture.rgba, 255, (size_t)64 * 4 * 4);
    *alpha(&picture, 63, 0) = 0;
    make_mask(&picture);
    EggsPixelGrid here = {{0, 0}, {1, 0}, {0, 1}};
    EggsPixelGrid in_the_notch = {{63, -3}, {1, 0}, {0, 1}};
    EggsPixelGrid nudged = {{62.99f, -3}, {1, 0}, {0, 1}};
    assert_false(eggs_bit_mask_overlaps(picture.mask, here, picture.mask, in_the_notch, NULL));
    assert_true(eggs_bit_mask_overlaps(picture.mask, here, picture.mask, nudged, NULL));
    assert_true(eggs_bit_mask_contains(picture.mask, here, eggs_vec2(62.9f, 0.5f)));
    assert_false(eggs_bit_mask_contains(picture.mask, here, eggs_vec2(63.1f, 0.5f)));
    eggs_bit_mask_destroy(picture.mask);
}

TEST(grids_with_no_area_or_no_numbers_hit_nothing) {
    Picture picture = blank_picture(4, 4);
    memset(picture.rgba, 255, 64);
    make_mask(&picture);
    EggsPixelGrid here = {{0, 0}, {1, 0}, {0, 1}};
    const EggsPixelGrid bad[] = {{{1, 1}, {0, 0}, {0, 1}}, {{NAN, 1}, {1, 0}, {0, 1}}};
    for (int index = 0; index < EGGS_COUNT(bad); index++) {
        assert_false(eggs_bit_mask_overlaps(picture.mask, here, picture.mask, bad[index], NULL));
        assert_false(eggs_bit_mask_overlaps(picture.mask, bad[index], picture.mask, here, NULL));
        assert_false(eggs_bit_mask_contains(picture.mask, bad[index], eggs_vec2(1, 1)));
    }
    eggs_bit_mask_destroy(picture.mask);
}

TEST(a_box_follows_scale_and_rotation) {
    EggsPixelGrid grid =
        eggs_pixel_grid_place(eggs_vec2(100, 50), eggs_vec2(5, 1), eggs_vec2(2, 3), EGGS_PI / 2);
    EggsBox2 bounds = eggs_turned_box_bounds(eggs_pixel_grid_box(grid, (EggsRect){0, 0, 10, 2}));
    assert_near(bounds.min.x, 97, 1e-4);
    assert_near(bounds.max.x, 103, 1e-4);
    assert_near(bounds.min.y, 40, 1e-4);
    assert_near(bounds.max.y, 60, 1e-4);

    /* The diamond's bounds cover the square's corner, but the diamond does not. */
    EggsTurnedBox square = {{0, 0}, {2, 0}, {0, 2}};
    assert_false(eggs_turned_box_overlaps(square, (EggsTurnedBox){{1.6f, 2.6f}, {1, -1}, {1, 1}}));
    assert_true(eggs_turned_box_overlaps(square, (EggsTurnedBox){{1.4f, 2.4f}, {1, -1}, {1, 1}}));
}
