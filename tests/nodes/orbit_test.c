#include "nodes/orbit/bodies.h"
#include "stage/editing.h"
#include "support/staging.h"

#define SYSTEM                                                                                     \
    "<PlanetNode Name='sun' Position='0 0 5' Radius='3' Gravity='0' Spin='33'>"                    \
    "<PlanetNode Name='world' Position='20 0 0' Scale='2 2 2' Motion='circle' Period='8' "         \
    "Spin='90'><ObjectNode Name='tree' Position='0 0 1'/>"                                         \
    "<WalkerNode Name='hero' Position='0 1.1 0'/></PlanetNode></PlanetNode>"

static void assert_at(const TestStage *test, EggsActor root, const char *path, EggsVec3 place) {
    EggsVec3 actual = eggs_actor_position(test->stage, eggs_actor_find(test->stage, root, path));
    assert_near(eggs_vec3_distance(actual, place), 0, 1e-3);
}

TEST(a_planet_circles_the_one_above_it_and_carries_its_children) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "system.xml", SYSTEM);
    test_tick(&test, 120);
    assert_at(&test, root, "sun/world", eggs_vec3(0, 0, -15));
    assert_at(&test, root, "sun/world/tree", eggs_vec3(0, 0, -17));
    test_stage_close(&test);
}

TEST(writing_a_property_or_sleeping_keeps_orbits_and_footing) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "system.xml", SYSTEM);
    EggsActor world = eggs_actor_find(test.stage, root, "sun/world");
    EggsActor hero = eggs_actor_find(test.stage, world, "hero");
    assert_true(eggs_actor_set_position(test.stage, hero, eggs_vec3(20, 1, 5), NULL));
    test_tick(&test, 60);
    assert_true(eggs_actor_set_text(test.stage, world, "Gravity", "4", NULL));
    assert_true(eggs_actor_set_text(test.stage, hero, "Acceleration", "4", NULL));
    EggsOrbitBody body = eggs_actor_orbit_body(test.stage, hero);
    assert_true(eggs_walker_standing(eggs_stage_orbit(test.stage), body));
    assert_int_equal(eggs_actor_of_orbit_body(test.stage, body).index, hero.index);
    EggsVec3 spot = eggs_actor_transform(test.stage, hero).position;
    eggs_actor_set_awake(test.stage, root, false, NULL);
    assert_false(eggs_orbit_has(eggs_stage_orbit(test.stage), body));
    test_tick(&test, 50);
    eggs_actor_set_awake(test.stage, root, true, NULL);
    assert_false(eggs_orbit_body_equal(body, eggs_actor_orbit_body(test.stage, hero)));
    test_tick(&test, 60);
    assert_at(&test, root, "sun/world", eggs_vec3(0, 0, -15));
    assert_near(eggs_vec3_distance(eggs_actor_transform(test.stage, hero).position, spot), 0, 1e-2);
    test_stage_close(&test);
}

TEST(a_walker_stands_on_the_scaled_model_of_the_ground) {
    TestStage test = test_stage_open();
    test_write("roof.obj", "v -9 3 -9\nv 9 3 -9\nv 0 3 9\nf 1 3 2\n");
    EggsActor root = test_place(&test, "roof.xml",
                                "<PlanetNode Name='world' Scale='2 2 2' Ground='roof.obj' "
                                "Falloff='0'/><WalkerNode Name='hero' Position='0 8 0'/>");
    test_tick(&test, 60);
    assert_at(&test, root, "hero", eggs_vec3(0, 6, 0));
    assert_contains(test_place_error(&test, "bad.xml", "<PlanetNode Name='a' Period='0'/>"),
                    "bad.xml:2: ");
    assert_contains(test_place_error(&test, "bad2.xml", "<PlanetNode Name='a' Ground='no.obj'/>"),
                    "no.obj");
    test_stage_close(&test);
}

TEST(the_outline_is_the_path_that_play_then_takes_and_follows_edits) {
    TestStage test = test_stage_open();
    EggsActor root =
        test_place(&test, "comet.xml",
                   "<PlanetNode Name='sun' Gravity='200'/><PlanetNode Name='comet' "
                   "Position='12 0 0' Motion='free' Velocity='0 1 3' PathSeconds='4'/>");
    EggsActor comet = eggs_actor_find(test.stage, root, "comet");
    const EggsOrbitNodeState *state = eggs_actor_state(test.stage, comet);
    EggsLineStyle style = eggs_line_style_defaults();
    eggs_actor_draw_outline(test.stage, comet, test.list, &style, false);
    eggs_actor_set_text(test.stage, eggs_actor_find(test.stage, root, "sun"), "Falloff", "1.9",
                        NULL);
    eggs_actor_draw_outline(test.stage, comet, test.list, &style, false);
    assert_int_equal(state->path_count, 241);
    test_tick(&test, 240);
    assert_at(&test, root, "comet", state->path[240]);
    test_stage_close(&test);
}
