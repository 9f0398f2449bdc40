#include "easel.h"

TEST(a_wrapping_grid_shows_the_right_cell_at_every_pixel) {
    Easel easel = easel_create(48, 36);
    EggsPicture sheet = easel_picture(&easel, 3, "rgbwrg");
    const int colors[] = {RED, GREEN, BLUE, WHITE, RED, GREEN};
    EggsPicture cells[6];
    for (int index = 0; index < 6; index++) {
        cells[index] = eggs_picture_cell(sheet, 3, 2, index);
    }
    EggsRandom random = eggs_random_seed(4, 0);
    for (int round = 0; round < 60; round++) {
        EggsBackground layer = eggs_background_defaults();
        layer.grid = cells;
        layer.columns = 3;
        layer.rows = 2;
        layer.wrap_x = round % 2;
        layer.wrap_y = round / 2 % 2;
        layer.position = eggs_vec2(3, -2);
        layer.scale = eggs_vec2(7.3f, 9.1f);
        layer.parallax = eggs_vec2(0.5f, 0.25f);
        EggsVec2 scroll;
        scroll.x = eggs_random_float(&random, -60, 60) * (layer.wrap_x ? 1000.0f : 1.0f);
        scroll.y = eggs_random_float(&random, -60, 60);
        easel_begin(&easel);
        eggs_batch_add_backgrounds(easel.batch, &layer, 1, scroll);
        easel_paint(&easel);
        for (int y = 0; y < 36; y++) {
            for (int x = 0; x < 48; x++) {
                double across = (x + 0.5 - 3 + scroll.x * 0.5) / layer.scale.x;
                double down = (y + 0.5 + 2 + scroll.y * 0.25) / layer.scale.y;
                bool on_edge =
                    fabs(across - nearbyint(across)) < 0.01 || fabs(down - nearbyint(down)) < 0.01;
                int column = layer.wrap_x ? ((int)floor(across) % 3 + 3) % 3 : (int)floor(across);
                int row = layer.wrap_y ? ((int)floor(down) % 2 + 2) % 2 : (int)floor(down);
                bool covered = column >= 0 && column < 3 && row >= 0 && row < 2;
                if (!on_edge) {
                    assert_int_equal(easel_pixel(&easel, x, y),
                                     covered ? colors[row * 3 + column] : BLACK);
                }
            }
        }
    }
    easel_destroy(&easel);
}

TEST(half_clear_tiles_neither_overlap_nor_leave_a_gap) {
    Easel easel = easel_create(97, 61);
    EggsBackground layer = eggs_background_defaults();
    layer.picture = easel_picture(&easel, 2, "bbbb");
    layer.wrap_x = layer.wrap_y = true;
    layer.tint.a = 0.4f;
    for (int round = 0; round < 40; round++) {
        eggs_batch_begin(easel.batch, easel.width, easel.height);
        layer.scale = eggs_vec2(31.7f + (float)round, 23.3f);
        eggs_batch_add_backgrounds(easel.batch, &layer, 1,
                                   eggs_vec2((float)round * 1.37f, (float)round / 3));
        easel_paint(&easel);
        for (int pixel = 0; pixel < 97 * 61; pixel++) {
            assert_int_equal(easel_pixel(&easel, pixel % 97, pixel / 97), 102);
        }
    }
    easel_destroy(&easel);
}

TEST(a_stretched_background_fills_a_window_of_any_shape) {
    Easel easel = easel_create(20, 60);
    eggs_batch_reset(easel.batch);
    EggsBackground layer = eggs_background_defaults();
    layer.picture = easel_picture(&easel, 2, "rgbw");
    layer.stretch = true;
    eggs_batch_add_backgrounds(easel.batch, &layer, 1, eggs_vec2(500, 500));
    easel_paint(&easel);
    assert_int_equal(easel_pixel(&easel, 0, 0), RED);
    assert_int_equal(easel_pixel(&easel, 19, 59), WHITE);
    easel_destroy(&easel);
}

TEST(scrolling_stops_at_the_edges_of_a_large_image) {
    EggsBackground layer = eggs_background_defaults();
    layer.picture.source = (EggsRect){0, 0, 1000, 500};
    layer.parallax.x = 0.5f;
    EggsRect view = {-10, 0, 320, 180};
    EggsVec2 far = eggs_background_clamp_scroll(&layer, view, eggs_vec2(9999, 9999));
    assert_near(far.x, (1000 - 310) * 2, 0);
    assert_near(far.y, 320, 0);
    assert_near(eggs_background_clamp_scroll(&layer, view, eggs_vec2(-50, 0)).x, 20, 0);
    layer.wrap_x = true;
    assert_near(eggs_background_clamp_scroll(&layer, view, eggs_vec2(-50, 0)).x, -50, 0);
}
