/* Pictures of a lit floor, held to the formula pixel by pixel. */
#include "render/studio.h"

static float light_on_floor(const EggsLight *light, EggsVec3 point) {
    EggsVec3 offset = eggs_vec3_sub(light->position, point);
    float distance = eggs_vec3_length(offset);
    if (light->kind == EGGS_LIGHT_DIRECTIONAL) {
        return light->intensity * eggs_max(-eggs_vec3_normalize(light->direction).y, 0);
    }
    return light->intensity * eggs_max(1 - distance / light->radius, 0) *
           eggs_max(offset.y / distance, 0);
}

static void assert_floor_matches(Studio *studio, const EggsLight *lights, int count, int step) {
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        for (int i = 0; i < count; i++) {
            eggs_draw_light(studio->list, &lights[i]);
        }
        studio_shoot(studio);
        for (int pixel = 0; pixel < studio->width * studio->height; pixel += step) {
            int x = pixel % studio->width;
            int y = pixel / studio->width;
            EggsVec3 point = studio_floor_point(studio, x, y);
            float green = eggs_srgb_to_linear(studio->environment.ambient.g);
            for (int i = 0; i < count; i++) {
                green += eggs_srgb_to_linear(lights[i].color.g) * light_on_floor(&lights[i], point);
            }
            assert_near(studio_pixel(studio, x, y)[1], studio_shown(green), 1.5);
            assert_int_equal(studio_pixel(studio, x, y)[3], 255);
        }
    }
}

TEST(a_point_light_fades_linearly) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(0.1f, 0.1f, 0.1f, 1);
    EggsLight lamp = studio_lamp(eggs_vec3(1, 2, -3), 6);
    lamp.color = eggs_color(1, 0.6f, 0.2f, 1);
    lamp.intensity = 2;
    assert_floor_matches(studio, &lamp, 1, 1);
    studio_close(studio);
}

TEST(a_light_that_touches_white_shows_white) {
    Studio *studio = studio_open();
    EggsLight lamp = studio_lamp(studio_floor_point(studio, 40, 50), 50);
    lamp.position.y = 0.02f;
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        eggs_draw_light(studio->list, &lamp);
        studio_shoot(studio);
        assert_color(studio_pixel(studio, 40, 50), 255, 255, 255, 0);
    }
    studio_close(studio);
}

TEST(none_of_1024_lights_over_one_mesh_is_dropped) {
    Studio *studio = studio_open();
    EggsLight *lamps = EGGS_ARENA_NEW(test_arena(), EggsLight, 1024);
    for (int i = 0; i < 1024; i++) {
        lamps[i] = studio_lamp(studio_floor_point(studio, 1 + i % 32 * 4, 1 + i / 32 * 4), 0.3f);
        lamps[i].position.y = 0.1f;
    }
    assert_floor_matches(studio, lamps, 1024, 3);
    assert_int_equal(eggs_renderer_stats(studio->renderer).lights, 1024);
    studio_close(studio);
}

TEST(all_of_1024_lights_on_one_pixel_add_up) {
    Studio *studio = studio_open();
    studio->width = 32;
    studio->height = 32;
    EggsLight *lamps = EGGS_ARENA_NEW(test_arena(), EggsLight, 1024);
    for (int i = 0; i < 1024; i++) {
        lamps[i] = studio_lamp(eggs_vec3(0, 2, 0), 7);
        lamps[i].intensity = 1.0f / 1024;
    }
    assert_floor_matches(studio, lamps, 1024, 1);
    assert_int_equal(eggs_renderer_stats(studio->renderer).max_lights_in_tile, 1024);
    studio_close(studio);
}

TEST(lights_around_and_behind_a_perspective_camera_reach_every_tile) {
    Studio *studio = studio_open();
    studio->width = 150;
    studio->height = 90;
    studio->view = eggs_view_defaults();
    EggsRandom random = eggs_random_seed(3, 0);
    for (int round = 0; round < 4; round++) {
        EggsLight lamps[24];
        for (int i = 0; i < EGGS_COUNT(lamps); i++) {
            lamps[i] = studio_lamp(eggs_vec3(0, 0, 0), eggs_random_float(&random, 1, 9));
            lamps[i].position.x = eggs_random_float(&random, -9, 9);
            lamps[i].position.y = eggs_random_float(&random, 0.5f, 5);
            lamps[i].position.z = eggs_random_float(&random, -9, 9);
            lamps[i].intensity = 0.7f;
        }
        eggs_view_look_at(&studio->view, eggs_vec3((float)round, 4, 2), eggs_vec3(1, 0, 0));
        assert_floor_matches(studio, lamps, EGGS_COUNT(lamps), 1);
    }
    studio_close(studio);
}

TEST(lamps_far_from_the_origin_and_of_any_strength_keep_to_the_formula) {
    static const float radii[] = {0.5f, 7, 300, 100000};
    static const float intensities[] = {0.004f, 1, 40, 20000};
    Studio *studio = studio_open();
    studio->width = 32;
    studio->height = 32;
    for (int i = 0; i < 16; i++) {
        EggsVec3 middle = {i % 2 ? -900.0f : 0, 0, 0};
        studio->view.position.x = middle.x;
        EggsLight lamp = studio_lamp(eggs_vec3(middle.x + 0.3f, 0.3f, 0.2f), radii[i / 4]);
        lamp.intensity = intensities[i % 4];
        studio->environment.exposure = 1 / eggs_max(lamp.intensity / 8, 1);
        studio_begin(studio);
        studio_put(studio, studio->square, middle, eggs_vec3(40, 1, 40));
        eggs_draw_light(studio->list, &lamp);
        studio_shoot(studio);
        for (int x = 0; x < 32; x++) {
            float light = light_on_floor(&lamp, studio_floor_point(studio, x, 16));
            /* The picture holds no more than 4,096 times white. */
            if (light < 4096) {
                assert_near(studio_pixel(studio, x, 16)[0],
                            studio_shown(light * studio->environment.exposure), 2.5);
            }
        }
    }
    studio_close(studio);
}

TEST(directional_lights_add_by_their_cosines) {
    Studio *studio = studio_open();
    EggsLight suns[] = {studio_sun(eggs_vec3(3, -1, 0)), studio_sun(eggs_vec3(0, -1, 4)),
                        studio_sun(eggs_vec3(0, 1, 0))};
    assert_floor_matches(studio, suns, EGGS_COUNT(suns), 97);
    studio_close(studio);
}

TEST(a_spot_light_fills_its_cone_and_no_more) {
    Studio *studio = studio_open();
    EggsLight spot = studio_lamp(eggs_vec3(-3, 4, 0), 12);
    spot.kind = EGGS_LIGHT_SPOT;
    spot.direction = eggs_vec3(2, -4, 1);
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        eggs_draw_light(studio->list, &spot);
        studio_shoot(studio);
        int lit = 0;
        for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel++) {
            EggsVec3 point = studio_floor_point(studio, pixel % STUDIO_SIDE, pixel / STUDIO_SIDE);
            float angle =
                acosf(eggs_vec3_dot(eggs_vec3_normalize(eggs_vec3_sub(point, spot.position)),
                                    eggs_vec3_normalize(spot.direction)));
            if (angle > spot.cone_angle) {
                assert_int_equal(studio_at(studio, point)[0], 0);
            } else if (angle < spot.cone_angle * (1 - spot.cone_blur)) {
                assert_near(studio_at(studio, point)[0], studio_shown(light_on_floor(&spot, point)),
                            1.5);
                lit++;
            }
        }
        assert_true(lit > 500);
    }
    studio_close(studio);
}

TEST(highlights_follow_blinn_phong) {
    Studio *studio = studio_open();
    EggsMaterial material = eggs_material_defaults();
    material.color = eggs_color(0, 0, 0, 1);
    material.specular = eggs_color(1, 1, 1, 1);
    material.shininess = 32;
    studio->square = studio_square(studio, material);
    EggsLight lamp = studio_lamp(eggs_vec3(0, 4, 0), 20);
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        studio_put_floor(studio);
        eggs_draw_light(studio->list, &lamp);
        studio_shoot(studio);
        for (int x = 0; x < STUDIO_SIDE; x++) {
            EggsVec3 point = studio_floor_point(studio, x, 64);
            EggsVec3 to_lamp = eggs_vec3_normalize(eggs_vec3_sub(lamp.position, point));
            EggsVec3 halfway = eggs_vec3_normalize(eggs_vec3_add(to_lamp, eggs_vec3(0, 1, 0)));
            float expected = powf(halfway.y, 32) * light_on_floor(&lamp, point);
            assert_near(studio_pixel(studio, x, 64)[0], studio_shown(expected), 2);
        }
    }
    studio_close(studio);
}

TEST(lights_pulse_and_flicker_within_their_shares) {
    EggsLight light = eggs_light_defaults();
    light.intensity = 2;
    light.pulse = 0.5f;
    light.pulse_rate = 2;
    assert_near(eggs_light_intensity(&light, 0), 2, 1e-5);
    assert_near(eggs_light_intensity(&light, 0.125), 1.5, 1e-5);
    assert_near(eggs_light_intensity(&light, 0.25), 1, 1e-5);
    light.pulse = 0;
    light.flicker = 0.25f;
    float low = 9;
    float high = 0;
    for (int frame = 0; frame < 600; frame++) {
        low = eggs_min(low, eggs_light_intensity(&light, frame / 60.0));
        high = eggs_max(high, eggs_light_intensity(&light, frame / 60.0));
    }
    assert_near(low, 1.53, 0.03);
    assert_near(high, 1.97, 0.03);
}

TEST(lamps_too_many_for_small_tiles_all_shine) {
    /* Each covers all 1,024 tiles, which passes the 2,097,152 entries that lists may have. */
    enum { LAMPS = 2101 };
    Studio *studio = studio_open();
    EggsLight lamp = studio_lamp(eggs_vec3(0, 10, 0), 100);
    lamp.intensity = 0.5f / LAMPS;
    studio_begin(studio);
    studio_put_floor(studio);
    for (int i = 0; i < LAMPS; i++) {
        eggs_draw_light(studio->list, &lamp);
    }
    studio_shoot(studio);
    assert_int_equal(eggs_renderer_stats(studio->renderer).max_lights_in_tile, LAMPS);
    assert_near(studio_at(studio, eggs_vec3(0, 0, 0))[0], studio_shown(0.5f * 0.9f), 1.5);
    studio_close(studio);
}
