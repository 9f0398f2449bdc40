/* Fonts and atlases, through the importer. */
#include "easel.h"

#include "core/clock.h"
#include "sprite/batch.h"
#include "sprite/default_font.h"

static EggsAsset load_font(Easel *easel, const char *name, const char *xml, EggsError *error) {
    return eggs_font_load(easel->content, test_write(name, xml), NULL, error);
}

static float width_in(Easel *easel, EggsAsset font, const char *text) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = font;
    return eggs_batch_measure_text(easel->batch, text, &style).x;
}

TEST(a_font_names_a_family_a_size_and_a_style) {
    Easel easel = easel_create(1, 1);
    EggsError error;
    EggsAsset mono = load_font(&easel, "a.font.xml",
                               "<Font Version='1' Family='dejavu sans mono' Size='512'/>", &error);
    assert_succeeds(mono.generation, &error);
    assert_near(width_in(&easel, mono, "iW"), 2 * 1233 / 4.0, 0.01);
    assert_contains(eggs_font_license(easel.content, mono, 0), "Bitstream");
    assert_null(eggs_font_license(easel.content, mono, 1));

    EggsAsset bold = load_font(&easel, "b.font.xml",
                               "<Font Family='DejaVu Sans' Size='512' Style='bold'/>", &error);
    assert_near(width_in(&easel, bold, "0"), 1425 / 4.0, 0.01);
    easel_destroy(&easel);
}

TEST(a_font_file_is_thickened_and_slanted_if_it_is_not) {
    Easel easel = easel_create(80, 60);
    size_t size;
    const void *file = eggs_default_font_file(false, &size);
    test_write_bytes("fonts/plain.ttf", file, size);
    test_write("fonts/terms.txt", "Free for all.");
    EggsError error;
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = load_font(
        &easel, "fonts/a.font.xml",
        "<Font File='plain.ttf' License='terms.txt' Size='40' Style='bold-italic'/>", &error);
    assert_succeeds(style.font.generation, &error);
    assert_contains(eggs_font_license(easel.content, style.font, 0), "Free for all.");
    eggs_batch_add_text(easel.batch, "I", eggs_vec2(10, 0), &style);
    easel_paint(&easel);
    /* The stem, its thickening, and a lean of 12 degrees over the height of a capital. */
    assert_near(easel_ink(&easel).width, 40 * (0.099 + 0.04 + 0.729 * 0.2126), 2);
    easel_destroy(&easel);
}

TEST(missing_characters_come_from_fallbacks_and_then_the_default_font) {
    Easel easel = easel_create(1, 1);
    EggsError error;
    EggsAsset font = load_font(
        &easel, "a.font.xml",
        "<Font Family='DejaVu Serif'><Fallback Family='DejaVu Sans Mono'/></Font>", &error);
    assert_succeeds(font.generation, &error);
    width_in(&easel, font, "a\u2603\u05d0");
    const EggsTextLayout *layout = &easel.batch->layout;
    assert_int_equal(layout->glyphs.count, 3);
    for (int index = 0; index < 3; index++) {
        assert_int_equal(layout->glyphs.items[index].face, index);
        assert_int_not_equal(layout->glyphs.items[index].id, 0);
    }
    easel_destroy(&easel);
}

TEST(bad_fonts_are_refused_with_their_line_and_cause) {
    Easel easel = easel_create(1, 1);
    test_write("junk.ttf", "not a font");
    const char *cases[][2] = {
        {"<Font\nFamily='DejaVu Snas'/>",
         "\"DejaVu Snas\" is not installed; the nearest are \"DejaVu Sans\", "},
        {"<Font Family='DejaVu Sans'>\n<Fallback Family='vu serif'/></Font>",
         "are \"DejaVu Serif\""},
        {"\n<Font/>", "either a Family or a File"},
        {"<Font\nFile='junk.ttf'/>", "is not a whole TrueType or OpenType font"},
        {"<Font\nFile='gone.ttf'/>", "gone.ttf"},
        {"<Font Family='DejaVu Sans'\nSize='0'/>", "Size"}};
    for (int index = 0; index < EGGS_COUNT(cases); index++) {
        EggsError error;
        const char *name = eggs_arena_format(test_arena(), "%d.font.xml", index);
        assert_int_equal(load_font(&easel, name, cases[index][0], &error).generation, 0);
        assert_contains(error.file, name);
        assert_int_equal(error.line, 2);
        assert_contains(error.cause, cases[index][1]);
    }
    easel_destroy(&easel);
}

static EggsImage write_noise(const char *name, int width, int height, EggsRandom *random) {
    uint8_t *pixels = EGGS_ARENA_NEW(test_arena(), uint8_t, width * height * 4);
    for (int byte = 0; byte < width * height * 4; byte++) {
        pixels[byte] = (uint8_t)eggs_random_bits(random);
    }
    EggsImage image = {width, height, pixels};
    assert_true(eggs_image_save_png(image, test_write(name, ""), NULL));
    return image;
}

TEST(an_atlas_holds_every_picture_whole_over_several_pages) {
    Easel easel = easel_create(1, 1);
    EggsRandom random = eggs_random_seed(6, 0);
    EggsImage images[30];
    for (int index = 0; index < 30; index++) {
        int width = index == 0 ? 128 : eggs_random_int(&random, 1, 70);
        int height = eggs_random_int(&random, 1, 70);
        images[index] = write_noise(eggs_arena_format(test_arena(), "art/walk/%d.png", index),
                                    width, height, &random);
    }
    test_write("art/notes.txt", "not an image");
    test_write("art.atlas.xml", "<Atlas Version='1' PageSize='128'/>");
    EggsError error;
    EggsAsset atlas = eggs_atlas_load(easel.content, "art.atlas.xml", NULL, &error);
    assert_succeeds(atlas.generation, &error);

    EggsFlipbook walk = eggs_flipbook_defaults();
    assert_succeeds(eggs_flipbook_from_atlas(&walk, easel.content, atlas, "walk/", &error), &error);
    assert_int_equal(walk.frame_count, 30);
    int on_other_pages = 0;
    for (int index = 0; index < 30; index++) {
        EggsPicture picture;
        assert_true(eggs_atlas_find(easel.content, atlas,
                                    eggs_arena_format(test_arena(), "walk/%d", index), &picture,
                                    NULL));
        assert_memory_equal(&picture, &walk.frames[index], sizeof picture);
        assert_near(picture.source.width, images[index].width, 0);
        assert_near(picture.source.height, images[index].height, 0);
        const EggsImage *page = eggs_image_get(easel.content, picture.image);
        size_t row_bytes = (size_t)images[index].width * 4;
        for (int row = 0; row < images[index].height; row++) {
            int start = ((int)picture.source.y + row) * page->width + (int)picture.source.x;
            assert_memory_equal(page->pixels + (size_t)start * 4,
                                images[index].pixels + (size_t)row * row_bytes, row_bytes);
        }
        on_other_pages += !eggs_asset_equal(picture.image, walk.frames[0].image);
    }
    assert_true(on_other_pages > 0);

    EggsPicture none;
    assert_false(eggs_atlas_find(easel.content, atlas, "wakl/29", &none, &error));
    assert_contains(error.cause, "did you mean \"walk/29\"");
    assert_false(eggs_flipbook_from_atlas(&walk, easel.content, atlas, "run", &error));
    easel_destroy(&easel);
}

static void await_reload(Easel *easel) {
    for (int wait = 0; eggs_content_poll(easel->content) == 0; wait++) {
        assert_true(wait < 3000);
        eggs_clock_sleep(0.01);
    }
}

TEST(a_held_picture_shows_new_paint_and_outlives_a_new_layout) {
    Easel easel = easel_create(1, 1);
    assert_true(eggs_image_save_png(easel_image(1, "r"), test_write("art/b.png", ""), NULL));
    EggsAsset atlas =
        eggs_atlas_load(easel.content, test_write("art.atlas.xml", "<Atlas/>"), NULL, NULL);
    EggsPicture held;
    assert_true(eggs_atlas_find(easel.content, atlas, "b", &held, NULL));
    eggs_batch_add_picture(easel.batch, held, (EggsRect){0, 0, 1, 1}, eggs_color(1, 1, 1, 1));

    const char *edits[][2] = {{"art/b.png", "g"}, {"art/a.png", "bb"}, {"art/c.png", "www"}};
    for (int index = 0; index < EGGS_COUNT(edits); index++) {
        assert_true(
            eggs_image_save_png(easel_image(1, edits[index][1]), test_path(edits[index][0]), NULL));
        await_reload(&easel);
        easel_paint(&easel);
        assert_int_equal(easel_pixel(&easel, 0, 0), GREEN);
    }
    eggs_asset_release(easel.content, atlas);
    assert_null(eggs_image_get(easel.content, held.image));
    easel_destroy(&easel);
}

TEST(bad_atlases_are_refused_with_their_cause) {
    Easel easel = easel_create(1, 1);
    EggsRandom random = eggs_random_seed(7, 0);
    write_noise("wide/a.png", 65, 1, &random);
    write_noise("twice/a.png", 1, 1, &random);
    write_noise("twice/a.PNG", 1, 1, &random);
    test_write("broken/a.png", "junk");
    test_write("empty/a.txt", "");
    const char *cases[][2] = {{"wide", "65 by 1 pixels"},
                              {"twice", "both be named \"a\""},
                              {"broken", "a.png"},
                              {"empty", "no images"},
                              {"gone", "gone"}};
    for (int index = 0; index < EGGS_COUNT(cases); index++) {
        const char *name = eggs_arena_format(test_arena(), "%d.atlas.xml", index);
        test_write(name, eggs_arena_format(test_arena(), "<Atlas PageSize='64'\nFolder='%s'/>",
                                           cases[index][0]));
        EggsError error;
        assert_int_equal(eggs_atlas_load(easel.content, name, NULL, &error).generation, 0);
        assert_contains(error.file, name);
        assert_int_equal(error.line, 2);
        assert_contains(error.cause, cases[index][1]);
    }
    easel_destroy(&easel);
}

TEST(flipbooks_loop_stop_and_bounce) {
    EggsFlipbook flipbook = eggs_flipbook_defaults();
    flipbook.frames_per_second = 4;
    for (; flipbook.frame_count < 3; flipbook.frame_count++) {
        flipbook.frames[flipbook.frame_count].source.x = (float)flipbook.frame_count;
    }
    const char *orders[] = {"01201201", "01222222", "01210121"};
    for (int mode = 0; mode < 3; mode++) {
        flipbook.mode = (EggsPlayMode)mode;
        for (int step = 0; step < 8; step++) {
            assert_near(eggs_flipbook_picture(&flipbook, (float)step / 4 + 0.1f).source.x,
                        orders[mode][step] - '0', 0);
        }
        assert_near(eggs_flipbook_picture(&flipbook, NAN).source.x, 0, 0);
    }
    assert_near(eggs_flipbook_seconds(&flipbook), 1, 0);
}
