#include "easel.h"

#include "sprite/batch.h"

static EggsTextStyle sized(float size) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = size;
    return style;
}

static float width_of(Easel *easel, const char *text) {
    EggsTextStyle style = sized(2048); /* DejaVu's units to the em */
    return eggs_batch_measure_text(easel->batch, text, &style).x;
}

/* The letter that each glyph of the last text stands for, from left to right, with | between lines.
 */
static const char *letter_order(const Easel *easel) {
    const EggsTextLayout *layout = &easel->batch->layout;
    char *order = EGGS_ARENA_NEW(test_arena(), char, 256);
    char *end = order;
    for (int row = 0; row < layout->lines.count; row++) {
        for (int index = layout->lines.items[row].begin; index < layout->lines.items[row].end;
             index++) {
            *end++ = (char)('a' + layout->glyphs.items[index].letter);
        }
        *end++ = row + 1 < layout->lines.count ? '|' : 0;
    }
    return order;
}

TEST(widths_are_the_fonts_own_with_kerning) {
    Easel easel = easel_create(1, 1);
    assert_near(width_of(&easel, "0"), 1303, 0.01);
    assert_near(width_of(&easel, "000\n0"), 3 * 1303, 0.01);
    assert_true(width_of(&easel, "AV") < width_of(&easel, "A") + width_of(&easel, "V") - 100);
    assert_near(width_of(&easel, "e\xcc\x81"), width_of(&easel, "\xc3\xa9"), 0.01);
    assert_near(width_of(&easel, ""), 0, 0);
    easel_destroy(&easel);
}

TEST(invalid_bytes_show_a_mark_and_formats_are_text) {
    Easel easel = easel_create(1, 1);
    assert_near(width_of(&easel, "1\xff"
                                 "1\xc3"),
                width_of(&easel, "1\xef\xbf\xbd"
                                 "1\xef\xbf\xbd"),
                0);
    eggs_batch_add_text(easel.batch, "%n%s", eggs_vec2(0, 0), NULL);
    assert_int_equal(eggs_batch_count(easel.batch), 4);
    easel_destroy(&easel);
}

TEST(lines_break_at_words_then_letters) {
    Easel easel = easel_create(1, 1);
    EggsTextStyle style = sized(2048);
    style.wrap_width = 1303 * 4;
    eggs_batch_measure_text(easel.batch, "0 00 000000  0", &style);
    assert_string_equal(letter_order(&easel), "abcd|fghi|jklmn");
    EggsVec2 one = eggs_batch_measure_text(easel.batch, "0", &style);
    EggsVec2 three = eggs_batch_measure_text(easel.batch, "0\r\n\n0", &style);
    assert_near(three.y, 3 * one.y, 0.01);
    easel_destroy(&easel);
}

TEST(wrapped_text_is_never_too_wide_and_loses_no_letter) {
    Easel easel = easel_create(1, 1);
    EggsRandom random = eggs_random_seed(5, 0);
    for (int round = 0; round < 200; round++) {
        char text[64] = {0};
        int letters = 0;
        for (int index = 0; index < 63; index++) {
            text[index] = "Wm.o-0  "[eggs_random_int(&random, 0, 7)];
            letters += text[index] != ' ';
        }
        EggsTextStyle style = sized(10);
        style.wrap_width = eggs_random_float(&random, 11, 200);
        assert_true(eggs_batch_measure_text(easel.batch, text, &style).x <=
                    style.wrap_width + 0.02f);
        eggs_batch_begin(easel.batch, 1280, 720);
        eggs_batch_add_text(easel.batch, text, eggs_vec2(0, 0), &style);
        assert_int_equal(eggs_batch_count(easel.batch), letters);
    }
    easel_destroy(&easel);
}

TEST(right_to_left_words_are_reversed_and_their_numbers_are_not) {
    Easel easel = easel_create(1, 1);
    width_of(&easel, "x \u05d0\u05d1 12 \u05d2 y");
    assert_string_equal(letter_order(&easel), "abihfgedcjk");
    width_of(&easel, "\u05d0\u05d1 xy!");
    assert_string_equal(letter_order(&easel), "fdecba");
    easel_destroy(&easel);
}

TEST(alignment_puts_the_position_at_an_end_or_the_middle) {
    Easel easel = easel_create(200, 100);
    EggsTextStyle style = sized(20);
    EggsVec2 size = eggs_batch_measure_text(easel.batch, "HHH", &style);
    EggsRect first = {0};
    for (int align = 0; align < 3; align++) {
        style.align = style.vertical_align = (EggsAlign)align;
        easel_begin(&easel);
        eggs_batch_add_text(easel.batch, "HHH", eggs_vec2(100, 50), &style);
        easel_paint(&easel);
        first = align == 0 ? easel_ink(&easel) : first;
        assert_rect(easel_ink(&easel), first.x - size.x * (float)align / 2,
                    first.y - size.y * (float)align / 2, first.width, first.height, 1);
    }
    assert_true(first.x >= 100 && first.x + first.width <= 100 + size.x);
    assert_true(first.y >= 50 && first.y + first.height <= 50 + size.y);
    easel_destroy(&easel);
}

TEST(text_is_sharp_at_any_scale_of_window) {
    const int heights[] = {37, 90, 180};
    for (int index = 0; index < EGGS_COUNT(heights); index++) {
        Easel easel = easel_create(heights[index], heights[index]);
        EggsCanvas canvas = eggs_canvas_defaults();
        canvas.size = eggs_vec2(12, 12);
        eggs_batch_set_canvas(easel.batch, &canvas);
        EggsTextStyle style = sized(10);
        eggs_batch_add_text(easel.batch, "I", eggs_vec2(3.3f, 0), &style);
        easel_paint(&easel);
        assert_near(easel_ink(&easel).height, 0.729 * 10 / 12 * heights[index], 1.5);
        int grey = 0;
        for (int x = 0; x < easel.width; x++) {
            int color = easel_pixel(&easel, x, easel.height / 2);
            grey += color != BLACK && color != WHITE;
        }
        assert_in_range(grey, 0, 2);
        easel_destroy(&easel);
    }
}

TEST(an_outline_surrounds_the_letters_and_covers_none) {
    Easel easel = easel_create(120, 60);
    EggsTextStyle style = sized(40);
    eggs_batch_add_text(easel.batch, "IHI", eggs_vec2(10, 5), &style);
    easel_paint(&easel);
    Easel plain = easel;
    plain.pixels =
        memcpy(eggs_arena_alloc(test_arena(), 120, 240), easel.pixels, (size_t)120 * 240);
    style.outline = 9;
    style.outline_color = eggs_color(1, 0, 0, 1);
    easel_begin(&easel);
    eggs_batch_add_text(easel.batch, "IHI", eggs_vec2(10, 5), &style);
    easel_paint(&easel);
    EggsRect ink = easel_ink(&plain);
    assert_rect(easel_ink(&easel), ink.x - 9, ink.y - 9, ink.width + 18, ink.height + 18, 1);
    for (int pixel = 0; pixel < 120 * 60; pixel++) {
        int before = easel_pixel(&plain, pixel % 120, pixel / 120);
        assert_near(easel_pixel(&easel, pixel % 120, pixel / 120) & BLUE, before & BLUE, 1);
    }
    easel_destroy(&easel);
}

TEST(text_survives_the_glyph_cache_growing_and_emptying) {
    Easel easel = easel_create(100, 30);
    uint8_t first[100 * 30 * 4];
    int emptied = 0;
    for (int frame = 0; frame < 24; frame++) {
        easel_begin(&easel);
        emptied += frame > 0 && easel.batch->glyphs.entry_count == 0;
        EggsTextStyle large = sized(300 + 7 * (float)frame);
        eggs_batch_add_text(easel.batch, "@W", eggs_vec2(0, 100), &large);
        eggs_batch_add_text(easel.batch, "Steady", eggs_vec2(2, 0), NULL);
        eggs_batch_add_text(easel.batch, "MQ", eggs_vec2(0, 100), &large);
        if (frame % 3 != 1) {
            easel_paint(&easel);
            assert_true(easel_ink(&easel).width > 60);
            assert_memory_equal(frame == 0 ? memcpy(first, easel.pixels, sizeof first) : first,
                                easel.pixels, sizeof first);
        }
    }
    assert_true(emptied > 0);
    easel_destroy(&easel);
}
