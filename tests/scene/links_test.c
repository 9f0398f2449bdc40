#include "sample_types.h"
#include "scene/tooling.h"
#include "support/test.h"

static void write_desk(void) {
    test_write("props/desk.glb", "");
    test_write("props/desk.xml",
               SCENE("<GroupNode Name='top' Position='0 1 0'>\n"
                     "  <LampNode Name='lamp' Id='light' Model='desk.glb'/>\n</GroupNode>\n"
                     "<LampNode Name='eye' Target='light'/>\n"));
}

static EggsError expansion_refusal(const char *path) {
    EggsError error = {0};
    assert_null(eggs_scene_load_expanded(sample_types(), path, NULL, test_log(), &error));
    return error;
}

TEST(each_instance_has_its_own_nodes_ids_and_overrides) {
    write_desk();
    test_write("red.glb", "");
    const char *text =
        SCENE("  <SceneNode Name=\"a\" Position=\"5 0 0\" Scene=\"props/desk.xml\">\n"
              "    <Override Node=\"light\" Property=\"Radius\" Value=\"9\"/>\n"
              "    <Override Node=\"top/lamp\" Property=\"Model\" Value=\"red.glb\"/>\n"
              "    <LampNode Name=\"extra\" Target=\"b/light\"/>\n"
              "  </SceneNode>\n"
              "  <SceneNode Name=\"b\" Scene=\"props/desk.xml\"/>\n");
    EggsScene *scene = sample_expand(test_write("room.xml", text), NULL);
    assert_string_equal(test_log_text(), "");
    const EggsNode *first = sample_find(scene, "a/top/lamp");
    const EggsNode *second = sample_find(scene, "b/top/lamp");
    assert_near(((Lamp *)first->data)->radius, 9, 0);
    assert_near(((Lamp *)second->data)->radius, 5, 0);
    assert_string_equal(((Lamp *)first->data)->model, test_path("red.glb"));
    assert_string_equal(second->file, test_path("props/desk.xml"));
    assert_int_equal(second->line, 4);
    assert_near(eggs_mat4_position(eggs_node_matrix(first)).x, 5, 0);
    assert_ptr_equal(eggs_node_resolve(sample_find(scene, "b/eye"), "light"), second);
    assert_ptr_equal(eggs_node_resolve(sample_find(scene, "a/extra"), "b/light"), second);
    assert_null(eggs_node_resolve(sample_find(scene, "a/extra"), "light"));
    assert_ptr_equal(eggs_node_link(first), sample_find(scene, "a"));
    assert_string_equal(eggs_scene_linked_file(scene, 0), test_path("props/desk.xml"));
    assert_null(eggs_scene_linked_file(scene, 1));
    assert_string_equal(sample_write(scene), text);
    int index = 0;
    for (EggsNode *root = eggs_scene_root(scene), *node = root; node;
         node = eggs_node_walk(node, root)) {
        assert_int_equal(node->index, index++);
    }
    eggs_scene_destroy(scene);
}

TEST(the_outer_override_wins) {
    write_desk();
    test_write("office.xml", SCENE("<SceneNode Name='desk' Scene='props/desk.xml'>"
                                   "<Override Node='light' Property='Radius' Value='1'/>"
                                   "<Override Node='light' Property='Cone' Value='180'/>"
                                   "</SceneNode>"));
    EggsScene *scene = sample_expand(
        test_write("floor.xml", SCENE("<SceneNode Name='office' Scene='office.xml'>"
                                      "<Override Node='desk/light' Property='Radius' Value='2'/>"
                                      "</SceneNode>")),
        NULL);
    const Lamp *lamp = sample_find(scene, "office/desk/top/lamp")->data;
    assert_near(lamp->radius, 2, 0);
    assert_near(lamp->cone, EGGS_PI, 0);
    eggs_scene_destroy(scene);
}

TEST(what_does_not_apply_is_a_warning) {
    write_desk();
    const char *path =
        test_write("room.xml", SCENE("<SceneNode Name='a' Scene='props/desk.xml'>\n"
                                     "<Override Node='ligth' Property='Radius' Value='1'/>\n"
                                     "<Override Node='light' Property='Radios' Value='1'/>\n"
                                     "<Override Node='../b' Property='Scale' Value='2 2 2'/>\n"
                                     "</SceneNode><SceneNode Name='b' Scene='props/dsk.xml'/>"));
    eggs_scene_destroy(sample_expand(path, NULL));
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 4);
    assert_contains(test_log_text(), "room.xml:5: ");
    assert_contains(test_log_text(), "did you mean light?");
    assert_contains(test_log_text(), "did you mean Radius?");
    assert_contains(test_log_text(), "did you mean 'props/desk.xml'?");
}

TEST(a_cycle_shows_its_chain) {
    const char *top = test_write("top.xml", SCENE("<SceneNode Scene='a.xml'/>"));
    test_write("a.xml", SCENE("<SceneNode Scene='more/b.xml'/>"));
    test_write("more/b.xml", SCENE("\n<SceneNode Scene='../a.xml'/>"));
    EggsError error = expansion_refusal(top);
    assert_contains(error.cause, ": a.xml -> b.xml -> a.xml");
    assert_contains(error.file, "b.xml");
    assert_int_equal(error.line, 4);
    assert_contains(
        expansion_refusal(test_write("me.xml", SCENE("<SceneNode Scene='me.xml'/>"))).cause,
        "me.xml -> me.xml");
}

TEST(links_that_multiply_are_refused_before_they_are_copied) {
    const char *path = test_write("0.xml", SCENE("<GroupNode/>"));
    for (int i = 0; i < 60; i++) {
        path = test_write(eggs_arena_format(test_arena(), "%d.xml", i + 1),
                          eggs_arena_format(test_arena(),
                                            SCENE("<SceneNode Scene='%d.xml'/>"
                                                  "<SceneNode Scene='%d.xml'/>"),
                                            i, i));
    }
    assert_int_equal(expansion_refusal(path).code, EGGS_ERROR_LIMIT);
}

TEST(a_scene_placed_as_a_copy_keeps_the_meaning_of_its_references) {
    write_desk();
    EggsScene *desk = sample_expand(test_path("props/desk.xml"), NULL);
    EggsScene *room = sample_expand(test_write("rooms/room.xml", SCENE("")), NULL);
    for (int i = 0; i < 2; i++) {
        EggsNode *group = eggs_node_add(eggs_scene_root(room), "GroupNode", i ? "b" : "a", NULL);
        assert_ptr_equal(eggs_node_copy(eggs_scene_root(desk), group, NULL, NULL), group);
    }
    eggs_scene_destroy(desk);
    const EggsNode *eye = sample_find(room, "b/eye");
    const EggsNode *lamp = sample_find(room, "b/top/lamp");
    assert_ptr_equal(eggs_node_resolve(eye, ((Lamp *)eye->data)->target), lamp);
    assert_string_equal(((Lamp *)lamp->data)->model, "../props/desk.glb");
    eggs_scene_set_path(room, test_path("room.xml"));
    assert_string_equal(((Lamp *)lamp->data)->model, "props/desk.glb");
    eggs_scene_destroy(room);
}
