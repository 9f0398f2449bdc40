#include "sample_types.h"
#include "scene/tooling.h"
#include "support/test.h"

TEST(described_types_read_and_check_scenes_as_the_real_ones_do) {
    const char *json = eggs_node_types_describe(sample_types(), 1, test_arena());
    EggsNodeTypes *types = eggs_node_types_create();
    EggsError error;
    assert_succeeds(eggs_node_types_add_described(types, json, "game", &error), &error);
    assert_string_equal(eggs_node_types_describe(types, 1, test_arena()), json);
    const EggsNodeType *lamp = eggs_node_types_find(types, "lampnode");
    assert_string_equal(lamp->model_property, "Model");
    assert_string_equal(lamp->previews[0].with, "FutureModel");

    const char *text = SCENE("<LampNode Radius='5' Cone='10' Model='m'/>"
                             "<WallNode><Point Position='1,2'/></WallNode>");
    EggsScene *scene = eggs_scene_read(types, "a.xml", text, strlen(text), test_log(), &error);
    assert_succeeds(scene, &error);
    assert_string_equal(sample_write(scene), sample_format(text));
    assert_false(eggs_node_set_text(eggs_scene_node(scene, 1), "Radius", "-1", NULL));
    assert_true(eggs_node_set_text(eggs_scene_node(scene, 1), "Radius", "1e30", NULL));
    eggs_scene_destroy(scene);
    eggs_node_types_destroy(types);
}

TEST(faulty_descriptions_are_refused) {
    const char *const faults[][2] = {
        {"Segmentation fault", "not JSON"},
        {"{\"version\": 2, \"types\": []}", "newer"},
        {"[]", "no list"},
        {"{\"types\": [{\"name\": \"A B\"}]}", "letters, digits"},
        {"{\"types\": [{\"name\": \"A\", \"model_property\": \"M\"}]}", "not one of its assets"},
        {"{\"types\": [{\"name\": \"A\", \"properties\": [{\"name\": \"B\", \"kind\": \"c\"}]}]}",
         "unknown kind"},
        {"{\"types\": [{\"name\": \"A\", \"properties\": [{\"name\": \"scale\", \"kind\": "
         "\"int\"}]}]}",
         "every node already has Scale"},
    };
    EggsNodeTypes *types = eggs_node_types_create();
    for (int i = 0; i < EGGS_COUNT(faults); i++) {
        EggsError error;
        assert_false(eggs_node_types_add_described(types, faults[i][0], "game", &error));
        assert_contains(error.cause, faults[i][1]);
    }
    assert_int_equal(eggs_node_types_count(types), 1);
    eggs_node_types_destroy(types);
}
