#include "support/staging.h"

static const char turbine[] =
    "<ObjectNode Name='turbine' Position='1 0 2' Rotation='0 90 0' Scale='2 2 2' Tags='big'>\n"
    "  <PointLightNode Name='lamp' Position='1 1 0' Radius='6' Tags='red big'/>\n"
    "  <PhysicsPolygonNode Name='base'>" TEST_SQUARE "</PhysicsPolygonNode>\n"
    "</ObjectNode>";

static void assert_at(EggsVec3 point, float x, float y, float z) {
    assert_near(eggs_vec3_distance(point, eggs_vec3(x, y, z)), 0, 1e-4);
}

static float number_of(const TestStage *test, EggsActor actor, const char *name) {
    EggsValue value;
    assert_true(eggs_actor_get(test->stage, actor, name, &value, NULL));
    return value.as.number;
}

static bool is_solid(const TestStage *test, float x, float z) {
    return eggs_crowd_overlap_circle(test->crowd, eggs_vec2(x, z), 0.05f, NULL, NULL, 0) > 0;
}

TEST(each_copy_has_its_own_properties_and_the_scene_is_untouched) {
    TestStage test = test_stage_open();
    EggsActor first =
        eggs_actor_find(test.stage, test_place(&test, "a.xml", turbine), "turbine/lamp");
    EggsActor second =
        eggs_actor_find(test.stage, test_place(&test, "a.xml", turbine), "turbine/lamp");
    uint64_t before = eggs_stage_hash(test.stage, 0);
    assert_true(eggs_actor_set_text(test.stage, first, "radius", "9", NULL));
    assert_near(number_of(&test, first, "Radius"), 9, 0);
    assert_near(number_of(&test, second, "Radius"), 6, 0);
    assert_true(eggs_stage_hash(test.stage, 0) != before);
    assert_string_equal(
        eggs_node_get_text(eggs_actor_node(test.stage, first), "Radius", test_arena(), NULL), "6");
    assert_string_equal(eggs_actor_get_text(test.stage, first, "Radius", test_arena(), NULL), "9");
    assert_string_equal(eggs_actor_get_text(test.stage, first, "Name", test_arena(), NULL), "lamp");
    test_stage_close(&test);
}

TEST(hiding_an_actor_hides_those_under_it) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml", turbine);
    EggsActor lamp = eggs_actor_find(test.stage, root, "turbine/lamp");
    assert_true(eggs_actor_equal(lamp, lamp) && !eggs_actor_equal(lamp, root));
    assert_false(eggs_actor_hidden(test.stage, lamp));
    eggs_actor_set_hidden(test.stage, root, true);
    assert_true(eggs_actor_hidden(test.stage, lamp));
    eggs_actor_set_hidden(test.stage, root, false);
    assert_false(eggs_actor_hidden(test.stage, lamp));
    test_stage_close(&test);
}

TEST(children_and_their_physics_follow_a_parent) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml", turbine);
    EggsActor lamp = eggs_actor_find(test.stage, root, "turbine/lamp");
    assert_at(eggs_actor_position(test.stage, lamp), 1, 2, 0);
    assert_true(is_solid(&test, 2.9f, 3.9f) && !is_solid(&test, 3.1f, 2));
    assert_true(eggs_actor_set_text(test.stage, root, "Position", "10 0 0", NULL));
    assert_at(eggs_actor_position(test.stage, lamp), 11, 2, 0);
    assert_true(is_solid(&test, 12.9f, 2) && !is_solid(&test, 1, 2));
    assert_true(eggs_actor_set_text(test.stage, root, "Rotation", "0 180 0", NULL));
    assert_true(is_solid(&test, 9, -3.9f) && !is_solid(&test, 12.9f, 2));
    assert_true(eggs_actor_set_position(test.stage, lamp, eggs_vec3(5, 6, 7), NULL));
    assert_at(eggs_actor_position(test.stage, lamp), 5, 6, 7);
    test_stage_close(&test);
}

TEST(what_cannot_be_staged_is_refused_and_the_old_value_stays) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml", turbine);
    EggsActor base = eggs_actor_find(test.stage, root, "turbine/base");
    EggsError error;
    assert_false(eggs_actor_set_text(test.stage, base, "Point", "0 0; 1 1", &error));
    assert_int_equal(error.line, 4);
    assert_false(eggs_actor_set_text(test.stage, base, "Point[0].Position", "3 0", &error));
    assert_false(eggs_actor_set_position(test.stage, root, eggs_vec3(1e6f, 0, 0), &error));
    assert_false(eggs_actor_set_position(test.stage, root, eggs_vec3(NAN, 0, 0), &error));
    assert_false(eggs_actor_set_text(test.stage, base, "Name", "other", &error));
    assert_false(eggs_actor_set_text(test.stage, base, "Layre", "2", &error));
    assert_contains(error.cause, "Layer");
    assert_true(is_solid(&test, 2.9f, 3.9f) && is_solid(&test, -0.9f, 0.1f));
    assert_int_equal(eggs_crowd_polygon_count(test.crowd), 1);
    test_stage_close(&test);
}

TEST(a_failed_placement_names_its_line_and_leaves_nothing) {
    TestStage test = test_stage_open();
    const char *text =
        test_place_error(&test, "a.xml",
                         "<PolygonWallNode Name='wall'>" TEST_SQUARE "</PolygonWallNode>\n"
                         "<ModelNode Name='body' Model='none.glb'/>");
    assert_contains(text, "a.xml:3: ModelNode 'body': ");
    assert_contains(text, "none.glb");
    test_draw_stage(&test, NULL, 1);
    assert_int_equal(eggs_crowd_polygon_count(test.crowd), 0);
    assert_int_equal(eggs_draw_list_instance_count(test.list), 0);
    test_stage_close(&test);
}

TEST(destroyed_actors_are_gone_and_their_handles_stale) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml", turbine);
    EggsActor lamp = eggs_actor_find(test.stage, root, "turbine/lamp");
    int big = 0;
    for (EggsActor actor = root; eggs_actor_next_tagged(test.stage, root, "big", &actor);) {
        big++;
    }
    assert_int_equal(big, 2);
    assert_true(eggs_actor_destroy(test.stage, eggs_actor_parent(test.stage, lamp)));
    assert_int_equal(eggs_crowd_polygon_count(test.crowd), 0);
    test_place(&test, "a.xml", turbine);
    EggsError error;
    assert_false(eggs_actor_set_text(test.stage, lamp, "Radius", "1", &error));
    assert_int_equal(error.code, EGGS_ERROR_STALE);
    assert_false(eggs_actor_destroy(test.stage, lamp));
    assert_true(eggs_actor_exists(test.stage, root));
    test_stage_close(&test);
}

TEST(drawing_glides_between_ticks_unless_told_to_jump) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml", turbine);
    for (int tick = 1; tick <= 3; tick++) {
        eggs_actor_set_position(test.stage, root, eggs_vec3((float)tick * 4, 0, 0), NULL);
        test_tick(&test, 1);
        EggsMat4 drawn = eggs_actor_drawn_matrix(test.stage, root, 0.25f);
        assert_at(eggs_mat4_position(drawn), (float)tick * 4 - 3, 0, 0);
    }
    test_tick(&test, 1);
    assert_at(eggs_mat4_position(eggs_actor_drawn_matrix(test.stage, root, 0)), 12, 0, 0);
    eggs_actor_set_position(test.stage, root, eggs_vec3(50, 0, 0), NULL);
    eggs_actor_jump(test.stage, root);
    test_tick(&test, 1);
    assert_at(eggs_mat4_position(eggs_actor_drawn_matrix(test.stage, root, 0)), 50, 0, 0);
    test_stage_close(&test);
}

TEST(an_edit_of_the_file_is_applied_and_a_broken_one_is_not) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml",
                                "<PointLightNode Name='kept'/><PointLightNode Name='edited'/>"
                                "<PointLightNode Name='removed'/>");
    EggsActor kept = eggs_actor_find(test.stage, root, "kept");
    EggsActor edited = eggs_actor_find(test.stage, root, "edited");
    EggsActor removed = eggs_actor_find(test.stage, root, "removed");
    eggs_actor_set_text(test.stage, kept, "Radius", "7", NULL);
    test_write_scene("a.xml", "<PolygonWallNode Name='bad'/>");
    assert_int_equal(test_reload(&test), 0);
    assert_int_equal(eggs_stage_problem(test.stage)->line, 2);
    assert_true(eggs_actor_exists(test.stage, removed));

    test_write_scene("a.xml", "<PointLightNode Name='kept'/>"
                              "<PointLightNode Name='edited' Radius='2' Position='1 2 3'/>"
                              "<PolygonWallNode Name='added'>" TEST_SQUARE "</PolygonWallNode>");
    assert_int_equal(test_reload(&test), 1);
    assert_null(eggs_stage_problem(test.stage));
    assert_near(number_of(&test, kept, "Radius"), 7, 0);
    assert_near(number_of(&test, edited, "Radius"), 2, 0);
    assert_at(eggs_actor_position(test.stage, edited), 1, 2, 3);
    assert_false(eggs_actor_exists(test.stage, removed));
    assert_int_equal(eggs_crowd_polygon_count(test.crowd), 1);
    test_stage_close(&test);
}

TEST(culling_keeps_exactly_the_walls_that_touch_the_view) {
    TestStage test = test_stage_open();
    EggsRandom random = eggs_random_seed(1, 0);
    EggsBox3 boxes[200];
    test_write_scene("a.xml",
                     "<PolygonWallNode Name='w' Height='1'>" TEST_SQUARE "</PolygonWallNode>");
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "a.xml";
    for (int i = 0; i < EGGS_COUNT(boxes); i++) {
        place.transform.position.x = eggs_random_float(&random, -60, 60);
        place.transform.position.z = eggs_random_float(&random, -60, 60);
        eggs_stage_place(test.stage, &place, NULL);
        boxes[i] = (EggsBox3){eggs_vec3_add(place.transform.position, eggs_vec3(-1, 0, -1)),
                              eggs_vec3_add(place.transform.position, eggs_vec3(1, 1, 1))};
    }
    for (int round = 0; round < 20; round++) {
        EggsView view = eggs_view_defaults();
        float x = eggs_random_float(&random, -50, 50);
        eggs_view_look_at(&view, eggs_vec3(x, 25, 10), eggs_vec3(x, 0, 0));
        EggsFrustum frustum =
            eggs_frustum_from_matrix(eggs_view_clip_matrix(&view, eggs_vec2(100, 100)));
        int expected = 0;
        for (int i = 0; i < EGGS_COUNT(boxes); i++) {
            expected += eggs_frustum_touches_box(&frustum, boxes[i]);
        }
        test_draw_stage(&test, &view, 1);
        assert_in_range(expected, 1, EGGS_COUNT(boxes) / 4);
        assert_int_equal(eggs_draw_list_instance_count(test.list), expected);
    }
    test_stage_close(&test);
}
