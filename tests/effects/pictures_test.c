/* What effects draw, against what geometry and the blending formulas say. The studio looks straight
 * down on 16 by 16 m, at 8 pixels a metre. */
#include "helpers.h"
#include "render/studio.h"

static const EggsColor RED = {1, 0, 0, 1};

/* The pixels whose red is over a half and whose green is not: their area, middle and bounds. */
typedef struct Blot {
    float area;
    EggsVec2 middle;
    EggsBox2 bounds;
} Blot;

static Blot find_red(const Studio *studio) {
    Blot blot = {.bounds = {{99, 99}, {-99, -99}}};
    int count = 0;
    for (int y = 0; y < studio->height; y++) {
        for (int x = 0; x < studio->width; x++) {
            if (studio_pixel(studio, x, y)[0] > 187 && studio_pixel(studio, x, y)[1] < 187) {
                EggsVec2 point = {((float)x + 0.5f) / 8 - 8, ((float)y + 0.5f) / 8 - 8};
                blot.middle = eggs_vec2_lerp(blot.middle, point, 1 / (float)++count);
                blot.bounds = (EggsBox2){eggs_vec2_min(blot.bounds.min, point),
                                         eggs_vec2_max(blot.bounds.max, point)};
            }
        }
    }
    blot.area = (float)count / 64;
    return blot;
}

static Blot shoot_effects(Studio *studio, const EggsEffects *effects, float alpha) {
    studio_begin(studio);
    studio_put_floor(studio);
    eggs_effects_draw(effects, studio->list, alpha);
    studio_shoot(studio);
    return find_red(studio);
}

#define SQUARE "Stamp='solid' Blend='alpha' Turn='0' "
#define STAYS_RED "><Key Color='1 0 0'/></Particles>"

TEST(both_kinds_of_particle_fly_as_the_equation_says) {
    const char *const kinds[] = {"<Particles Burst='1' Life='3 3' Speed='9 9' Gravity='0 0 4' "
                                 "Drag='1.5' Wind='0.5' Size='2 2' " SQUARE STAYS_RED,
                                 "<Particles Burst='1' Life='3 3' Speed='9 9' Gravity='0 0 4' "
                                 "Drag='1.5' Wind='0.5' Size='2 2' Floor='land' " SQUARE STAYS_RED};
    /* Small steps of the differential equation, to the middle of the tenth step. */
    double x = -3, z = 0, speed_x = 9, speed_z = 0;
    for (int step = 0; step < 95000; step++) {
        speed_x -= 1.5 * speed_x * 1e-5;
        speed_z += (4 - 1.5 * speed_z) * 1e-5;
        x += (speed_x + 1) * 1e-5;
        z += speed_z * 1e-5;
    }
    Studio *studio = studio_open();
    for (int kind = 0; kind < 2; kind++) {
        EggsEffects *effects = make_effects(studio->content);
        EggsEmission emission = emission_of(effects, kind ? "cpu" : "gpu", kinds[kind]);
        emission.position = eggs_vec3(-3, 2, 0);
        emission.direction = eggs_vec3(1, 0, 0);
        eggs_effects_set_wind(effects, eggs_vec2(2, 0));
        eggs_effects_emit(effects, &emission);
        for (int step = 0; step < 10; step++) {
            eggs_effects_step(effects, 0.1f);
        }
        FOR_BOTH_PATHS(studio) {
            Blot blot = shoot_effects(studio, effects, 0.5f);
            assert_near(blot.area, 4, 0.01);
            assert_near(blot.middle.x, x, 0.07);
            assert_near(blot.middle.y, z, 0.07);
        }
        eggs_effects_destroy(effects);
    }
    studio_close(studio);
}

TEST(keys_overrides_and_stretch_shape_a_particle) {
    Studio *studio = studio_open();
    EggsEffects *effects = make_effects(studio->content);
    EggsEmission emission =
        emission_of(effects, "keys",
                    "<Particles Burst='1' Size='1 1' " SQUARE
                    "><Key Color='1 0 0'/><Key Time='0.5' Size='3' Color='1 0 1'/></Particles>");
    emission.position.y = 1;
    emission.lifetime = 2;
    emission.size = 2;
    eggs_effects_emit(effects, &emission);
    eggs_effects_step(effects, 0.5f);
    assert_near(shoot_effects(studio, effects, 1).area, 16, 0.01);
    assert_color(studio_at(studio, emission.position), 255, 0, studio_shown(0.5f), 1);

    eggs_effects_clear(effects);
    emission.color = eggs_color(0, 0.5f, 0, 1);
    eggs_effects_emit(effects, &emission);
    eggs_effects_step(effects, 0.5f);
    shoot_effects(studio, effects, 1);
    assert_color(studio_at(studio, emission.position), 0, 128, 0, 1);

    eggs_effects_clear(effects);
    emission = emission_of(effects, "streak",
                           "<Particles Burst='1' Size='1 1' Stretch='0.5' " SQUARE STAYS_RED);
    emission.position.y = 1;
    emission.velocity.z = -6;
    eggs_effects_emit(effects, &emission);
    eggs_effects_step(effects, 0.75f);
    Blot blot = shoot_effects(studio, effects, 1);
    assert_near(blot.area, 1 * (1 + 3), 0.01);
    assert_near(blot.bounds.min.y, -5, 0.07);
    eggs_effects_destroy(effects);
    studio_close(studio);
}

TEST(a_soft_particle_fades_by_its_height_over_the_floor) {
    Studio *studio = studio_open();
    EggsEffects *effects = make_effects(studio->content);
    EggsEmission emission =
        emission_of(effects, "a", "<Particles Burst='1' Size='4 4' Softness='2' " SQUARE STAYS_RED);
    emission.position.y = 0.5f;
    eggs_effects_emit(effects, &emission);
    step_effects(effects, 1);
    for (studio->settings.samples = 1; studio->settings.samples <= 4;
         studio->settings.samples *= 4) {
        FOR_BOTH_PATHS(studio) {
            shoot_effects(studio, effects, 1);
            assert_color(studio_at(studio, emission.position), studio_shown(0.25f), 0, 0, 1.5);
        }
    }
    eggs_effects_destroy(effects);
    studio_close(studio);
}

TEST(each_blend_follows_its_formula_with_and_without_fog) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(0.5f, 0.5f, 0.5f, 1);
    studio->environment.fog_color = eggs_color(0, 0, 1, 1);
    const float grey = eggs_srgb_to_linear(0.5f);
    /* Half-transparent red on a white floor, in red and green. */
    const float expected[][2] = {
        {0.5f + grey / 2, grey / 2}, {0.5f + grey, grey}, {grey, grey / 2}, {grey, grey / 2}};
    for (int trial = 0; trial < 8; trial++) {
        studio->environment.fog_density = trial < 4 ? 0 : 0.03f;
        const float clarity = expf(-20 * studio->environment.fog_density);
        EggsBillboard plane = eggs_billboard_defaults();
        plane.facing = EGGS_FACING_GROUND;
        plane.ink.color = eggs_color(1, 0, 0, 0.5f);
        plane.ink.blend = (EggsInkBlend)(trial % 4);
        studio_begin(studio);
        studio_put_floor(studio);
        eggs_draw_billboard(studio->list, &plane);
        studio_shoot(studio);
        const uint8_t *pixel = studio_at(studio, plane.position);
        assert_near(pixel[0], studio_shown(clarity * expected[trial % 4][0]), 1.5);
        if (trial < 7) {
            assert_color(pixel, pixel[0], studio_shown(clarity * expected[trial % 4][1]),
                         trial < 4 ? pixel[1]
                                   : studio_shown(clarity * expected[trial % 4][1] + 1 - clarity),
                         1.5);
        }
    }
    studio_close(studio);
}

TEST(billboards_are_sorted_upright_and_batched) {
    Studio *studio = studio_open();
    eggs_view_look_at(&studio->view, eggs_vec3(0, 10 * sqrtf(3), 10), eggs_vec3(0, 0, 0));
    EggsBillboard near = eggs_billboard_defaults();
    near.size = eggs_vec2(2, 4);
    near.ink.color = RED;
    EggsBillboard far = near;
    far.position = eggs_vec3_scale(studio->view.position, -0.2f);
    far.ink.color = eggs_color(0, 1, 0, 1);
    int draw_calls = 0;
    for (int upright = 0; upright < 2; upright++) {
        near.facing = upright ? EGGS_FACING_UPRIGHT : EGGS_FACING_CAMERA;
        studio_begin(studio);
        eggs_draw_billboard(studio->list, &near);
        for (int copy = 0; copy < 1 + 500 * upright; copy++) {
            far.position.z -= 0.001f;
            eggs_draw_billboard(studio->list, &far);
        }
        studio_shoot(studio);
        assert_near(find_red(studio).area, upright ? 8 * cosf(EGGS_PI / 3) : 8, 0.01);
        assert_true(!upright || eggs_renderer_stats(studio->renderer).draw_calls == draw_calls);
        draw_calls = eggs_renderer_stats(studio->renderer).draw_calls;
    }
    studio_close(studio);
}

TEST(pictures_lie_with_their_tops_to_the_north) {
    Studio *studio = studio_open();
    const uint32_t north_west[] = {0xff0000ff, 0xff, 0xff, 0xff};
    EggsBillboard billboard = eggs_billboard_defaults();
    EggsDecal decal = eggs_decal_defaults();
    billboard.ink.texture = studio_image(studio, 2, 2, north_west);
    billboard.position.y = 1;
    decal.ink = billboard.ink;
    billboard.size = decal.size = eggs_vec2(8, 8);
    for (int trial = 0; trial < 6; trial++) {
        billboard.facing = trial % 3 ? EGGS_FACING_GROUND : EGGS_FACING_CAMERA;
        billboard.angle = decal.angle = trial < 3 ? 0 : EGGS_PI / 2;
        studio_begin(studio);
        studio_put_floor(studio);
        trial % 3 == 2 ? eggs_draw_decal(studio->list, &decal)
                       : eggs_draw_billboard(studio->list, &billboard);
        studio_shoot(studio);
        assert_near(find_red(studio).middle.x, -2.1, 0.2);
        assert_near(find_red(studio).middle.y, trial < 3 ? -2.1 : 2.1, 0.2);
    }
    studio_close(studio);
}

TEST(a_line_has_its_width_and_is_hidden_unless_on_top) {
    Studio *studio = studio_open();
    EggsLineStyle style = eggs_line_style_defaults();
    style.ink.color = RED;
    const EggsVec3 ends[] = {{-4, 1, 0}, {4, 1, 0}};
    for (int trial = 0; trial < 3; trial++) {
        style.in_pixels = trial != 1;
        style.width = style.in_pixels ? 4 : 0.5f;
        style.on_top = trial == 2;
        studio_begin(studio);
        studio_put(studio, studio->cube, eggs_vec3(0, 0, 0), eggs_vec3(2, 2, 2));
        eggs_draw_lines(studio->list, ends, 1, &style);
        studio_shoot(studio);
        assert_near(find_red(studio).area, style.on_top ? 4 : 3, 0.01);
    }
    /* In perspective it stays as wide, even though it starts behind the camera. */
    studio->view.projection = EGGS_PROJECTION_PERSPECTIVE;
    eggs_view_look_at(&studio->view, eggs_vec3(0, 1, 0), eggs_vec3(0, 1, -1));
    studio_begin(studio);
    eggs_draw_lines(studio->list, (EggsVec3[]){{0, 0, 9}, {0, 0, -400}}, 1, &style);
    studio_shoot(studio);
    assert_near(find_red(studio).area, 0.5 * 8, 0.1);
    studio_close(studio);
}

TEST(ribbons_follow_their_splines) {
    const EggsVec3 points[] = {{-6, 1, 0}, {-2, 1, -6}, {2, 1, -6}, {6, 1, 0}};
    /* Where each curve is half way along, by its basis functions. */
    const float depths[] = {-6, -6.75f, -4.5f, -5.75f};
    Studio *studio = studio_open();
    EggsRibbon ribbon = eggs_ribbon_defaults();
    ribbon.points = points;
    ribbon.count = EGGS_COUNT(points);
    ribbon.width = 0.5f;
    ribbon.ink.color = RED;
    for (int kind = EGGS_SPLINE_LINEAR; kind <= EGGS_SPLINE_B_SPLINE; kind++) {
        ribbon.spline = (EggsSplineKind)kind;
        studio_begin(studio);
        eggs_draw_ribbon(studio->list, &ribbon);
        studio_shoot(studio);
        assert_near(find_red(studio).bounds.min.y, depths[kind] - 0.25, 0.1);
        assert_color(studio_at(studio, eggs_vec3(0, 1, depths[kind])), 255, 0, 0, 0);
    }
    studio_close(studio);
}

TEST(a_trail_is_as_long_as_its_time_at_any_frame_rate_and_fades) {
    Studio *studio = studio_open();
    EggsRibbon style = eggs_ribbon_defaults();
    style.ink.color = RED;
    for (int rate = 30; rate <= 480; rate *= 4) {
        EggsTrail trail = eggs_trail_defaults();
        trail.seconds = 1;
        for (int frame = 0; frame <= 2 * rate; frame++) {
            const float x = 8 * (float)frame / (float)rate - 12;
            eggs_trail_update(&trail, &(EggsVec3){x, 1, -1}, &(EggsVec3){x, 1, 1}, 1 / (float)rate);
        }
        studio_begin(studio);
        eggs_draw_trail(studio->list, &trail, &style);
        studio_shoot(studio);
        assert_near(studio_at(studio, eggs_vec3(0, 1, 0.8f))[0], studio_shown(0.25f), 4);
        assert_near(studio_at(studio, eggs_vec3(-4.2f, 1, 0))[0], 0, 0);
        assert_near(find_red(studio).bounds.max.x, 4, 0.07);
        eggs_trail_update(&trail, NULL, NULL, 1.01f);
        assert_int_equal(trail.count, 0);
    }
    studio_close(studio);
}

TEST(a_tracer_flies_at_its_speed_and_ends) {
    Studio *studio = studio_open();
    EggsEffects *effects = make_effects(studio->content);
    EggsTracer tracer = eggs_tracer_defaults();
    tracer.ink = eggs_ink_white(EGGS_STAMP_SOLID, EGGS_INK_ADD);
    tracer.ink.color = RED;
    tracer.from = eggs_vec3(-7, 1, 0);
    tracer.to = eggs_vec3(7, 1, 0);
    tracer.speed = 20;
    tracer.width = 0.5f;
    eggs_effects_add_tracer(effects, &tracer);
    eggs_effects_step(effects, 0.5f);
    Blot blot = shoot_effects(studio, effects, 1);
    assert_near(blot.bounds.max.x, 3, 0.07);
    assert_near(blot.area, 0.5 * tracer.length / 2, 0.07);
    step_effects(effects, 30);
    assert_int_equal(eggs_effects_counts(effects).tracers, 0);
    eggs_effects_destroy(effects);
    studio_close(studio);
}

TEST(a_decal_marks_only_the_surface_that_it_lies_on) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(1, 1, 1, 1);
    EggsDecal decal = eggs_decal_defaults();
    decal.ink.stamp = EGGS_STAMP_SOLID;
    decal.ink.color = RED;
    decal.size = eggs_vec2(4, 6);
    for (int on_cube = 0; on_cube < 2; on_cube++) {
        decal.position.y = 2 * (float)on_cube;
        FOR_BOTH_PATHS(studio) {
            studio_begin(studio);
            studio_put_floor(studio);
            studio_put(studio, studio->cube, eggs_vec3(0, 0, 0), eggs_vec3(2.25f, 2, 2.25f));
            eggs_draw_decal(studio->list, &decal);
            studio_shoot(studio);
            assert_near(find_red(studio).area, on_cube ? 2.25 * 2.25 : 24 - 2.25 * 2.25, 0.01);
        }
    }
    /* On a wall, lit by a lamp as the wall would be, and seen from inside its own box. */
    studio->environment.ambient = eggs_color(0, 0, 0, 1);
    studio->view.projection = EGGS_PROJECTION_PERSPECTIVE;
    eggs_view_look_at(&studio->view, eggs_vec3(3, 1, 0), eggs_vec3(0, 1, 0));
    decal.position = eggs_vec3(1, 1, 0);
    decal.normal = eggs_vec3(1, 0, 0);
    decal.depth = 3;
    for (int low = 0; low < 2; low++) {
        studio->settings.quality = low ? EGGS_QUALITY_LOW : EGGS_QUALITY_HIGH;
        studio_begin(studio);
        studio_put(studio, studio->cube, eggs_vec3(0, 0, 0), eggs_vec3(2, 2, 2));
        EggsLight lamp = studio_lamp(eggs_vec3(3, 1, 0), 8);
        eggs_draw_light(studio->list, &lamp);
        eggs_draw_decal(studio->list, &decal);
        studio_shoot(studio);
        assert_color(studio_at(studio, decal.position), studio_shown(0.75f), 0, 0, 1.5);
    }
    studio_close(studio);
}

TEST(the_first_use_of_an_effect_compiles_no_shader) {
    Studio *studio = studio_open();
    studio->settings = eggs_render_settings_defaults(EGGS_QUALITY_LOW);
    EggsEffects *effects = make_effects(studio->content);
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = eggs_effects_load(effects, "smoke", NULL, NULL);
    shoot_effects(studio, effects, 1);
    const EggsGpuCounts before = *eggs_gpu_counts(studio->gpu);
    EggsDecal decal = eggs_decal_defaults();
    EggsTracer tracer = eggs_tracer_defaults();
    tracer.to.x = 90;
    eggs_effects_emit(effects, &emission);
    eggs_effects_add_decal(effects, &decal);
    eggs_effects_add_tracer(effects, &tracer);
    step_effects(effects, 20);
    shoot_effects(studio, effects, 1);
    assert_int_equal(eggs_gpu_counts(studio->gpu)->shaders_compiled, before.shaders_compiled);
    eggs_effects_destroy(effects);
    studio_close(studio);
}

TEST(every_view_shows_the_same_effects) {
    Studio *studio = studio_open();
    EggsEffects *effects = make_effects(studio->content);
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = eggs_effects_load(effects, "explosion", NULL, NULL);
    eggs_effects_emit(effects, &emission);
    EggsDecal decal = eggs_decal_defaults();
    decal.position.x = 5;
    eggs_effects_add_decal(effects, &decal);
    step_effects(effects, 12);
    studio->settings.haze = false;
    eggs_draw_list_begin(studio->list, 0);
    for (int index = 0; index < 4; index++) {
        studio->view.viewport = eggs_view_split(index, 4);
        eggs_draw_view(studio->list, &studio->view);
    }
    studio_put_floor(studio);
    eggs_effects_draw(effects, studio->list, 1);
    studio_shoot(studio);
    assert_true(studio_pixel(studio, 32, 32)[0] > 200);
    for (int pixel = 0; pixel < 64 * 64; pixel++) {
        const uint8_t *first = studio_pixel(studio, pixel % 64, pixel / 64);
        const uint8_t *last = studio_pixel(studio, 64 + pixel % 64, 64 + pixel / 64);
        assert_color(last, first[0], first[1], first[2], 2);
    }
    eggs_effects_destroy(effects);
    studio_close(studio);
}
