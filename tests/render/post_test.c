/* Post effects, and the smoothing of edges. */
#include "render/studio.h"

#include <stdlib.h>

static const EggsVec3 ORIGIN = {0, 0, 0};

static EggsAsset glowing(Studio *studio, EggsColor color, float strength) {
    EggsMaterial material = studio_matt();
    material.color = eggs_color(0, 0, 0, 1);
    material.glow = color;
    material.glow_strength = strength;
    return studio_square(studio, material);
}

static void shoot_one(Studio *studio, EggsAsset model, EggsVec3 position, float side) {
    studio_begin(studio);
    studio_put(studio, model, position, eggs_vec3(side, 1, side));
    studio_shoot(studio);
}

static int shown_grey(Studio *studio, float linear) {
    shoot_one(studio, glowing(studio, eggs_color(1, 1, 1, 1), linear), ORIGIN, 40);
    return studio_pixel(studio, 64, 64)[0];
}

TEST(exposure_scales_light_that_is_brighter_than_white) {
    Studio *studio = studio_open();
    assert_int_equal(shown_grey(studio, 6), 255);
    studio->environment.exposure = 0.1f;
    assert_near(shown_grey(studio, 6), studio_shown(0.6f), 1);
    studio_close(studio);
}

TEST(tone_curves_keep_middle_grey_and_never_clip) {
    Studio *studio = studio_open();
    for (int curve = EGGS_TONE_MAPPING_SOFT; curve <= EGGS_TONE_MAPPING_FILMIC; curve++) {
        studio->environment.tone_mapping = (EggsToneMapping)curve;
        assert_near(shown_grey(studio, 0.18f), studio_shown(0.18f), 1);
        assert_int_equal(shown_grey(studio, 0), 0);
        assert_true(shown_grey(studio, 1) < shown_grey(studio, 2));
        assert_true(shown_grey(studio, 2) < shown_grey(studio, 8));
        assert_true(shown_grey(studio, 8) > 245);
    }
    studio_close(studio);
}

TEST(bloom_adds_what_is_over_the_threshold_times_its_strength) {
    Studio *studio = studio_open();
    studio->environment.bloom_threshold = 0.2f;
    studio->environment.bloom_strength = 1.5f;
    assert_near(shown_grey(studio, 0.19f), studio_shown(0.19f), 1);
    assert_near(shown_grey(studio, 0.4f), studio_shown(0.4f + 1.5f * 0.2f), 1.5);
    studio_close(studio);
}

TEST(bloom_spreads_evenly_with_the_saturation_asked_for) {
    Studio *studio = studio_open();
    EggsAsset lamp = glowing(studio, eggs_color(1, 0, 0, 1), 8);
    shoot_one(studio, lamp, ORIGIN, 1);
    assert_int_equal(studio_pixel(studio, 74, 64)[0], 0);
    studio->environment.bloom_strength = 1;
    shoot_one(studio, lamp, ORIGIN, 1);
    int near = studio_pixel(studio, 74, 64)[0];
    assert_true(near > studio_pixel(studio, 84, 64)[0] && studio_pixel(studio, 84, 64)[0] > 10);
    assert_color(studio_pixel(studio, 53, 64), near, 0, 0, 1);
    assert_color(studio_pixel(studio, 64, 74), near, 0, 0, 1);
    studio->environment.bloom_saturation = 0;
    shoot_one(studio, lamp, ORIGIN, 1);
    float grey = studio_shown(0.2126f * eggs_srgb_to_linear((float)near / 255));
    assert_color(studio_pixel(studio, 74, 64), grey, grey, grey, 1.5);
    studio_close(studio);
}

TEST(lens_flare_puts_a_ghost_opposite_a_bright_thing) {
    Studio *studio = studio_open();
    studio->environment.flare_strength = 1;
    shoot_one(studio, glowing(studio, eggs_color(1, 1, 1, 1), 20), eggs_vec3(4, 0, -3), 1);
    assert_true(studio_at(studio, eggs_vec3(-4, 0, 3))[2] > 60);
    assert_int_equal(studio_at(studio, eggs_vec3(4, 0, 5))[2], 0);
    studio_close(studio);
}

TEST(occlusion_darkens_a_crease_and_leaves_open_ground) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(1, 1, 1, 1);
    studio->environment.occlusion_strength = 1;
    studio->view = eggs_view_defaults();
    eggs_view_look_at(&studio->view, eggs_vec3(0, 5, 5), ORIGIN);
    studio->settings.samples = 4;
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        studio_put(studio, studio->cube, eggs_vec3(0, 0, -1), eggs_vec3(4, 2, 2));
        studio_shoot(studio);
        assert_true(studio_at(studio, eggs_vec3(0, 0, 0.08f))[0] < 215);
        assert_near(studio_at(studio, eggs_vec3(0, 0, 2))[0], 255, 1);
        assert_near(studio_at(studio, eggs_vec3(0, 2, -1))[0], 255, 1);
        /* The floor that shows just past the top of the block is far behind it: no halo. */
        assert_near(studio_at(studio, eggs_vec3(0, 2, -2.3f))[0], 255, 1);
    }
    studio_close(studio);
}

TEST(haze_moves_what_is_behind_it_and_drags_no_foreground_in) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(1, 1, 1, 1);
    uint32_t stripes[32];
    for (int i = 0; i < EGGS_COUNT(stripes); i++) {
        stripes[i] = i % 2 ? 0x00ff00ff : 0x0000ffff;
    }
    EggsMaterial material = studio_matt();
    material.color_map = studio_image(studio, 32, 1, stripes);
    EggsInstance beam = studio_instance(studio->square, eggs_vec3(0, 12, 0), eggs_vec3(1, 1, 16));
    beam.tint = eggs_color(1, 0, 0, 1);
    studio_begin(studio);
    studio_put(studio, studio_square(studio, material), ORIGIN, eggs_vec3(16, 1, 16));
    eggs_draw_model(studio->list, &beam);
    studio_shoot(studio);
    const uint8_t *still = studio_keep(studio);
    eggs_draw_haze(studio->list, eggs_vec3(0, 4, 0), 4, 3);
    studio_shoot(studio);
    int moved = 0;
    for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel++) {
        EggsVec3 point = studio_floor_point(studio, pixel % STUDIO_SIDE, pixel / STUDIO_SIDE);
        int change = abs(studio->pixels[pixel * 4 + 1] - still[pixel * 4 + 1]);
        assert_near(studio->pixels[pixel * 4], still[pixel * 4], 1);
        assert_true(change <= 1 || eggs_vec3_length(point) < 4);
        moved += change > 20;
    }
    assert_true(moved > 500);
    studio_close(studio);
}

/* The mean error of the pixels along a slanted edge, against their true share of white. */
static float edge_error(Studio *studio, bool in_linear_light) {
    const float slope = 0.3f;
    EggsInstance half = eggs_instance_defaults();
    half.model = glowing(studio, eggs_color(1, 1, 1, 1), 1);
    half.transform = (EggsMat4){{40, 0, 40 * slope, 0, 0, 1, 0, 0, 0, 0, 40, 0, 0, 0, 20, 1}};
    studio_begin(studio);
    eggs_draw_model(studio->list, &half);
    studio_shoot(studio);
    float sum = 0;
    for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel++) {
        EggsVec3 point = studio_floor_point(studio, pixel % STUDIO_SIDE, pixel / STUDIO_SIDE);
        float share = eggs_clamp((point.z - slope * point.x) * 8 + 0.5f, 0, 1);
        float shown = (float)studio->pixels[pixel * 4] / 255;
        sum += fabsf((in_linear_light ? eggs_srgb_to_linear(shown) : shown) - share);
    }
    return sum / STUDIO_SIDE;
}

TEST(the_edge_filter_and_multisampling_bring_edges_nearer_their_true_cover) {
    Studio *studio = studio_open();
    float jagged = edge_error(studio, false);
    assert_near(jagged, 0.25, 0.02);
    studio->settings.edge_filter = true;
    assert_true(edge_error(studio, false) < jagged * 0.7f);
    studio->settings.path = EGGS_RENDER_FORWARD;
    studio->settings.samples = 4;
    assert_true(edge_error(studio, true) < jagged * 0.4f);
    studio_close(studio);
}
