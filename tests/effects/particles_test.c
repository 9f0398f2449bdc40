/* Births, landings, budgets and files, with no GPU. */
#include "core/clock.h"
#include "effects/effect_file.h"
#include "helpers.h"
#include "render/list/list.h"
#include "support/staging.h"

static const EggsEffectsFrame *draw(const TestStage *test, const EggsEffects *effects) {
    eggs_draw_list_begin(test->list, 0);
    eggs_effects_draw(effects, test->list, 1);
    return eggs_effects_frame_find(test->list);
}

TEST(rates_and_bursts_give_their_counts_at_any_step) {
    const float steps[] = {1 / 60.0f, 0.25f, 0.0031f};
    for (int index = 0; index < EGGS_COUNT(steps); index++) {
        TestStage test = test_stage_open();
        EggsEffects *effects = eggs_stage_effects(test.stage);
        EggsEmission emission =
            emission_of(effects, "a", "<Particles Rate='100' Burst='7' Delay='0.5' Life='9 9'/>");
        emission.amount = 2;
        EggsEmitter emitter = eggs_effects_emit(effects, &emission);
        eggs_effects_step(effects, 0.49f);
        assert_int_equal(eggs_effects_counts(effects).particles, 0);
        assert_true(eggs_emitter_exists(effects, emitter));
        for (int step = 0; (float)step * steps[index] < 2; step++) {
            eggs_effects_step(effects, steps[index]);
        }
        assert_int_equal(eggs_effects_counts(effects).particles, 2 * (50 + 7));
        assert_false(eggs_emitter_exists(effects, emitter));
        assert_int_equal(eggs_effects_counts(effects).emitters, 0);
        step_effects(effects, 600);
        assert_int_equal(eggs_effects_counts(effects).particles, 0);
        test_stage_close(&test);
    }
}

TEST(a_warm_loop_starts_full_and_a_moving_one_leaves_an_even_line) {
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsEmission emission = emission_of(effects, "a", "<Particles Rate='600' Life='1 1'/>");
    emission.loops = emission.warm = true;
    emission.lifetime = 0.5f;
    EggsEmitter emitter = eggs_effects_emit(effects, &emission);
    assert_in_range(eggs_effects_counts(effects).particles, 299, 301);
    eggs_effects_clear(effects);
    assert_true(eggs_emitter_move(effects, emitter, eggs_vec3(10, 0, 0), emission.direction));
    step_effects(effects, 1);
    const EggsEffectsFrame *frame = draw(&test, effects);
    assert_int_equal(frame->particles.count, 10);
    for (int index = 1; index < 10; index++) {
        assert_near(frame->particles.items[index].position.x -
                        frame->particles.items[index - 1].position.x,
                    1, 1e-3);
    }
    assert_true(eggs_emitter_stop(effects, emitter));
    assert_false(eggs_emitter_stop(effects, emitter));
    step_effects(effects, 40);
    assert_int_equal(eggs_effects_counts(effects).particles, 0);
    test_stage_close(&test);
}

TEST(shapes_and_spread_follow_the_direction) {
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsEmission emission =
        emission_of(effects, "a",
                    "<Particles Burst='2000' Shape='disc' Extent='2 2 2' Offset='0 1 0' Speed='3 "
                    "3' Spread='60'/>"
                    "<Particles Burst='2000' Shape='ball' Extent='2 2 2' Outward='1 1'/>");
    const EggsVec3 directions[] = {{1, 0, 0}, {0, -1, 0}, {0.48f, 0.6f, -0.64f}};
    for (int trial = 0; trial < EGGS_COUNT(directions); trial++) {
        emission.direction = eggs_vec3_scale(directions[trial], 7);
        emission.size = 2;
        eggs_effects_clear(effects);
        eggs_effects_emit(effects, &emission);
        step_effects(effects, 1);
        const EggsParticle *particles = draw(&test, effects)->particles.items;
        double mean_cosine = 0;
        int in_inner_disc = 0;
        int in_inner_ball = 0;
        for (int index = 0; index < 2000; index++) {
            const EggsParticle *disc = &particles[index];
            const EggsParticle *ball = &particles[2000 + index];
            assert_near(eggs_vec3_dot(disc->position, directions[trial]), 2, 1e-4);
            assert_near(eggs_vec3_length(disc->velocity), 6, 1e-4);
            assert_true(eggs_vec3_dot(disc->velocity, directions[trial]) > 2.999f);
            mean_cosine += eggs_vec3_dot(disc->velocity, directions[trial]) / 6 / 2000;
            in_inner_disc +=
                eggs_vec3_distance(disc->position, eggs_vec3_scale(directions[trial], 2)) < 2;
            in_inner_ball += eggs_vec3_length(ball->position) < 2;
            assert_near(eggs_vec3_dot(eggs_vec3_normalize(ball->position), ball->velocity), 2,
                        1e-3);
        }
        assert_near(mean_cosine, 0.75, 0.015);
        assert_near(in_inner_disc, 2000 / 4.0, 70);
        assert_near(in_inner_ball, 2000 / 8.0, 55);
    }
    test_stage_close(&test);
}

TEST(a_drop_lands_once_where_ballistics_says_and_carries_a_light) {
    for (int bounces = 0; bounces < 2; bounces++) {
        TestStage test = test_stage_open();
        EggsEffects *effects = eggs_stage_effects(test.stage);
        EggsEmission emission = emission_of(effects, "a",
                                            bounces ? "<Particles Burst='1' Life='3 3' Gravity='0 "
                                                      "-10 0' Floor='bounce' LightRadius='2'/>"
                                                    : "<Particles Burst='1' Life='3 3' Gravity='0 "
                                                      "-10 0' Floor='land' LightRadius='2'/>");
        emission.position = eggs_vec3(0, 6, 0);
        emission.velocity = eggs_vec3(4, 0, 0);
        emission.floor = 1;
        emission.user = 77;
        eggs_effects_emit(effects, &emission);
        int landed = 0;
        for (int tick = 1; tick <= 170; tick++) {
            step_effects(effects, 1);
            EggsLandings landings = eggs_effects_landings(effects);
            landed += landings.count;
            if (landings.count) {
                assert_in_range(tick, 60, 61);
                assert_near(eggs_vec3_distance(landings.items[0].position, eggs_vec3(4, 1, 0)), 0,
                            0.005);
                assert_int_equal(landings.items[0].user, 77);
            }
            draw(&test, effects);
            assert_int_equal(test.list->lights.count, !landed || bounces);
            if (tick == 30) {
                assert_near(test.list->lights.items[0].position.x, 2, 1e-4);
            }
        }
        assert_int_equal(landed, 1);
        test_stage_close(&test);
    }
}

TEST(budgets_hold) {
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsEffectsBudget budget = {eggs_effects_budget_defaults().from_defaults, 100, 3, 2, 5, 9};
    eggs_effects_set_budget(effects, &budget);
    EggsEmission emission =
        emission_of(effects, "a", "<Particles Rate='1000000' Burst='1000000' LightRadius='1'/>");
    emission.amount = 1000;
    EggsTracer tracer = eggs_tracer_defaults();
    EggsDecal decal = eggs_decal_defaults();
    for (int index = 0; index < 8; index++) {
        decal.position.x = (float)index;
        assert_int_equal(eggs_effects_emit(effects, &emission).generation != 0, index < 3);
        assert_int_equal(eggs_effects_add_tracer(effects, &tracer), index < 2);
        assert_true(eggs_effects_add_decal(effects, &decal));
    }
    step_effects(effects, 1);
    const EggsEffectsFrame *frame = draw(&test, effects);
    assert_int_equal(frame->particles.count, 100);
    assert_int_equal(test.list->lights.count, 9);
    assert_int_equal(frame->decals.count, 5);
    assert_near(frame->decals.items[0].center.x, 3, 0);
    test_stage_close(&test);
}

TEST(a_kept_decal_holds_its_texture_and_fades) {
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsDecal decal = eggs_decal_defaults();
    decal.ink.texture =
        eggs_image_create(test.content, (EggsImage){1, 1, (const uint8_t *)"abcd"}, NULL);
    decal.seconds = 1;
    eggs_effects_add_decal(effects, &decal);
    eggs_asset_release(test.content, decal.ink.texture);
    eggs_effects_step(effects, 0.9f);
    assert_near(draw(&test, effects)->decals.items[0].color.a, 0.5, 1e-4);
    assert_non_null(eggs_image_get(test.content, decal.ink.texture));
    eggs_effects_step(effects, 0.2f);
    assert_int_equal(eggs_effects_counts(effects).decals, 0);
    assert_null(eggs_image_get(test.content, decal.ink.texture));
    test_stage_close(&test);
}

TEST(numbers_that_are_not_finite_are_refused) {
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsEmission emission = eggs_emission_defaults();
    assert_int_equal(eggs_effects_emit(effects, &emission).generation, 0);
    emission.effect = eggs_effects_load(effects, "fire", NULL, NULL);
    float *numbers[] = {&emission.position.y, &emission.velocity.z, &emission.size,
                        &emission.lifetime,   &emission.amount,     &emission.color.a};
    for (int index = 0; index < EGGS_COUNT(numbers); index++) {
        *numbers[index] = index % 2 ? NAN : INFINITY;
        assert_int_equal(eggs_effects_emit(effects, &emission).generation, 0);
        *numbers[index] = 1;
    }
    const EggsVec3 bad = {0, NAN, 0};
    EggsDecal decal = eggs_decal_defaults();
    EggsTracer tracer = eggs_tracer_defaults();
    decal.normal = tracer.to = bad;
    assert_false(eggs_effects_add_decal(effects, &decal));
    assert_false(eggs_effects_add_tracer(effects, &tracer));
    eggs_effects_step(effects, NAN);
    EggsLineStyle style = eggs_line_style_defaults();
    eggs_draw_line(test.list, bad, eggs_vec3(0, 0, 0), eggs_color(1, 1, 1, 1));
    eggs_draw_circle(test.list, eggs_vec3(0, 0, 0), NAN, &style);
    assert_int_equal(eggs_effects_frame_find(test.list)->quads.count, 0);
    test_stage_close(&test);
}

TEST(a_bad_file_names_its_line_and_cause) {
    const char *const cases[][2] = {
        {"<Particles Rate='1'/>\n<Particles/>", ":3: these Particles have no Rate and no Burst"},
        {"<Particles Rate='-1'/>", ":2: "},
        {"<Particles Rate='1' Delay='5'/>", ":2: Delay must be less"},
        {"<Particles Rate='1'><Key Time='1'/><Key/></Particles>", ":2: the keys must be in order"},
        {"\n<Particles Rate='1' Texture='gone.png'/>", ":3: "},
    };
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsError error;
    char text[2048];
    for (int index = 0; index < EGGS_COUNT(cases); index++) {
        const char name[] = {(char)('a' + index), 0};
        const char *path = write_effect(name, cases[index][0]);
        assert_int_equal(eggs_effects_load(effects, path, NULL, &error).generation, 0);
        assert_contains(eggs_error_text(&error, text, sizeof text), cases[index][1]);
        assert_contains(error.file, ".effect.xml");
    }
    assert_int_equal(eggs_effects_load(effects, "spark", NULL, &error).generation, 0);
    assert_contains(error.cause, "sparks or magic");
    test_stage_close(&test);
}

TEST(an_edit_reaches_a_running_emitter) {
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    EggsEmission emission =
        emission_of(effects, "a", "<Particles Rate='60'/><Particles Rate='60'/>");
    emission.loops = true;
    eggs_effects_emit(effects, &emission);
    step_effects(effects, 10);
    write_effect("a", "<Particles Rate='600' Floor='bounce'/>");
    for (int wait = 0; wait < 1000 && eggs_content_poll(test.content) == 0; wait++) {
        eggs_clock_sleep(0.02);
    }
    draw(&test, effects);
    step_effects(effects, 2);
    assert_int_equal(eggs_effects_counts(effects).particles, 20);
    test_stage_close(&test);
}

TEST(the_ready_made_effects_play_and_end) {
    const char *const names[] = {"fire", "explosion", "smoke", "sparks", "magic"};
    TestStage test = test_stage_open();
    EggsEffects *effects = eggs_stage_effects(test.stage);
    for (int index = 0; index < EGGS_COUNT(names); index++) {
        EggsEmission emission = eggs_emission_defaults();
        emission.effect = eggs_effects_load(effects, names[index], NULL, NULL);
        assert_true(eggs_asset_equal(emission.effect,
                                     eggs_effects_load(effects, names[index], NULL, NULL)));
        eggs_effects_emit(effects, &emission);
        test_tick(&test, 15);
        assert_true(eggs_effects_counts(effects).particles >= 2);
        test_tick(&test, 400);
        assert_int_equal(
            eggs_effects_counts(effects).particles + eggs_effects_counts(effects).emitters, 0);
    }
    assert_string_equal(test_log_text(), "");
    test_stage_close(&test);
}

TEST(a_file_of_version_1_opens_whole) {
    TestStage test = test_stage_open();
    EggsAsset asset =
        eggs_effects_load(eggs_stage_effects(test.stage),
                          test_source("tests/effects/data/version_1.effect.xml"), NULL, NULL);
    const EggsEffectFile *file = eggs_effect_file_get(test.content, asset);
    assert_non_null(file);
    assert_near(file->layers.items[0].spread, 30 * EGGS_DEGREES, 1e-6);
    assert_int_equal(file->layers.items[0].floor, EGGS_FLOOR_BOUNCE);
    assert_near(file->layers.items[0].keys.items[0].brightness, 4, 0);
    assert_near(file->lights.items[0].haze_radius, 1.5, 0);
    assert_string_equal(test_log_text(), "");
    test_stage_close(&test);
}
