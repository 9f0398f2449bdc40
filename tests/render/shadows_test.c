/* Shadow maps: a floating slab's shadow falls where geometry says, and nowhere else. */
#include "render/studio.h"

#include <stdlib.h>

static const EggsVec3 SLAB = {0.5f, 2, -0.5f};
static const float SLAB_HALF = 1;

static void shoot(Studio *studio, EggsLight light, bool shadows) {
    studio_begin(studio);
    studio_put(studio, studio->square, eggs_vec3(0, 0, 0), eggs_vec3(18, 1, 18));
    studio_put(studio, studio->square, SLAB, eggs_vec3(2 * SLAB_HALF, 1, 2 * SLAB_HALF));
    light.casts_shadows = shadows;
    eggs_draw_light(studio->list, &light);
    studio_shoot(studio);
}

static float outside_slab(EggsVec3 point) {
    return eggs_max(fabsf(point.x - SLAB.x), fabsf(point.z - SLAB.z)) - SLAB_HALF;
}

static void assert_shadow_falls_rightly(Studio *studio, EggsLight light) {
    shoot(studio, light, false);
    const uint8_t *unshadowed = studio_keep(studio);
    shoot(studio, light, true);
    int dark = 0;
    for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel++) {
        EggsVec3 point = studio_floor_point(studio, pixel % STUDIO_SIDE, pixel / STUDIO_SIDE);
        EggsVec3 back = light.kind == EGGS_LIGHT_DIRECTIONAL ? light.direction
                                                             : eggs_vec3_sub(point, light.position);
        float outside = outside_slab(eggs_vec3_add_scaled(point, back, SLAB.y / back.y));
        int shown = studio->pixels[pixel * 4];
        if (outside > 0.3f || outside_slab(point) < 0) {
            assert_near(shown, unshadowed[pixel * 4], 2);
        } else if (outside < -0.3f) {
            assert_near(shown, 0, 2);
            dark += unshadowed[pixel * 4] > 30;
        }
    }
    assert_true(dark > 80);
}

static void try_every_filter(EggsLight light, int maps) {
    Studio *studio = studio_open();
    studio->environment.shadow_size = maps == 1 ? 512 : 256;
    for (int filter = EGGS_SHADOW_HARD; filter <= EGGS_SHADOW_EXPONENTIAL; filter++) {
        studio->environment.shadow_filter = (EggsShadowFilter)filter;
        studio->settings.path = (EggsRenderPath)((filter + (int)light.kind) % 2);
        assert_shadow_falls_rightly(studio, light);
        assert_int_equal(eggs_renderer_stats(studio->renderer).shadow_maps, maps);
    }
    studio_close(studio);
}

TEST(the_sun_casts_with_every_filter) {
    try_every_filter(studio_sun(eggs_vec3(1.3f, -1, 0.6f)), 1);
}

TEST(an_orthographic_view_has_the_suns_shadows_from_any_height) {
    Studio *studio = studio_open();
    studio->view.position.y = 400;
    studio->environment.shadow_size = 512;
    studio_begin(studio);
    studio_put(studio, studio->square, eggs_vec3(0, 0, 0), eggs_vec3(900, 1, 900));
    studio_put(studio, studio->cube, eggs_vec3(0, 0, 0), eggs_vec3(2, 3, 2));
    EggsLight sun = studio_sun(eggs_vec3(1, -1, 0));
    sun.casts_shadows = true;
    eggs_draw_light(studio->list, &sun);
    studio_shoot(studio);
    assert_int_equal(studio_at(studio, eggs_vec3(3.6f, 0, 0))[0], 0);
    assert_near(studio_at(studio, eggs_vec3(4.3f, 0, 0))[0], studio_shown(sqrtf(0.5f)), 1);
    studio_close(studio);
}

TEST(a_spot_light_casts_with_every_filter) {
    EggsLight spot = studio_lamp(eggs_vec3(-2, 5, -1), 16);
    spot.kind = EGGS_LIGHT_SPOT;
    spot.direction = eggs_vec3(1, -1.5f, 0);
    spot.cone_angle = 45 * EGGS_DEGREES;
    try_every_filter(spot, 1);
}

TEST(a_point_light_casts_across_the_faces_of_its_cube) {
    try_every_filter(studio_lamp(eggs_vec3(-1.5f, 4, -2), 16), 6);
}

TEST(a_low_sun_on_a_ball_and_a_floor_shows_no_acne) {
    Studio *studio = studio_open();
    EggsAsset ball = studio_ball(studio, studio_matt());
    studio->environment.shadow_size = 512;
    const uint8_t *unshadowed = NULL;
    for (int shadows = 0; shadows < 2; shadows++) {
        studio_begin(studio);
        studio_put_floor(studio);
        studio_put(studio, ball, eggs_vec3(8, 4, 0), eggs_vec3(4, 4, 4));
        EggsLight sun = studio_sun(eggs_vec3(6, -1, 0));
        sun.casts_shadows = shadows;
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        unshadowed = shadows ? unshadowed : studio_keep(studio);
    }
    for (int y = 0; y < STUDIO_SIDE; y++) {
        for (int x = 0; x < 120; x++) {
            assert_near(studio_pixel(studio, x, y)[0], unshadowed[(y * STUDIO_SIDE + x) * 4], 2);
        }
    }
    studio_close(studio);
}

TEST(shadows_do_not_shimmer_as_the_camera_moves) {
    Studio *studio = studio_open();
    studio->environment.shadow_size = 128;
    const uint8_t *first = NULL;
    for (int step = 0; step < 6; step++) {
        studio->view.position.x = (float)step / 8;
        studio_begin(studio);
        studio_put(studio, studio->square, eggs_vec3(0, 0, 0), eggs_vec3(400, 1, 400));
        studio_put(studio, studio->cube, eggs_vec3(0, 0, 0), eggs_vec3(2, 3, 2));
        EggsLight sun = studio_sun(eggs_vec3(1, -1, 0.4f));
        sun.casts_shadows = true;
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        first = step ? first : studio_keep(studio);
        assert_int_equal(studio_at(studio, eggs_vec3(2, 0, 0.8f))[0], 0);
        int changed = 0;
        for (int pixel = 0; pixel < 120 * STUDIO_SIDE; pixel++) {
            int x = pixel % 120;
            int y = pixel / 120;
            changed +=
                abs(studio_pixel(studio, x, y)[0] - first[(y * STUDIO_SIDE + x + step) * 4]) > 2;
        }
        /* Rounding may flip a texel whose middle lies on an edge. The outline has 200 pixels. */
        assert_true(changed <= 2);
    }
    studio_close(studio);
}

TEST(cut_outs_cast_their_shape_and_a_volume_limits_the_sun) {
    Studio *studio = studio_open();
    EggsMaterial material = studio_matt();
    material.color_map = studio_image(studio, 2, 1, (uint32_t[]){0xffffffff, 0xffffff00});
    material.alpha_mode = EGGS_ALPHA_CUTOUT;
    material.nearest = true;
    EggsAsset half = studio_square(studio, material);
    studio->environment.shadow_size = 256;
    studio->environment.shadow_volume = (EggsBox3){{-2, 0, -1}, {2, 1, 1}};
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 0.3f));
    sun.casts_shadows = true;
    studio_begin(studio);
    studio_put_floor(studio);
    /* They are far outside the volume, toward the sun. */
    studio_put(studio, half, eggs_vec3(0, 15, -4.5f), eggs_vec3(2, 1, 2));
    studio_put(studio, half, eggs_vec3(6, 15, -4.5f), eggs_vec3(2, 1, 2));
    eggs_draw_light(studio->list, &sun);
    studio_shoot(studio);
    assert_int_equal(studio_at(studio, eggs_vec3(-0.5f, 0, 0))[0], 0);
    assert_true(studio_at(studio, eggs_vec3(0.5f, 0, 0))[0] > 240);
    assert_true(studio_at(studio, eggs_vec3(5.5f, 0, 0))[0] > 240);
    studio_close(studio);
}

TEST(lamps_past_the_budget_still_shine) {
    Studio *studio = studio_open();
    studio->environment.shadow_size = 64;
    studio->settings.shadow_maps = 13;
    studio_begin(studio);
    studio_put_floor(studio);
    for (int i = 0; i < 5; i++) {
        EggsLight lamp = studio_lamp(eggs_vec3((float)i * 3 - 6, 0.5f, 0), 1.4f);
        lamp.casts_shadows = true;
        eggs_draw_light(studio->list, &lamp);
    }
    studio_shoot(studio);
    assert_int_equal(eggs_renderer_stats(studio->renderer).shadow_maps, 12);
    int first = studio_at(studio, eggs_vec3(-6, 0, 0))[0];
    assert_true(first > 190);
    for (int i = 1; i < 5; i++) {
        assert_near(studio_at(studio, eggs_vec3((float)i * 3 - 6, 0, 0))[0], first, 1);
    }
    studio_close(studio);
}
