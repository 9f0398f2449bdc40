/* Whole frames: views, hooks, sizes, settings and what must not be drawn. */
#include "render/hooks.h"
#include "render/studio.h"

static const EggsColor WHITE = {1, 1, 1, 1};

TEST(each_view_has_its_own_camera_and_culling) {
    static const EggsColor tints[] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 0, 1}};
    Studio *studio = studio_open();
    studio->environment.ambient = WHITE;
    studio->width = 101;
    studio->height = 75;
    for (int count = 1; count <= EGGS_MAX_VIEWS; count++) {
        eggs_draw_list_begin(studio->list, 0);
        eggs_draw_environment(studio->list, &studio->environment);
        for (int i = 0; i < EGGS_MAX_VIEWS; i++) {
            EggsVec3 place = {100.0f * (float)i, 0, 0};
            EggsInstance floor = studio_instance(studio->square, place, eggs_vec3(60, 1, 60));
            floor.tint = tints[i];
            eggs_draw_model(studio->list, &floor);
            if (i < count) {
                studio->view.position.x = place.x;
                studio->view.viewport = eggs_view_split(i, count);
                assert_int_equal(eggs_draw_view(studio->list, &studio->view), i);
            }
        }
        studio_shoot(studio);
        assert_int_equal(eggs_renderer_stats(studio->renderer).instances, count);
        int covered = 0;
        for (int i = 0; i < count; i++) {
            EggsRect area =
                eggs_view_pixels(eggs_draw_list_view(studio->list, i), eggs_vec2(101, 75));
            for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
                for (int x = (int)area.x; x < (int)(area.x + area.width); x++, covered++) {
                    assert_color(studio_pixel(studio, x, y), 255 * tints[i].r, 255 * tints[i].g,
                                 255 * tints[i].b, 0);
                }
            }
        }
        assert_int_equal(covered, 101 * 75);
    }
    assert_int_equal(eggs_draw_view(studio->list, &studio->view), -1);
    studio_close(studio);
}

TEST(a_frame_with_no_view_is_the_background_and_draws_nothing) {
    Studio *studio = studio_open();
    studio->environment.background = eggs_color(0.2f, 0.4f, 0.6f, 0);
    eggs_draw_list_begin(studio->list, 0);
    eggs_draw_environment(studio->list, &studio->environment);
    studio_put_floor(studio);
    studio_shoot(studio);
    assert_color(studio_pixel(studio, 5, 5), 51, 102, 153, 0);
    assert_int_equal(studio_pixel(studio, 5, 5)[3], 255);
    assert_int_equal(eggs_renderer_stats(studio->renderer).draw_calls, 0);
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_shoot(studio);
        assert_color(studio_pixel(studio, 5, 5), 51, 102, 153, 0);
    }
    studio_close(studio);
}

static void note_pass(void *user, const EggsPassContext *context) {
    char *notes = user;
    notes += strlen(notes);
    *notes++ = "FSODCTVX"[context->pass];
    *notes = (char)(context->view ? '0' + context->view_index : ' ');
}

TEST(hooks_run_in_the_order_of_their_passes) {
    Studio *studio = studio_open();
    char notes[64] = "";
    for (int pass = EGGS_PASS_COUNT - 1; pass >= 0; pass--) {
        eggs_renderer_add_hook(studio->renderer, (EggsPass)pass, note_pass, notes);
    }
    studio_begin(studio);
    eggs_draw_view(studio->list, &studio->view);
    studio_shoot(studio);
    assert_string_equal(notes, "F O0D0C0T0V0O1D1C1T1V1X ");
    eggs_renderer_remove_hooks(studio->renderer, notes);
    studio_shoot(studio);
    assert_int_equal(strlen(notes), 24);
    studio_close(studio);
}

/* A grey slab, 2 m square and 2 m up, that no model is behind. */
static void draw_slab(void *user, const EggsPassContext *context) {
    static const EggsPassShaderDesc slab = {
        .source = {"slab", "#ifdef VERTEX\n"
                           "out vec3 place;\n"
                           "void main() {\n"
                           "    place = vec3(gl_VertexID & 1, 1.5, gl_VertexID >> 1) * 2.0 - 1.0;\n"
                           "    gl_Position = clip_from_world * vec4(place, 1.0);\n"
                           "}\n"
                           "#else\n"
                           "in vec3 place;\n"
                           "void main() {\n"
                           "    write_surface(Surface(place, vec3(0, 1, 0), vec3(0.5), 1.0,\n"
                           "                          vec3(0), 1.0, vec3(0)));\n"
                           "}\n"
                           "#endif"}};
    (void)user;
    eggs_gpu_draw(context->gpu, &(EggsGpuDraw){.shader = eggs_pass_surface_shader(context, &slab),
                                               .state.depth = EGGS_GPU_DEPTH_WRITE,
                                               .primitive = EGGS_GPU_TRIANGLE_STRIP,
                                               .count = 4});
}

TEST(what_a_hook_draws_is_lit_and_casts_shadows_on_both_paths) {
    Studio *studio = studio_open();
    eggs_renderer_add_hook(studio->renderer, EGGS_PASS_OPAQUE, draw_slab, NULL);
    eggs_renderer_add_hook(studio->renderer, EGGS_PASS_SHADOW, draw_slab, NULL);
    studio->environment.shadow_size = 512;
    EggsLight sun = studio_sun(eggs_vec3(2, -1, 0));
    sun.casts_shadows = true;
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        assert_near(studio_at(studio, eggs_vec3(0, 0, 0))[0], studio_shown(0.5f / sqrtf(5)), 1.5);
        assert_near(studio_at(studio, eggs_vec3(-4, 0, 0))[0], studio_shown(1 / sqrtf(5)), 1.5);
        assert_int_equal(studio_at(studio, eggs_vec3(4, 0, 0))[0], 0);
    }
    studio_close(studio);
}

TEST(any_size_quality_and_scale_is_safe_between_frames) {
    static const int sizes[][2] = {{0, 0}, {1, 1}, {0, 40}, {3, 200}, {320, 1}, {65, 33}};
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(0.5f, 0.5f, 0.5f, 1);
    studio->environment.bloom_strength = 1;
    studio->environment.occlusion_strength = 1;
    for (int i = 0; i < 3 * EGGS_COUNT(sizes); i++) {
        studio->width = sizes[i / 3][0];
        studio->height = sizes[i / 3][1];
        studio->settings = eggs_render_settings_defaults((EggsQuality)(i % 3));
        studio->settings.path = (EggsRenderPath)(i % 2);
        studio->settings.scale = 0.4f * (float)(i % 7);
        studio_begin(studio);
        studio_put_floor(studio);
        studio_shoot(studio);
        if (studio->width > 0 && studio->height > 1) {
            assert_color(studio_at(studio, eggs_vec3(0, 0, 0)), 128, 128, 128, 1);
        }
    }
    studio_close(studio);
}

TEST(what_is_stale_or_not_a_number_is_left_out) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(0.5f, 0.5f, 0.5f, 1);
    studio_begin(studio);
    studio_put_floor(studio);
    studio_shoot(studio);
    const uint8_t *plain = studio_keep(studio);
    EggsAsset gone = studio_cube(studio, studio_matt());
    eggs_asset_release(studio->content, gone);
    studio_put(studio, gone, eggs_vec3(0, 0, 0), eggs_vec3(1, 1, 1));
    studio_put(studio, (EggsAsset){0}, eggs_vec3(0, 0, 0), eggs_vec3(1, 1, 1));
    studio_put(studio, studio->cube, eggs_vec3(NAN, 0, 0), eggs_vec3(1, 1, 1));
    studio_put(studio, studio->cube, eggs_vec3(0, 0, 0), eggs_vec3(0, 0, 0));
    EggsLight lamps[] = {studio_lamp(eggs_vec3(0, NAN, 0), 5), studio_lamp(eggs_vec3(0, 1, 0), 0),
                         studio_lamp(eggs_vec3(0, 1, 0), INFINITY), studio_sun(eggs_vec3(0, 0, 0))};
    for (int i = 0; i < EGGS_COUNT(lamps); i++) {
        eggs_draw_light(studio->list, &lamps[i]);
    }
    eggs_draw_blocker(studio->list, (EggsVec2[]){{0, 0}, {NAN, 1}}, 2, 3, NULL);
    EggsView flat = studio->view;
    flat.height = 0;
    eggs_draw_view(studio->list, &flat);
    studio_shoot(studio);
    assert_near(studio_compare(studio, plain).mean, 0, 0);
    assert_int_equal(eggs_renderer_stats(studio->renderer).instances, 1);
    studio_close(studio);
}

TEST(debug_views_show_each_buffer) {
    Studio *studio = studio_open();
    EggsMaterial material = eggs_material_defaults();
    material.color = eggs_color(0.8f, 0.4f, 0.2f, 1);
    material.specular = eggs_color(0.2f, 0.2f, 0.6f, 1);
    material.glow = eggs_color(0, 0.4f, 0, 1);
    studio->square = studio_square(studio, material);
    studio->settings.path = EGGS_RENDER_FORWARD;
    studio_begin(studio);
    studio_put_floor(studio);
    for (int i = 0; i < 8; i++) {
        EggsLight lamp = studio_lamp(eggs_vec3(0, 1, 0), 3);
        eggs_draw_light(studio->list, &lamp);
    }
    float depth = 255 * exp2f(-20.0f / 16);
    const EggsVec3 expected[] = {
        [EGGS_DEBUG_COLOR] = {204, 102, 51},        [EGGS_DEBUG_SPECULAR] = {51, 51, 153},
        [EGGS_DEBUG_NORMAL] = {128, 255, 128},      [EGGS_DEBUG_GLOW] = {0, 102, 0},
        [EGGS_DEBUG_DEPTH] = {depth, depth, depth}, [EGGS_DEBUG_LIGHT_COUNT] = {0, 255, 0},
        [EGGS_DEBUG_OCCLUSION] = {255, 255, 255},   [EGGS_DEBUG_BLOOM] = {0, 0, 0},
        [EGGS_DEBUG_SHADOW_MAP] = {0, 0, 0}};
    for (int kind = EGGS_DEBUG_COLOR; kind < EGGS_COUNT(expected); kind++) {
        studio->settings.debug_view = (EggsDebugView)kind;
        studio_shoot(studio);
        assert_color(studio_pixel(studio, 64, 64), expected[kind].x, expected[kind].y,
                     expected[kind].z, 1);
    }
    studio_close(studio);
}

TEST(the_first_quality_suits_the_device) {
    EggsGpuInfo info = {.name = "llvmpipe (LLVM 15.0.6, 256 bits)", .software = true};
    assert_int_equal(eggs_quality_suggest(&info), EGGS_QUALITY_LOW);
    info = (EggsGpuInfo){.name = "Mesa Intel(R) HD Graphics 520 (SKL GT2)"};
    assert_int_equal(eggs_quality_suggest(&info), EGGS_QUALITY_MEDIUM);
    info = (EggsGpuInfo){.name = "NVIDIA GeForce RTX 3060/PCIe/SSE2"};
    assert_int_equal(eggs_quality_suggest(&info), EGGS_QUALITY_HIGH);
}
