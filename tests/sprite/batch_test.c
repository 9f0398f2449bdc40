#include "easel.h"

#include "sprite/batch.h"

static const EggsColor PLAIN = {1, 1, 1, 1};

static EggsSprite sprite_at(EggsPicture picture, float x, float y, float scale) {
    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = picture;
    sprite.position = eggs_vec2(x, y);
    sprite.scale = eggs_vec2(scale, scale);
    return sprite;
}

static void assert_quarters(const Easel *easel, int x, int y, const int colors[4]) {
    for (int quarter = 0; quarter < 4; quarter++) {
        assert_int_equal(easel_pixel(easel, x - 2 + quarter % 2 * 4, y - 2 + quarter / 2 * 4),
                         colors[quarter]);
    }
}

TEST(sprites_turn_flip_and_take_a_tint) {
    Easel easel = easel_create(64, 16);
    eggs_batch_set_filter(easel.batch, EGGS_BATCH_NEAREST);
    EggsSprite sprites[5];
    for (int index = 0; index < 5; index++) {
        sprites[index] = sprite_at(easel_picture(&easel, 2, "rgbw"), 8 + 12 * (float)index, 8, 4);
    }
    sprites[1].rotation = EGGS_PI / 2;
    sprites[2].flip_x = true;
    sprites[3].flip_y = true;
    sprites[4].tint = eggs_color(0, 1, 1, 1);
    for (int index = 0; index < 5; index++) {
        eggs_batch_add_sprite(easel.batch, &sprites[index]);
    }
    easel_paint(&easel);
    assert_quarters(&easel, 8, 8, (int[]){RED, GREEN, BLUE, WHITE});
    assert_quarters(&easel, 20, 8, (int[]){BLUE, RED, WHITE, GREEN});
    assert_quarters(&easel, 32, 8, (int[]){GREEN, RED, WHITE, BLUE});
    assert_quarters(&easel, 44, 8, (int[]){BLUE, WHITE, RED, GREEN});
    assert_quarters(&easel, 56, 8, (int[]){BLACK, GREEN, BLUE, GREEN | BLUE});
    assert_rect(easel_ink(&easel), 4, 4, 56, 8, 0);
    easel_destroy(&easel);
}

TEST(what_is_drawn_is_what_collides) {
    Easel easel = easel_create(64, 64);
    EggsPicture sheet = easel_picture(&easel, 6, "rrrw..rrrww.rrr.wwrrrw.w");
    EggsPicture picture = eggs_picture_cell(sheet, 2, 1, 1);
    EggsBitMask *mask = eggs_picture_create_mask(easel.content, picture, EGGS_ALPHA_THRESHOLD);
    EggsRandom random = eggs_random_seed(3, 0);
    int solid = 0;
    for (int round = 0; round < 40; round++) {
        EggsSprite sprite = sprite_at(picture, 30.3f, 33.7f, eggs_random_float(&random, 3, 9));
        sprite.scale.y = eggs_random_float(&random, -9, 9);
        sprite.origin.x = eggs_random_float(&random, 0, 1);
        sprite.rotation = eggs_random_float(&random, -4, 4);
        sprite.flip_x = eggs_random_chance(&random, 0.5f);
        sprite.flip_y = eggs_random_chance(&random, 0.5f);
        EggsCamera2 camera = eggs_camera2_defaults();
        camera.target = eggs_vec2(28, 30);
        camera.offset = eggs_vec2(32, 32);
        camera.zoom = eggs_random_float(&random, 0.7f, 1.4f);
        camera.rotation = eggs_random_float(&random, -1, 1);
        easel_begin(&easel);
        eggs_batch_set_camera(easel.batch, &camera);
        eggs_batch_set_filter(easel.batch, EGGS_BATCH_NEAREST);
        eggs_batch_add_sprite(easel.batch, &sprite);
        easel_paint(&easel);
        int wrong = 0;
        for (int y = 0; y < 64; y++) {
            for (int x = 0; x < 64; x++) {
                EggsVec2 point =
                    eggs_camera2_to_world(&camera, eggs_vec2((float)x + 0.5f, (float)y + 0.5f));
                bool inside = eggs_bit_mask_contains(mask, eggs_sprite_grid(&sprite), point);
                wrong += easel_pixel(&easel, x, y) != (inside ? WHITE : BLACK);
                solid += inside;
            }
        }
        assert_in_range(wrong, 0, 3); /* centres that lie on an edge */
    }
    assert_true(solid > 4000);
    eggs_bit_mask_destroy(mask);
    easel_destroy(&easel);
}

TEST(smooth_sprites_take_nothing_from_neighbours_or_clear_pixels) {
    char letters[33 * 31 + 1] = {0};
    for (int index = 0; index < 33 * 31; index++) {
        int x = index % 33;
        int y = index / 33;
        bool within = x >= 5 && x < 26 && y >= 3 && y < 24;
        letters[index] = (char)(!within ? 'r' : (x + y) % 5 == 0 ? '.' : 'g');
    }
    Easel easel = easel_create(64, 64);
    EggsPicture picture = easel_picture(&easel, 33, letters);
    picture.source = (EggsRect){5, 3, 21, 21};
    const float scales[] = {0.3f, 0.5f, 0.8f, 1, 1.37f, 2.5f};
    for (int index = 0; index < EGGS_COUNT(scales); index++) {
        easel_begin(&easel);
        EggsSprite sprite = sprite_at(picture, 31.3f, 32.6f, scales[index]);
        sprite.rotation = (float)index;
        eggs_batch_add_sprite(easel.batch, &sprite);
        easel_paint(&easel);
        assert_true(easel_ink(&easel).width > 5);
        for (int pixel = 0; pixel < 64 * 64; pixel++) {
            assert_int_equal(easel_pixel(&easel, pixel % 64, pixel / 64) & (RED | BLUE), 0);
        }
    }
    easel_destroy(&easel);
}

TEST(layers_and_sheets_give_the_order_and_cost_no_draw_calls) {
    Easel easel = easel_create(4, 1);
    const int layers[] = {5, -3, 5, 0};
    const EggsColor colors[] = {{1, 0, 0, 1}, {1, 1, 1, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};
    const float widths[] = {2, 4, 1, 3};
    for (int index = 0; index < 4; index++) {
        eggs_batch_set_layer(easel.batch, layers[index]);
        eggs_batch_add_rect(easel.batch, (EggsRect){0, 0, widths[index], 1}, colors[index]);
    }
    easel_paint(&easel);
    const int expected[] = {GREEN, RED, BLUE, WHITE};
    for (int x = 0; x < 4; x++) {
        assert_int_equal(easel_pixel(&easel, x, 0), expected[x]);
    }
    assert_int_equal(eggs_gpu_counts(easel.gpu)->draw_calls, 1);

    eggs_batch_next_sheet(easel.batch);
    eggs_batch_set_layer(easel.batch, -100);
    eggs_batch_add_rect(easel.batch, eggs_batch_bounds(easel.batch), colors[3]);
    easel_paint(&easel);
    assert_int_equal(easel_pixel(&easel, 0, 0), BLUE);
    assert_int_equal(eggs_batch_count(easel.batch), 5);
    easel_destroy(&easel);
}

TEST(blends_follow_their_formulas) {
    Easel easel = easel_create(4, 1);
    eggs_batch_add_rect(easel.batch, (EggsRect){0, 0, 4, 1}, eggs_color(0, 0, 0.4f, 1));
    eggs_batch_set_opacity(easel.batch, 0.5f);
    const double expected[] = {0.4 + 0.2, 0.4 + 0.4, 0.4 * 0.4 + 0.2, 0.4};
    for (int blend = 0; blend < 4; blend++) {
        eggs_batch_set_blend(easel.batch, (EggsBatchBlend)blend);
        eggs_batch_add_rect(easel.batch, (EggsRect){(float)blend, 0, 1, 1},
                            eggs_color(0, 0, 0.8f, 1));
    }
    easel_paint(&easel);
    for (int blend = 0; blend < 4; blend++) {
        assert_near(easel_pixel(&easel, blend, 0), expected[blend] * 255, 1.5);
    }
    easel_destroy(&easel);
}

TEST(clips_narrow_and_are_restored) {
    Easel easel = easel_create(40, 30);
    eggs_batch_clip(easel.batch, (EggsRect){5, 2, 20, 20});
    eggs_batch_save(easel.batch);
    eggs_batch_clip(easel.batch, (EggsRect){10, -5, 100, 12});
    eggs_batch_add_rect(easel.batch, (EggsRect){0, 0, 40, 30}, PLAIN);
    easel_paint(&easel);
    assert_rect(easel_ink(&easel), 10, 2, 15, 5, 0);
    eggs_batch_restore(easel.batch);
    eggs_batch_add_rect(easel.batch, (EggsRect){0, 0, 40, 30}, PLAIN);
    easel_paint(&easel);
    assert_rect(easel_ink(&easel), 5, 2, 20, 20, 0);
    easel_destroy(&easel);
}

TEST(many_at_once_draw_as_one_at_a_time_does) {
    Easel easel = easel_create(48, 48);
    EggsSprite sprite = sprite_at(easel_picture(&easel, 2, "rg.w"), 0, 0, 3);
    sprite.origin = eggs_vec2(0.25f, 1);
    sprite.flip_x = true;
    const EggsVec2 positions[] = {{8, 8}, {30, 12}, {20, 36}};
    const float rotations[] = {0, 1, -2};
    const float scales[] = {1, 2, 0.5f};
    const EggsColor tints[] = {{1, 1, 1, 1}, {1, 0, 1, 0.5f}, {0.5f, 1, 1, 1}};
    for (int given = 0; given < 8; given++) {
        easel_begin(&easel);
        eggs_batch_add_sprites(easel.batch, &sprite, 3, positions, given & 1 ? rotations : NULL,
                               given & 2 ? scales : NULL, given & 4 ? tints : NULL);
        easel_paint(&easel);
        uint8_t together[48 * 48 * 4];
        memcpy(together, easel.pixels, sizeof together);
        easel_begin(&easel);
        for (int index = 0; index < 3; index++) {
            EggsSprite one = sprite;
            one.position = positions[index];
            one.rotation = given & 1 ? rotations[index] : 0;
            one.scale = eggs_vec2_scale(one.scale, given & 2 ? scales[index] : 1);
            one.tint = given & 4 ? tints[index] : PLAIN;
            eggs_batch_add_sprite(easel.batch, &one);
        }
        easel_paint(&easel);
        assert_true(easel_ink(&easel).width > 20);
        assert_memory_equal(together, easel.pixels, sizeof together);
    }
    easel_destroy(&easel);
}

TEST(a_changed_image_shows_and_a_released_one_does_not) {
    Easel easel = easel_create(2, 2);
    EggsPicture picture = easel_picture(&easel, 1, "r");
    eggs_batch_add_picture(easel.batch, picture, (EggsRect){0, 0, 2, 2}, PLAIN);
    easel_paint(&easel);
    assert_int_equal(easel_pixel(&easel, 1, 1), RED);
    assert_true(eggs_image_update(easel.content, picture.image, easel_image(1, "g"), NULL));
    easel_paint(&easel);
    assert_int_equal(easel_pixel(&easel, 1, 1), GREEN);
    eggs_asset_release(easel.content, picture.image);
    easel_picture(&easel, 1, "b");
    easel_paint(&easel);
    assert_int_equal(easel_pixel(&easel, 1, 1), BLACK);
    easel_destroy(&easel);
}

static double blue_area(Easel *easel) {
    easel_paint(easel);
    double area = 0;
    for (int pixel = 0; pixel < easel->width * easel->height; pixel++) {
        area += (easel_pixel(easel, pixel % easel->width, pixel / easel->width) & BLUE) / 255.0;
    }
    easel_begin(easel);
    return area;
}

TEST(shapes_cover_their_true_area) {
    Easel easel = easel_create(64, 64);
    eggs_batch_add_circle(easel.batch, eggs_vec2(30.3f, 31), 20, 0, PLAIN);
    assert_near(blue_area(&easel), EGGS_PI * 400, 2);
    eggs_batch_add_circle(easel.batch, eggs_vec2(30.3f, 31), 20, 5, PLAIN);
    assert_near(blue_area(&easel), EGGS_PI * (400 - 225), 2);
    eggs_batch_add_line(easel.batch, eggs_vec2(10, 10), eggs_vec2(40, 50), 4, PLAIN);
    assert_near(blue_area(&easel), 50 * 4 + EGGS_PI * 4, 2);
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = (EggsRect){10.5f, 12, 40, 30};
    shape.radius = 8;
    eggs_batch_add_round_rect(easel.batch, &shape);
    assert_near(blue_area(&easel), 1200 - (4 - EGGS_PI) * 64, 2);
    easel_destroy(&easel);
}

TEST(canvases_fit_the_window) {
    EggsCanvas canvas = eggs_canvas_defaults();
    canvas.size = eggs_vec2(320, 180);
    EggsVec2 window = {800, 600};
    assert_rect(eggs_canvas_place(&canvas, window).bounds, 0, -30, 320, 240, 1e-4);
    canvas.fit = EGGS_FIT_LETTERBOX;
    assert_rect(eggs_canvas_place(&canvas, window).pixels, 0, 75, 800, 450, 0);
    canvas.fit = EGGS_FIT_WHOLE_PIXELS;
    assert_rect(eggs_canvas_place(&canvas, window).pixels, 80, 120, 640, 360, 0);
    EggsVec2 point =
        eggs_canvas_from_pixel(eggs_canvas_place(&canvas, window), eggs_vec2(100, 110));
    assert_near(point.x, 10, 0);
    assert_near(point.y, -5, 0);
    canvas.fit = EGGS_FIT_STRETCH;
    canvas.area = (EggsRect){0.5f, 0, 0.5f, 0.5f};
    assert_rect(eggs_canvas_place(&canvas, window).pixels, 400, 0, 400, 300, 0);
}

TEST(a_letterbox_has_black_bars_that_nothing_crosses) {
    Easel easel = easel_create(50, 20);
    eggs_batch_add_rect(easel.batch, eggs_batch_bounds(easel.batch), PLAIN);
    EggsCanvas canvas = eggs_canvas_defaults();
    canvas.size = eggs_vec2(100, 100);
    canvas.fit = EGGS_FIT_LETTERBOX;
    eggs_batch_set_canvas(easel.batch, &canvas);
    eggs_batch_add_rect(easel.batch, (EggsRect){-999, -999, 1049, 9999}, eggs_color(1, 0, 0, 1));
    easel_paint(&easel);
    assert_rect(easel_ink(&easel), 15, 0, 20, 20, 0);
    assert_int_equal(easel_pixel(&easel, 24, 5), RED);
    assert_int_equal(easel_pixel(&easel, 25, 5), WHITE);
    easel_destroy(&easel);
}

TEST(numbers_that_are_not_finite_draw_nothing_and_break_nothing) {
    Easel easel = easel_create(8, 8);
    const float bad[] = {NAN, INFINITY, -1e38f};
    for (int index = 0; index < EGGS_COUNT(bad); index++) {
        float value = bad[index];
        EggsSprite sprite = sprite_at(easel_picture(&easel, 1, "w"), value, 0, 1);
        sprite.rotation = value;
        sprite.tint.r = value;
        eggs_batch_add_sprite(easel.batch, &sprite);
        EggsTextStyle style = eggs_text_style_defaults();
        style.size = style.outline = style.wrap_width = value;
        eggs_batch_add_text(easel.batch, "a b", eggs_vec2(value, 0), &style);
        eggs_batch_save(easel.batch);
        eggs_batch_clip(easel.batch, (EggsRect){value, value, value, value});
        eggs_batch_restore(easel.batch);
    }
    eggs_batch_add_rect(easel.batch, (EggsRect){1, 1, 2, 2}, PLAIN);
    easel_paint(&easel);
    assert_rect(easel_ink(&easel), 1, 1, 2, 2, 0);
    easel_destroy(&easel);
}

TEST(colours_are_packed_alike_with_and_without_vector_instructions) {
    EggsRandom random = eggs_random_seed(8, 0);
    const float odd[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, 0.5f};
    for (int round = 0; round < 5000; round++) {
        float value = eggs_random_float(&random, -0.2f, 1.2f);
        EggsColor color = {value, odd[round % EGGS_COUNT(odd)], 1 - value, value};
        EggsQuad quick, portable;
        eggs_quad_set_color(&quick, color, 0.7f);
        eggs_quad_set_color_portably(&portable, color, 0.7f);
        assert_memory_equal(quick.color, portable.color, sizeof quick.color);
    }
}

TEST(an_image_past_the_limit_of_the_gpu_gets_one_warning) {
    Easel easel = easel_create(8, 8);
    easel_paint(&easel);
    ((EggsGpuInfo *)eggs_gpu_info(easel.gpu))->max_texture_size = 2;
    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = easel_picture(&easel, 3, "rgb");
    eggs_batch_add_sprite(easel.batch, &sprite);
    easel_paint(&easel);
    easel_paint(&easel);
    assert_contains(test_log_text(), "3x1 is not drawn");
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 1);
    easel_destroy(&easel);
}

TEST(a_point_of_the_world_is_projected_onto_the_canvas) {
    EggsBatch *batch = eggs_batch_create(NULL);
    eggs_batch_begin(batch, 800, 360);
    EggsView view = eggs_view_defaults();
    view.position = eggs_vec3(0, 0, 0);
    view.rotation = eggs_quat_identity();
    view.field_of_view = 90 * EGGS_DEGREES;
    EggsVec2 place = {0};
    assert_true(eggs_batch_project(batch, &view, eggs_vec3(2, 1, -4), &place));
    assert_false(eggs_batch_project(batch, &view, eggs_vec3(0, 0, 4), &place));
    assert_near(place.x, 640 + 360 * 2 / 4.0, 1e-2);
    assert_near(place.y, 360 - 360 * 1 / 4.0, 1e-2);
    eggs_batch_destroy(batch);
}
