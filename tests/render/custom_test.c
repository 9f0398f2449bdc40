/* A game's own shaders. */
#include "core/clock.h"
#include "render/studio.h"

static EggsAsset load(Studio *studio, const char *text) {
    EggsError error = {0};
    EggsAsset shader =
        eggs_shader_load(studio->content, test_write("own.glsl", text), NULL, &error);
    assert_succeeds(shader.generation, &error);
    return shader;
}

static void edit(Studio *studio, const char *text) {
    test_write("own.glsl", text);
    for (int waits = 0; eggs_content_poll(studio->content) == 0; waits++) {
        assert_true(waits < 3000);
        eggs_clock_sleep(0.01);
    }
}

static const uint8_t *shoot_floor(Studio *studio, const EggsStyle *style) {
    EggsInstance floor = studio_instance(studio->square, eggs_vec3(0, 0, 0), eggs_vec3(16, 1, 16));
    floor.style = style;
    studio_begin(studio);
    eggs_draw_model(studio->list, &floor);
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 0));
    sun.intensity = 0.5f;
    eggs_draw_light(studio->list, &sun);
    studio_shoot(studio);
    return studio_pixel(studio, 100, 64);
}

TEST(a_surface_shader_is_lit_on_both_paths) {
    Studio *studio = studio_open();
    EggsStyle style = eggs_style_defaults();
    style.shader = load(studio, "\xef\xbb\xbfvoid surface(inout Surface s) {\r\n"
                                "    s.color = uv.x > 0.5 ? parameter1.rgb : vec3(0.0);\r\n"
                                "}");
    style.parameters[1] = (EggsVec4){1, 0.5f, 0, 0};
    FOR_BOTH_PATHS(studio) {
        assert_color(shoot_floor(studio, &style), studio_shown(0.5f), studio_shown(0.25f), 0, 1);
        assert_color(studio_pixel(studio, 20, 64), 0, 0, 0, 0);
    }
    studio_close(studio);
}

TEST(a_mistake_names_its_line_and_keeps_the_last_good_shader) {
    Studio *studio = studio_open();
    studio->expects_errors = true;
    EggsStyle style = eggs_style_defaults();
    style.shader = load(studio, "void surface(inout Surface s) { s.color = vec3(2, 0, 0); }\n");
    studio->settings.path = EGGS_RENDER_FORWARD;
    assert_int_equal(shoot_floor(studio, &style)[0], 255);
    edit(studio, "// Green.\nvoid surface(inout Surface s) {\n    s.color = gren;\n}\n");
    assert_int_equal(shoot_floor(studio, &style)[0], 255);
    assert_contains(test_log_text(), "own.glsl:3: ");
    assert_contains(test_log_text(), "gren");
    /* The other path has no variant yet, and makes its own from the good text. */
    studio->settings.path = EGGS_RENDER_DEFERRED;
    assert_int_equal(shoot_floor(studio, &style)[1], 0);
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_ERROR), 1);
    edit(studio, "void surface(inout Surface s) { s.color = vec3(0, 1, 0); }\n");
    FOR_BOTH_PATHS(studio) {
        assert_color(shoot_floor(studio, &style), 0, studio_shown(0.5f), 0, 1);
    }
    studio_close(studio);
}

TEST(a_shader_that_never_compiled_leaves_the_plain_material) {
    Studio *studio = studio_open();
    studio->expects_errors = true;
    EggsStyle style = eggs_style_defaults();
    style.shader = load(studio, "void misnamed(inout Surface s) {}\n");
    assert_near(shoot_floor(studio, &style)[2], studio_shown(0.5f), 1);
    assert_contains(test_log_text(), "own.glsl");
    assert_contains(test_log_text(), "surface");
    studio_close(studio);
}

TEST(post_passes_run_in_order_on_colour_and_depth) {
    Studio *studio = studio_open();
    EggsAsset pass =
        load(studio, "vec3 post(vec2 place) {\n"
                     "    vec3 color = color_at(place) * parameter0.x + parameter0.y;\n"
                     "    return vec3(color.rg, distance_at(place) / 100.0);\n"
                     "}\n");
    shoot_floor(studio, NULL);
    eggs_draw_post_pass(studio->list, pass, (EggsVec4[2]){{1, 0.3f}});
    eggs_draw_post_pass(studio->list, pass, (EggsVec4[2]){{0.5f, 0}});
    studio->settings.samples = 4;
    FOR_BOTH_PATHS(studio) {
        studio_shoot(studio);
        assert_color(studio_pixel(studio, 64, 64), studio_shown(0.4f), studio_shown(0.4f),
                     studio_shown(0.2f), 1);
    }
    studio_close(studio);
}
