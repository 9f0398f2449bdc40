#include "content/fixture.h"

static uint8_t red_of(const EggsContent *content, EggsAsset model) {
    EggsAsset map = eggs_model_get(content, model)->materials[0].color_map;
    return eggs_image_get(content, map)->pixels[0];
}

TEST(a_broken_edit_keeps_the_last_good_model_until_it_is_mended) {
    test_write("a.obj", TRIANGLE_OBJ);
    EggsContent *content = fixture_content();
    EggsAsset model = fixture_model(content, "a.obj");
    test_write("a.obj", TRIANGLE_OBJ "f 1 2 oops\n");
    POLL_UNTIL(content, eggs_content_problem(content));
    assert_int_equal(eggs_content_problem(content)->line, 5);
    assert_contains(test_log_text(), "oops");
    assert_int_equal(eggs_asset_revision(content, model), 1);
    assert_int_equal(eggs_model_get(content, model)->triangle_count, 1);
    test_write("a.obj", TRIANGLE_OBJ "f 3 2 1\n");
    POLL_UNTIL(content, eggs_asset_revision(content, model) == 2);
    assert_null(eggs_content_problem(content));
    assert_int_equal(eggs_model_get(content, model)->triangle_count, 2);
    eggs_content_destroy(content);
}

TEST(a_texture_reloads_alone_and_in_its_model_unless_it_is_broken) {
    test_write("a.obj", "mtllib a.mtl\nusemtl paint\n" TRIANGLE_OBJ);
    test_write("a.mtl", "newmtl paint\nmap_Kd skin.png\n");
    fixture_png("skin.png", 1);
    EggsContent *content = fixture_content();
    EggsAsset model = fixture_model(content, "a.obj");
    EggsAsset image = eggs_image_load(content, "skin.png", NULL, NULL);
    test_write("skin.png", "half written");
    POLL_UNTIL(content, eggs_log_count(test_log(), EGGS_LOG_ERROR) == 2);
    assert_int_equal(red_of(content, model), 1);
    fixture_png("skin.png", 2);
    POLL_UNTIL(content,
               red_of(content, model) == 2 && eggs_image_get(content, image)->pixels[0] == 2);
    assert_null(eggs_content_problem(content));
    eggs_content_destroy(content);
}

TEST(a_file_that_failed_loads_as_soon_as_it_is_mended) {
    test_write("a.obj", "v 1 2\n");
    EggsContent *content = fixture_content();
    EggsError error;
    for (int i = 0; i < 200; i++) {
        assert_false(eggs_model_load(content, "a.obj", NULL, &error).generation);
        assert_int_equal(error.line, 1);
    }
    test_write("a.obj", TRIANGLE_OBJ);
    fixture_model(content, "a.obj");
    eggs_content_destroy(content);
}
