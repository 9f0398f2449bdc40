#include "stage/editing.h"
#include "support/staging.h"

static bool is_solid_at(const TestStage *test, float x) {
    EggsCrowdFilter everything = eggs_crowd_filter_defaults();
    EggsCrowdShape shape;
    return eggs_crowd_overlap_circle(test->crowd, eggs_vec2(x, 0), 0.1f, &everything, &shape, 1) >
           0;
}

TEST(single_actors_follow_their_nodes_through_states_that_cannot_be_staged) {
    TestStage test = test_stage_open();
    EggsStageDesc desc = *eggs_stage_describe(test.stage);
    desc.lenient = true;
    eggs_stage_destroy(test.stage);
    test.stage = eggs_stage_create(&desc);
    test.crowd = eggs_stage_crowd(test.stage);
    const char *path = test_write_scene("room.xml", "<ObjectNode><PolygonWallNode>" TEST_SQUARE
                                                    "</PolygonWallNode></ObjectNode>");
    EggsScene *scene = eggs_scene_load(test.types, path, NULL, NULL);
    EggsNode *holder = eggs_scene_root(scene)->first_child;
    EggsNode *wall = holder->first_child;
    EggsActor parent =
        eggs_actor_add(test.stage, holder, (EggsActor){0}, &(EggsTilesetInfo){16, 4, 7});
    EggsActor actor = eggs_actor_add(test.stage, wall, parent, NULL);
    assert_near(eggs_actor_bounds(test.stage, actor).max.y, 7, 0);
    assert_true(is_solid_at(&test, 0));

    holder->transform.position.x = 1e9f;
    eggs_actor_take_transform(test.stage, parent);
    assert_near(eggs_actor_position(test.stage, actor).x, 1e9, 0);
    assert_false(is_solid_at(&test, 0));
    holder->transform.position.x = 5;
    eggs_actor_take_transform(test.stage, parent);
    assert_true(is_solid_at(&test, 5));

    eggs_node_set_text(wall, "Point", "0 0; 1 1; 1 0; 0 1", NULL);
    eggs_actor_take_properties(test.stage, actor);
    assert_true(eggs_box3_is_empty(eggs_actor_bounds(test.stage, actor)));
    eggs_node_set_text(wall, "Point", "2 -1; 4 -1; 4 1; 2 1", NULL);
    eggs_actor_take_properties(test.stage, actor);
    assert_true(is_solid_at(&test, 8));
    assert_false(is_solid_at(&test, 5));
    eggs_actor_destroy(test.stage, parent);
    eggs_scene_destroy(scene);
    test_stage_close(&test);
}
