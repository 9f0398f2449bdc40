/* Materials, styles, transparency, the sky and fog. */
#include "render/studio.h"

#include "render/list/list.h"

static const EggsVec3 ORIGIN = {0, 0, 0};
static const EggsVec3 WHOLE = {16, 1, 16};

static const uint8_t *at(const Studio *studio, float x, float z) {
    return studio_at(studio, eggs_vec3(x, 0, z));
}

static EggsMaterial quartered(Studio *studio) {
    EggsMaterial material = studio_matt();
    material.color_map =
        studio_image(studio, 2, 2, (uint32_t[]){0xff0000ff, 0x00ff00ff, 0x0000ffff, 0x80402000});
    material.nearest = true;
    return material;
}

static void shoot_one(Studio *studio, const EggsInstance *instance) {
    studio_begin(studio);
    eggs_draw_model(studio->list, instance);
    studio_shoot(studio);
}

TEST(a_colour_map_lies_upright_and_follows_its_image) {
    Studio *studio = studio_open_bright();
    EggsMaterial material = quartered(studio);
    EggsInstance floor = studio_instance(studio_square(studio, material), ORIGIN, WHOLE);
    FOR_BOTH_PATHS(studio) {
        shoot_one(studio, &floor);
        assert_color(at(studio, -4, -4), 255, 0, 0, 0);
        assert_color(at(studio, 4, -4), 0, 255, 0, 0);
        assert_color(at(studio, 4, 4), 128, 64, 32, 1);
    }
    EggsImage changed = {1, 1, (uint8_t[]){10, 200, 90, 255}};
    assert_true(eggs_image_update(studio->content, material.color_map, changed, NULL));
    shoot_one(studio, &floor);
    assert_color(at(studio, 4, 4), 10, 200, 90, 1);
    studio_close(studio);
}

TEST(mipmaps_average_in_linear_light) {
    Studio *studio = studio_open_bright();
    uint32_t *checks = EGGS_ARENA_NEW(test_arena(), uint32_t, 64 * 64);
    for (int i = 0; i < 64 * 64; i++) {
        checks[i] = (i + i / 64) % 2 ? 0xffffffff : 0x000000ff;
    }
    EggsMaterial material = studio_matt();
    material.color_map = studio_image(studio, 64, 64, checks);
    EggsInstance floor =
        studio_instance(studio_square(studio, material), ORIGIN, eggs_vec3(1.1f, 1, 1.1f));
    shoot_one(studio, &floor);
    assert_near(at(studio, 0, 0)[0], studio_shown(0.5f), 2);
    studio_close(studio);
}

TEST(a_normal_map_tilts_the_surface) {
    Studio *studio = studio_open();
    EggsMaterial material = studio_matt();
    /* Tilted by 45 degrees: to the image's right, and to its top. */
    material.normal_map = studio_image(studio, 2, 1, (uint32_t[]){0xda80daff, 0x80dadaff});
    material.nearest = true;
    EggsAsset bumpy = studio_square(studio, material);
    FOR_BOTH_PATHS(studio) {
        for (int north = 0; north < 2; north++) {
            studio_begin(studio);
            studio_put(studio, bumpy, ORIGIN, WHOLE);
            EggsLight sun = studio_sun(north ? eggs_vec3(0, -1, 1) : eggs_vec3(-1, -1, 0));
            eggs_draw_light(studio->list, &sun);
            studio_shoot(studio);
            assert_near(at(studio, north ? 4 : -4, 0)[0], 255, 1);
            assert_near(at(studio, north ? -4 : 4, 0)[0], studio_shown(0.5f), 2);
        }
    }
    studio_close(studio);
}

TEST(specular_and_glow_maps_multiply_their_values) {
    Studio *studio = studio_open();
    EggsMaterial material = studio_matt();
    material.color = eggs_color(0, 0, 0, 1);
    material.specular = eggs_color(1, 1, 1, 1);
    material.specular_map = studio_image(studio, 2, 1, (uint32_t[]){0xc00000ff, 0x000000ff});
    material.glow = eggs_color(1, 1, 1, 1);
    material.glow_strength = 2;
    material.glow_map = studio_image(studio, 2, 1, (uint32_t[]){0x000000ff, 0x004000ff});
    material.nearest = true;
    EggsAsset model = studio_square(studio, material);
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put(studio, model, ORIGIN, WHOLE);
        EggsLight sun = studio_sun(eggs_vec3(0, -1, 0));
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        assert_color(at(studio, -4, 0), 192, 0, 0, 1);
        assert_color(at(studio, 4, 0), 0, studio_shown(2 * eggs_srgb_to_linear(64 / 255.0f)), 0, 1);
    }
    studio_close(studio);
}

TEST(tint_multiplies_and_flash_covers) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(0, 1, 1, 1);
    EggsInstance floor = studio_instance(studio->square, ORIGIN, WHOLE);
    floor.tint = eggs_color(1, 0.4f, 1, 1);
    FOR_BOTH_PATHS(studio) {
        floor.flash = eggs_color(1, 0, 0, 0);
        shoot_one(studio, &floor);
        assert_color(at(studio, 0, 0), 0, 102, 255, 1);
        floor.flash.a = 0.75f;
        shoot_one(studio, &floor);
        assert_near(at(studio, 0, 0)[0], studio_shown(0.75f), 1);
        assert_near(at(studio, 0, 0)[2], studio_shown(0.25f), 1);
    }
    studio_close(studio);
}

TEST(backs_show_only_if_two_sided_and_mirrored_things_keep_their_fronts) {
    Studio *studio = studio_open();
    EggsMaterial material = studio_matt();
    material.two_sided = true;
    EggsAsset both = studio_square(studio, material);
    material.two_sided = false;
    material.unlit = true;
    material.color = eggs_color(0.2f, 0.4f, 0.6f, 1);
    EggsAsset unlit = studio_square(studio, material);
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put(studio, studio->square, eggs_vec3(-6, 0, 0), eggs_vec3(-2, -1, 2));
        studio_put(studio, both, eggs_vec3(-2, 0, 0), eggs_vec3(-2, -1, 2));
        studio_put(studio, studio->square, eggs_vec3(2, 0, 0), eggs_vec3(-2, 1, 2));
        studio_put(studio, unlit, eggs_vec3(6, 0, 0), eggs_vec3(2, 1, 2));
        EggsLight sun = studio_sun(eggs_vec3(0, -1, 0));
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        assert_int_equal(at(studio, -6, 0)[0], 0);
        assert_int_equal(at(studio, -2, 0)[0], 255);
        assert_int_equal(at(studio, 2, 0)[0], 255);
        assert_color(at(studio, 6, 0), 51, 102, 153, 1);
    }
    studio_close(studio);
}

TEST(cut_outs_have_holes_and_blended_things_are_sorted_and_lit) {
    Studio *studio = studio_open();
    EggsMaterial material = quartered(studio);
    material.alpha_mode = EGGS_ALPHA_CUTOUT;
    EggsAsset holed = studio_square(studio, material);
    material = studio_matt();
    material.alpha_mode = EGGS_ALPHA_BLEND;
    material.color = eggs_color(1, 0, 0, 0.5f);
    EggsAsset glass = studio_square(studio, material);
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 0));
    sun.intensity = 0.8f;
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put(studio, glass, eggs_vec3(4, 3, 4), eggs_vec3(2, 1, 2));
        EggsInstance ghost =
            studio_instance(studio->square, eggs_vec3(4, 2, 4), eggs_vec3(4, 1, 4));
        ghost.tint = eggs_color(0, 1, 0, 0.5f);
        eggs_draw_model(studio->list, &ghost);
        studio_put(studio, glass, eggs_vec3(4, 1, 4), eggs_vec3(2, 1, 2));
        studio_put(studio, holed, ORIGIN, WHOLE);
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        assert_color(at(studio, 7, 7), 0, 0, 0, 0);
        assert_color(at(studio, -4, 4), 0, 0, studio_shown(0.8f), 1);
        assert_color(at(studio, 4, 4), studio_shown(0.8f * 0.625f), studio_shown(0.8f * 0.25f), 0,
                     1);
    }
    studio_close(studio);
}

TEST(animated_textures_loop_bounce_and_step) {
    EggsTextureAnimation animation = {
        .columns = 2, .rows = 2, .frame_count = 3, .frames_per_second = 10};
    static const int expected[][7] = {[EGGS_PLAY_LOOP] = {0, 1, 2, 0, 1, 2, 0},
                                      [EGGS_PLAY_ONCE] = {0, 1, 2, 2, 2, 2, 2},
                                      [EGGS_PLAY_PING_PONG] = {0, 1, 2, 1, 0, 1, 2}};
    for (int i = 0; i < 21; i++) {
        animation.mode = (EggsPlayMode)(i / 7);
        assert_int_equal(eggs_texture_animation_frame(&animation, i % 7 * 0.1 + 0.05),
                         expected[i / 7][i % 7]);
    }
    Studio *studio = studio_open_bright();
    EggsStyle style = eggs_style_defaults();
    style.texture_animation = (EggsTextureAnimation){.columns = 2, .rows = 2, .frame = 2};
    EggsInstance floor = studio_instance(studio_square(studio, quartered(studio)), ORIGIN, WHOLE);
    floor.style = &style;
    shoot_one(studio, &floor);
    assert_color(at(studio, -7, -7), 0, 0, 255, 0);
    assert_color(at(studio, 7, 7), 0, 0, 255, 0);
    studio_close(studio);
}

TEST(rim_light_grows_toward_the_outline) {
    Studio *studio = studio_open();
    EggsStyle style = eggs_style_defaults();
    style.rim = eggs_color(0, 1, 0, 1);
    style.rim_power = 2;
    EggsInstance ball =
        studio_instance(studio_ball(studio, studio_matt()), ORIGIN, eggs_vec3(8, 8, 8));
    ball.style = &style;
    FOR_BOTH_PATHS(studio) {
        shoot_one(studio, &ball);
        for (int x = 64; x < 122; x++) {
            float aside = studio_floor_point(studio, x, 64).x / 8;
            assert_near(studio_pixel(studio, x, 64)[1],
                        studio_shown(powf(1 - sqrtf(1 - aside * aside), 2)), 3);
        }
    }
    studio_close(studio);
}

/* East, west, up, down, north and south. */
static const EggsVec3 WAYS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                {0, -1, 0}, {0, 0, -1}, {0, 0, 1}};
static const uint32_t FACES[] = {0xff0000ff, 0x00ff00ff, 0x0000ffff,
                                 0xffff00ff, 0x00ffffff, 0xff00ffff};

/* An image of 16-pixel cells, each the colour of the face that its digit names. */
static EggsAsset sky_of(Studio *studio, const char *cells, int columns) {
    int width = 16 * columns;
    int height = 16 * (int)strlen(cells) / columns;
    uint32_t *pixels = EGGS_ARENA_NEW(test_arena(), uint32_t, width * height);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = FACES[cells[i / width / 16 * columns + i % width / 16] - '0'];
    }
    return studio_image(studio, width, height, pixels);
}

static void assert_face(const uint8_t *pixel, int face) {
    assert_color(pixel, FACES[face] >> 24, FACES[face] >> 16 & 255, FACES[face] >> 8 & 255, 2);
}

TEST(every_layout_of_a_sky_puts_each_face_in_its_direction) {
    Studio *studio = studio_open();
    EggsAsset skies[] = {sky_of(studio, "012345", 6), sky_of(studio, "012345", 1),
                         sky_of(studio, "020014050300", 4),
                         sky_of(studio, "22222222511440055114400533333333", 8)};
    studio->view = eggs_view_defaults();
    for (int i = 0; i < 6 * EGGS_COUNT(skies); i++) {
        studio->environment.sky = skies[i / 6];
        studio->settings.path = (EggsRenderPath)(i % 2);
        eggs_view_look_at(&studio->view, ORIGIN, WAYS[i % 6]);
        studio_begin(studio);
        studio_shoot(studio);
        assert_face(studio_pixel(studio, 64, 64), i % 6);
    }
    studio_close(studio);
}

TEST(a_mirror_ball_shows_the_sky_by_the_law_of_reflection) {
    Studio *studio = studio_open();
    EggsStyle style = eggs_style_defaults();
    style.reflection = 1;
    style.reflection_map = sky_of(studio, "012345", 6);
    EggsInstance ball =
        studio_instance(studio_ball(studio, studio_matt()), ORIGIN, eggs_vec3(8, 8, 8));
    ball.style = &style;
    FOR_BOTH_PATHS(studio) {
        shoot_one(studio, &ball);
        for (int face = 0; face < 6; face++) {
            if (face != 3) {
                assert_face(at(studio, WAYS[face].x * 5.66f, WAYS[face].z * 5.66f), face);
            }
        }
    }
    studio_close(studio);
}

TEST(metal_with_nothing_to_mirror_scatters_the_light) {
    Studio *studio = studio_open();
    EggsMaterial gold = eggs_material_defaults();
    gold.color = eggs_color(0, 0, 0, 1);
    gold.specular = eggs_color(1, 1, 0, 1);
    gold.shininess = 1024;
    gold.reflection = 1;
    studio_begin(studio);
    studio_put(studio, studio_square(studio, gold), ORIGIN, WHOLE);
    EggsLight sun = studio_sun(eggs_vec3(0.6f, -0.8f, 0));
    eggs_draw_light(studio->list, &sun);
    studio_shoot(studio);
    assert_color(at(studio, 0, 0), studio_shown(0.7f * 0.8f), studio_shown(0.7f * 0.8f), 0, 1);
    studio_close(studio);
}

TEST(fog_thickens_with_distance_and_thins_with_height) {
    Studio *studio = studio_open_bright();
    studio->environment.fog_color = eggs_color(0, 0, 1, 1);
    studio->environment.fog_density = 0.1f;
    studio->environment.fog_start = 5;
    EggsInstance floor = studio_instance(studio->square, ORIGIN, WHOLE);
    FOR_BOTH_PATHS(studio) {
        studio->environment.fog_falloff = 0;
        shoot_one(studio, &floor);
        assert_color(at(studio, 0, 0), studio_shown(expf(-1.5f)), studio_shown(expf(-1.5f)), 255,
                     1);
        studio->environment.fog_falloff = 0.25f;
        shoot_one(studio, &floor);
        float depth = 0.1f * (1 - expf(-0.25f * 15)) / 0.25f;
        assert_near(at(studio, 0, 0)[0], studio_shown(expf(-depth)), 1);
    }
    studio_close(studio);
}

TEST(only_a_wall_between_the_camera_and_its_focus_fades) {
    Studio *studio = studio_open_bright();
    studio->view = eggs_view_defaults();
    eggs_view_look_at(&studio->view, eggs_vec3(0, 8, 8), ORIGIN);
    EggsStyle style = eggs_style_defaults();
    style.fades = true;
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        for (int side = -1; side <= 1; side += 2) {
            EggsInstance wall = studio_instance(studio->cube, eggs_vec3(0, 0, (float)side * 1.2f),
                                                eggs_vec3(20, 2, 0.2f));
            wall.tint = eggs_color(0, 0, 1, 1);
            wall.style = &style;
            eggs_draw_model(studio->list, &wall);
        }
        studio_shoot(studio);
        assert_color(at(studio, 0, 0), 0, 0, 255, 0);
        eggs_draw_focus(studio->list, 0, ORIGIN, 1);
        studio_shoot(studio);
        assert_near(at(studio, 0, 0)[0], studio_shown(0.8f), 1);
        assert_color(at(studio, 4, 0), 0, 0, 255, 0);
        assert_color(studio_at(studio, eggs_vec3(0, 1, -1.1f)), 0, 0, 255, 0);
    }
    studio_close(studio);
}

TEST(a_highlight_keeps_its_colour_when_the_g_buffer_began_with_grey_ones) {
    Studio *studio = studio_open();
    EggsMaterial material = studio_matt();
    material.color = eggs_color(0, 0, 0, 1);
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 0));
    for (int red = 128; red <= 255; red += 127) {
        material.specular = eggs_color((float)red / 255, 128.0f / 255, 128.0f / 255, 1);
        studio_begin(studio);
        studio_put(studio, studio_square(studio, material), eggs_vec3(0, 0, 0), eggs_vec3(4, 1, 4));
        eggs_draw_light(studio->list, &sun);
        studio_shoot(studio);
        assert_color(studio_at(studio, eggs_vec3(0, 0, 0)), red, 128, 128, 2);
    }
    studio_close(studio);
}
