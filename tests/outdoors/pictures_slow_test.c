#include "eggs/effects.h"
#include "eggs/outdoors.h"
#include "outdoors/draw/state.h"
#include "outdoors/land.h"
#include "render/studio.h"

static const EggsBox2 west = {{-99, -99}, {-0.1f, 99}};

/* In white ambient light, where a surface shows its own colour. */
static Studio *open_bright(void) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(1, 1, 1, 1);
    studio->settings.samples = 1;
    return studio;
}

static EggsGround make_ground(Studio *studio, int side, LandHeight *height) {
    EggsTerrainDesc desc = land_desc(side, side, 0.5f, height);
    EggsGround ground = eggs_ground_defaults();
    ground.terrain = eggs_terrain_create(studio->content, &desc, NULL);
    ground.layers[0].color = eggs_color(0.8f, 0, 0, 1);
    return ground;
}

static void shoot(Studio *studio, const EggsGround *ground, const EggsWeather *weather) {
    studio_begin(studio);
    eggs_draw_ground(studio->list, ground);
    if (weather) {
        eggs_draw_weather(studio->list, weather);
    }
    studio_shoot(studio);
}

static const uint8_t *at(const Studio *studio, float x, float z) {
    return studio_at(studio, eggs_vec3(x, 0, z));
}

/* Of the pixels in the western or the eastern half. */
static double share_where_strongest(const Studio *studio, int channel, bool eastern) {
    int count = 0;
    for (int i = 0; i < STUDIO_SIDE * STUDIO_SIDE / 2; i++) {
        const uint8_t *pixel = studio_pixel(studio, i % 64 + 64 * eastern, i / 64);
        count +=
            pixel[channel] > pixel[(channel + 1) % 3] && pixel[channel] > pixel[(channel + 2) % 3];
    }
    return count / (STUDIO_SIDE * STUDIO_SIDE / 2.0);
}

TEST(the_skyline_is_where_rays_say_and_no_sky_shows_through) {
    Studio *studio = open_bright();
    studio->environment.background = eggs_color(0, 0, 1, 1);
    studio->view = eggs_view_defaults();
    eggs_view_look_at(&studio->view, eggs_vec3(3, 4, 50), eggs_vec3(0, -9, 0));
    EggsGround ground = make_ground(studio, 300, land_hills);
    const EggsHeightfield *field = eggs_terrain_get(studio->content, ground.terrain)->field;
    FOR_BOTH_PATHS(studio) {
        shoot(studio, &ground, NULL);
        assert_true(eggs_renderer_stats(studio->renderer).triangles < 299 * 299 * 2 / 4);
        for (int i = 0; i < STUDIO_SIDE * STUDIO_SIDE; i++) {
            int x = i % STUDIO_SIDE;
            int y = i / STUDIO_SIDE;
            int hits = 0;
            for (int side = -1; side <= 1; side += 2) {
                EggsVec2 pixel = {(float)x + 0.5f, (float)(y + side) + 0.5f};
                EggsRay ray =
                    eggs_view_ray(&studio->view, eggs_vec2(STUDIO_SIDE, STUDIO_SIDE), pixel);
                hits +=
                    eggs_ray_hits_heightfield((EggsRay){ray.origin, ray.direction}, field, NULL);
            }
            assert_true(hits == 1 || (studio_pixel(studio, x, y)[2] == 0) == (hits == 2));
        }
    }
    studio_close(studio);
}

TEST(paint_and_decals_show_on_the_ground_in_the_next_frame) {
    Studio *studio = open_bright();
    EggsGround ground = make_ground(studio, 65, land_hills);
    const uint32_t blue = 0x0000ccff;
    ground.layers[2].texture = studio_image(studio, 1, 1, &blue);
    ground.layers[6].color = eggs_color(0, 0.8f, 0, 1);
    EggsTerrain *terrain = eggs_terrain_get(studio->content, ground.terrain);
    FOR_BOTH_PATHS(studio) {
        land_paint(terrain, west, (EggsTerrainPaint){{[2] = 9}});
        shoot(studio, &ground, NULL);
        assert_color(at(studio, -4, 0), 0, 0, 204, 20);
        assert_color(at(studio, 4, 0), 204, 0, 0, 20);
        land_paint(terrain, west, (EggsTerrainPaint){{[6] = 255}});
        studio_begin(studio);
        eggs_draw_ground(studio->list, &ground);
        EggsDecal decal = eggs_decal_defaults();
        decal.position = eggs_vec3(4, land_hills(eggs_vec2(4, 0)), 0);
        decal.size = eggs_vec2(4, 4);
        decal.depth = 3;
        eggs_draw_decal(studio->list, &decal);
        studio_shoot(studio);
        assert_color(at(studio, -4, 0), 0, 204, 0, 20);
        assert_color(at(studio, 3, 0), 255, 255, 255, 20);
        assert_color(at(studio, 4, 3), 204, 0, 0, 20);
    }
    studio_close(studio);
}

TEST(tufts_cover_painted_ground_evenly_and_differ) {
    EggsTerrainDesc desc = land_desc(17, 17, 1, land_hills);
    EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
    land_paint(terrain, (EggsBox2){{-9, -9}, {0, 9}}, (EggsTerrainPaint){.grass = 255});
    EggsGround ground = eggs_ground_defaults();
    EggsOutdoorsPainter *painter = EGGS_ARENA_NEW(test_arena(), EggsOutdoorsPainter, 1);
    eggs_tufts_plant(painter, &(EggsGroundCache){&ground, {terrain}}, (EggsQuadPlace){0}, 9);
    int counts[8][16] = {0};
    for (int i = 0; i < painter->tufts.count; i++) {
        const EggsTuft *tuft = &painter->tufts.items[i];
        assert_true(tuft->position.x < 1);
        assert_near(tuft->position.y,
                    eggs_heightfield_height(terrain->field, eggs_vec3_to_plane(tuft->position)), 0);
        if (tuft->position.x < 0) {
            counts[(int)(tuft->position.x + 8)][(int)(tuft->position.z + 8)]++;
        }
        for (int other = 0; other < i; other++) {
            assert_false(tuft->seeds[0] == painter->tufts.items[other].seeds[0] &&
                         tuft->root[3] == painter->tufts.items[other].root[3]);
        }
    }
    for (int i = 0; i < 8 * 16; i++) {
        assert_in_range(counts[i / 16][i % 16], 8, 10);
    }
    EGGS_ARRAY_FREE(&painter->tufts);
    eggs_terrain_free(terrain);
}

static void shoot_meadow(Studio *studio, const EggsGround *ground, double seconds) {
    eggs_draw_list_begin(studio->list, seconds);
    eggs_draw_view(studio->list, &studio->view);
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 1));
    sun.casts_shadows = true;
    eggs_draw_light(studio->list, &sun);
    eggs_draw_ground(studio->list, ground);
    studio_put(studio, studio->cube, eggs_vec3(-4, 0, -4), eggs_vec3(4, 6, 1));
    studio_shoot(studio);
}

TEST(grass_shows_from_above_sways_and_takes_shadows) {
    Studio *studio = open_bright();
    studio->settings.path = EGGS_RENDER_FORWARD;
    EggsGround ground = make_ground(studio, 65, land_level);
    ground.grass_color = eggs_color(0, 1, 0, 1);
    land_paint(eggs_terrain_get(studio->content, ground.terrain),
               (EggsBox2){{-99, -99}, {-1.5f, 99}},
               (EggsTerrainPaint){.grass = 255, .tint = {255, 255, 255}});
    for (int quality = EGGS_QUALITY_LOW; quality <= EGGS_QUALITY_HIGH; quality += 2) {
        studio->settings.quality = (EggsQuality)quality;
        shoot_meadow(studio, &ground, 0);
        const uint8_t *before = studio_keep(studio);
        assert_true(share_where_strongest(studio, 1, false) > 0.1);
        assert_near(share_where_strongest(studio, 0, true), 1, 0);
        for (int step = 0; step < 16; step++) {
            assert_color(at(studio, -5 + (float)step / 8, -1), 0, 0, 0, 3);
        }
        shoot_meadow(studio, &ground, 1);
        assert_true(studio_compare(studio, before).share_over_8 > 0.01);
    }
    studio_close(studio);
}

static float beach(EggsVec2 place) {
    return place.x * 0.5f;
}

static void shoot_lake(Studio *studio, const EggsGround *ground, const EggsWater *water) {
    studio_begin(studio);
    eggs_draw_ground(studio->list, ground);
    eggs_draw_water(studio->list, water);
    studio_shoot(studio);
}

TEST(water_deepens_foams_and_mirrors_by_the_fresnel_term) {
    Studio *studio = open_bright();
    studio->environment.background = eggs_color(0, 1, 0, 1);
    EggsGround ground = make_ground(studio, 65, beach);
    EggsWater water = eggs_water_defaults();
    water.color = eggs_color(0, 0, 1, 1);
    water.shallow_color = water.color;
    water.clarity = 0.5f;
    water.ripple_strength = 0;
    water.reflection = 0.1f;
    FOR_BOTH_PATHS(studio) {
        shoot_lake(studio, &ground, &water);
        assert_color(at(studio, 1, 0), 204, 0, 0, 20);
        assert_color(at(studio, -7.5f, 0), 0, studio_shown(0.1f), studio_shown(0.9f), 4);
        assert_true(at(studio, -1, 0)[0] > at(studio, -3, 0)[0] + 10);
        assert_true(at(studio, -0.15f, 0)[1] > 180);
    }
    studio->view = eggs_view_defaults();
    eggs_view_look_at(&studio->view, eggs_vec3(-10, 1, 4), eggs_vec3(-10, 0, 0));
    shoot_lake(studio, &ground, &water);
    float fresnel = 0.1f + 0.9f * powf(1 - 1 / sqrtf(17), 5);
    assert_color(at(studio, -10, 0), 0, studio_shown(fresnel), studio_shown(1 - fresnel), 5);
    assert_near(eggs_water_level(&water, 1.5), water.swell, 1e-5);
    studio_close(studio);
}

TEST(water_hides_drowned_grass_and_no_snow_lies_under_it) {
    Studio *studio = open_bright();
    EggsGround ground = make_ground(studio, 65, beach);
    EggsWater water = eggs_water_defaults();
    water.color = eggs_color(0, 0, 1, 1);
    water.shallow_color = water.color;
    water.clarity = 0.1f;
    ground.grass_color = eggs_color(0, 1, 0, 1);
    land_paint(eggs_terrain_get(studio->content, ground.terrain), (EggsBox2){{-99, -99}, {99, 99}},
               (EggsTerrainPaint){.grass = 255, .tint = {255, 255, 255}});
    FOR_BOTH_PATHS(studio) {
        shoot_lake(studio, &ground, &water);
        for (int step = 0; step < 64; step++) {
            assert_true(at(studio, -5, (float)step / 8 - 4)[1] < 30);
        }
        assert_true(share_where_strongest(studio, 1, true) > 0.1);
    }
    /* Clear water over the north alone. */
    ground.grass_density = 0;
    water.clarity = 1000;
    water.position.z = -water.size.y / 2;
    EggsWeather weather = eggs_weather_defaults();
    weather.snow_cover = 1;
    studio_begin(studio);
    eggs_draw_ground(studio->list, &ground);
    eggs_draw_water(studio->list, &water);
    eggs_draw_weather(studio->list, &weather);
    studio_shoot(studio);
    assert_true(at(studio, -5, -4)[1] < 30);
    assert_true(at(studio, -5, 4)[1] > 200 && at(studio, 5, -4)[1] > 200);
    studio_close(studio);
}

TEST(an_orthographic_view_has_grass_from_any_distance_and_snow_to_its_edges) {
    Studio *studio = open_bright();
    EggsGround ground = make_ground(studio, 65, land_level);
    ground.grass_color = eggs_color(0, 1, 0, 1);
    land_paint(eggs_terrain_get(studio->content, ground.terrain), west,
               (EggsTerrainPaint){.grass = 255, .tint = {255, 255, 255}});
    shoot(studio, &ground, NULL);
    const uint8_t *near = studio_keep(studio);
    studio->view.position.y = 200;
    studio->view.far_distance = 300;
    shoot(studio, &ground, NULL);
    assert_true(studio_compare(studio, near).share_over_8 < 0.01);

    studio->view.height = 90;
    EggsWeather weather = eggs_weather_defaults();
    weather.snow = 1;
    shoot(studio, &ground, &weather);
    int flakes = 0;
    for (int y = 0; y < STUDIO_SIDE; y++) {
        flakes += studio_pixel(studio, 0, y)[2] > 20;
    }
    assert_true(flakes > STUDIO_SIDE / 8);
    studio_close(studio);
}

static float cliff(EggsVec2 place) {
    return eggs_clamp(place.x * 3, -3, 3);
}

TEST(snow_lies_on_what_faces_up_above_its_line) {
    Studio *studio = open_bright();
    EggsGround ground = make_ground(studio, 65, cliff);
    EggsWeather weather = eggs_weather_defaults();
    weather.snow_cover = 1;
    weather.snow_line = -2.9f;
    FOR_BOTH_PATHS(studio) {
        studio_begin(studio);
        eggs_draw_ground(studio->list, &ground);
        EggsInstance crate = studio_instance(studio->cube, eggs_vec3(-5, 0, 5), eggs_vec3(2, 2, 2));
        crate.tint = eggs_color(0, 0, 0, 1);
        eggs_draw_model(studio->list, &crate);
        eggs_draw_weather(studio->list, &weather);
        studio_shoot(studio);
        assert_true(at(studio, 5, 0)[2] > 220 && at(studio, -5, 5)[2] > 220);
        assert_true(at(studio, 0.2f, 0)[2] < 5 && at(studio, -5, 0)[2] < 5);
    }
    studio_close(studio);
}

TEST(rain_and_snow_fall_only_in_cubes_that_show) {
    Studio *studio = open_bright();
    studio->view = eggs_view_defaults();
    eggs_view_look_at(&studio->view, eggs_vec3(5, 12, 5), eggs_vec3(5, 0, 5));
    EggsGround ground = make_ground(studio, 257, land_level);
    EggsWeather weather = eggs_weather_defaults();
    shoot(studio, &ground, &weather);
    int dry_calls = eggs_renderer_stats(studio->renderer).draw_calls;
    for (int snows = 0; snows < 2; snows++) {
        weather.rain = (float)!snows;
        weather.snow = (float)snows;
        shoot(studio, &ground, &weather);
        assert_in_range(eggs_renderer_stats(studio->renderer).draw_calls - dry_calls, 2, 18);
        int drops = 0;
        for (int i = 0; i < STUDIO_SIDE * STUDIO_SIDE; i++) {
            drops += studio_pixel(studio, i % STUDIO_SIDE, i / STUDIO_SIDE)[2] > 40;
        }
        assert_in_range(drops, 100, STUDIO_SIDE * STUDIO_SIDE / 2);
    }
    studio_close(studio);
}
