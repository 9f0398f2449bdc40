/* The nodes that light and style a picture put their properties in the draw list. */
#include "render/list/list.h"
#include "support/staging.h"

static void write_image(const char *name) {
    assert_true(
        eggs_image_save_png((EggsImage){1, 1, (uint8_t[]){1, 2, 3, 255}}, test_path(name), NULL));
}

static const EggsLight *light_of_kind(const EggsDrawList *list, EggsLightKind kind) {
    for (int i = 0; i < list->lights.count; i++) {
        if (list->lights.items[i].kind == kind) {
            return &list->lights.items[i];
        }
    }
    fail();
    return NULL;
}

TEST(spots_and_suns_shine_along_their_own_minus_z) {
    TestStage test = test_stage_open();
    test_place(&test, "lights.xml",
               "<SpotLightNode Position='1 2 3' Rotation='0 90 0' Angle='20' Blur='0.5' "
               "IgnoresBlockers='true'/>"
               "<DirectionalLightNode Rotation='-90 0 0' Intensity='2' CastsShadows='true'/>"
               "<PointLightNode Pulse='1' PulseRate='4' Phase='0.5'/>");
    test_draw_stage(&test, NULL, 1);
    const EggsLight *spot = light_of_kind(test.list, EGGS_LIGHT_SPOT);
    assert_near(spot->direction.x, -1, 1e-5);
    assert_near(spot->position.z, 3, 0);
    assert_near(spot->cone_angle, 20 * EGGS_DEGREES, 1e-6);
    assert_near(spot->cone_blur, 0.5, 0);
    assert_true(spot->ignores_blockers && !spot->casts_shadows);
    const EggsLight *sun = light_of_kind(test.list, EGGS_LIGHT_DIRECTIONAL);
    assert_near(sun->direction.y, -1, 1e-5);
    assert_true(sun->casts_shadows);
    const EggsLight *lamp = light_of_kind(test.list, EGGS_LIGHT_POINT);
    assert_near(eggs_light_intensity(lamp, 0), 0, 1e-4);
    assert_near(eggs_light_intensity(lamp, 0.125), 1, 1e-4);
    test_stage_close(&test);
}

TEST(a_bare_environment_is_the_default_one) {
    TestStage test = test_stage_open();
    test_place(&test, "bare.xml", "<EnvironmentNode/>");
    test_draw_stage(&test, NULL, 1);
    EggsEnvironment expected = eggs_environment_defaults();
    assert_memory_equal(&test.list->environment, &expected, sizeof expected);
    test_stage_close(&test);
}

TEST(an_environment_loads_its_sky_and_places_its_shadow_volume) {
    TestStage test = test_stage_open();
    write_image("sky.png");
    test_write("grey.glsl", "vec3 post(vec2 place) { return vec3(0.5); }");
    test_place(&test, "mood.xml",
               "<EnvironmentNode Position='10 0 0' Sky='sky.png' ShadowVolume='4 2 6' "
               "ShadowFilter='exponential' ToneMapping='filmic' Bloom='0.5'/>"
               "<HazeNode Position='0 1 0' Radius='2'/>"
               "<PostPassNode Shader='grey.glsl' Parameter1='1 2 3 4'/>");
    test_draw_stage(&test, NULL, 1);
    const EggsEnvironment *environment = &test.list->environment;
    assert_non_null(eggs_image_get(test.content, environment->sky));
    assert_near(environment->shadow_volume.min.x, 8, 0);
    assert_near(environment->shadow_volume.max.z, 3, 0);
    assert_int_equal(environment->shadow_filter, EGGS_SHADOW_EXPONENTIAL);
    assert_int_equal(environment->tone_mapping, EGGS_TONE_MAPPING_FILMIC);
    assert_near(test.list->hazes.items[0].radius, 2, 0);
    assert_contains(eggs_asset_path(test.content, test.list->post_passes.items[0].shader), "grey");
    assert_near(test.list->post_passes.items[0].parameters[1].w, 4, 0);
    assert_contains(test_place_error(&test, "bad.xml", "<EnvironmentNode Sky='none.png'/>"),
                    "bad.xml:2");
    test_stage_close(&test);
}

TEST(a_model_node_changes_named_parts_and_steps_its_sheet) {
    TestStage test = test_stage_open();
    write_image("paint.png");
    test_write("two.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 5\nv 1 0 5\nv 0 1 5\n"
                          "o near\nf 1 2 3\no far\nf 4 5 6\n");
    EggsActor root = test_place(&test, "model.xml",
                                "<ModelNode Name='m' Model='two.obj' SheetColumns='4' Fades='true'>"
                                "<Part Name='far' Hidden='true'/>"
                                "<Part Name='near' Position='2 0 0' Texture='paint.png'/>"
                                "<Part Name='wing'/></ModelNode>");
    assert_contains(test_log_text(), "no part named 'wing'");
    assert_true(eggs_actor_set_text(test.stage, eggs_actor_find(test.stage, root, "m"),
                                    "SheetFrame", "3", NULL));
    test_draw_stage(&test, NULL, 1);
    const EggsStyle *style = &test.list->styles.items[test.list->runs.items[0].style];
    assert_true(style->fades);
    assert_int_equal(eggs_texture_animation_frame(&style->texture_animation, 100), 3);
    int hidden = 0;
    int painted = 0;
    for (int i = 0; i < test.list->looks.count; i++) {
        hidden += test.list->looks.items[i].hidden;
        painted += eggs_image_get(test.content, test.list->looks.items[i].color_map) != NULL;
    }
    assert_true(hidden == 1 && painted == 1);
    assert_near(eggs_draw_list_bounds(test.list, test.content).max.x, 3, 1e-5);
    test_stage_close(&test);
}

TEST(environments_blend_numbers_and_switch_choices_half_way) {
    EggsEnvironment from = eggs_environment_defaults();
    EggsEnvironment to = from;
    to.fog_density = 0.2f;
    to.ambient = eggs_color(1, 0, 0, 1);
    to.tone_mapping = EGGS_TONE_MAPPING_SOFT;
    EggsEnvironment mixed = eggs_environment_blend(&from, &to, 0.25f);
    assert_near(mixed.fog_density, 0.05, 1e-7);
    assert_near(mixed.ambient.r, 0.25, 0);
    assert_int_equal(mixed.tone_mapping, EGGS_TONE_MAPPING_NONE);
    assert_int_equal(eggs_environment_blend(&from, &to, 0.75f).tone_mapping,
                     EGGS_TONE_MAPPING_SOFT);
}
