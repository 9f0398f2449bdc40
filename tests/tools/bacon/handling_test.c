/* The arrow keys, dropped textures, and what the viewport does to keep a map readable. */
#include "render/list/list.h"
#include "rig.h"

TEST(a_nudge_goes_the_way_it_looks_and_moves_a_child_once) {
    Rig rig = rig_open("<ObjectNode Name='group' Rotation='0 90 0' Scale='2 2 2'>" RIG_BOX(
        "Name='box' Position='0.123456 0 0'") "</ObjectNode>");
    selection_set(rig.document, rig_node(&rig, "group/box"));
    editor_nudge(rig.editor, eggs_vec3(1, 0, 0));
    assert_string_equal(rig_get(&rig, "group/box", "Position"), "0.123456 0 0.25");
    selection_all(rig.document);
    editor_nudge(rig.editor, eggs_vec3(0, 1, 0));
    assert_string_equal(rig_get(&rig, "group", "Position"), "0 0 -0.5");
    assert_string_equal(rig_get(&rig, "group/box", "Position"), "0.123456 0 0.25");
    rig.editor->camera.mode = CAMERA_PERSPECTIVE;
    rig.editor->camera.yaw = 80 * EGGS_DEGREES;
    editor_nudge(rig.editor, eggs_vec3(0, 1, 0));
    editor_nudge(rig.editor, eggs_vec3(0, 0, 1));
    assert_string_equal(rig_get(&rig, "group", "Position"), "-0.5 0.5 -0.5");
    assert_int_equal(rig.document->done, 4);
    rig_close(&rig);
}

TEST(a_dropped_texture_goes_to_the_wall_under_it) {
    Rig rig = rig_open("<PolygonWallNode Name='wall' Height='1'><Point Position='0 0'/>"
                       "<Point Position='4 0'/><Point Position='0 4'/></PolygonWallNode>");
    const char *image = test_write("content/brick.png", "");
    assert_false(editor_apply_texture(rig.editor, rig_pointer(&rig, -3, -3).pixel, image));
    assert_true(editor_apply_texture(rig.editor, rig_pointer(&rig, 1, 1).pixel, image));
    assert_string_equal(rig_get(&rig, "wall", "SideTexture"), "brick.png");
    assert_int_equal(rig.document->done, 1);
    rig_close(&rig);
}

TEST(one_box_of_a_vector_takes_one_number) {
    Rig rig = rig_open(RIG_BOX("Name='box' Position='0.25 0 0'"));
    selection_all(rig.document);
    assert_false(edit_set_property(rig.document, "Rotation", 1, "1 1", NULL));
    assert_false(edit_set_property(rig.document, "Position", 1, "", NULL));
    assert_true(edit_set_property(rig.document, "Position", 1, "1,5", NULL));
    assert_string_equal(rig_get(&rig, "box", "Position"), "0.25 1.5 0");
    rig_close(&rig);
}

static float fog_at_target(const Rig *rig, float distance) {
    Camera camera = camera_defaults();
    camera.distance = distance;
    EggsDrawList *list = eggs_draw_list_create();
    eggs_draw_list_begin(list, 0);
    picture_draw_scene(rig->document, &camera, false, list);
    float fog = list->environment.fog_density * (distance - list->environment.fog_start);
    eggs_draw_list_destroy(list);
    return fog;
}

TEST(fog_is_the_games_own_from_near_and_no_thicker_from_afar) {
    Rig rig = rig_open("<EnvironmentNode Ambient='1 1 1' FogDensity='0.01' FogStart='5'/>");
    assert_near(fog_at_target(&rig, 25), 0.01 * 20, 1e-5);
    assert_true(fog_at_target(&rig, 400) <= fog_at_target(&rig, 30));
    rig_close(&rig);
}

TEST(framing_all_leaves_out_a_far_camera) {
    Rig rig = rig_open(RIG_BOX("Position='4 0 0'") "<CameraNode Position='0 200 0'/>");
    editor_frame(rig.editor);
    assert_near(rig.editor->camera.target.x, 4, 1e-4);
    assert_near(rig.editor->camera.target.y, 0.5, 1e-4);
    rig_close(&rig);
}

TEST(a_right_click_selects_what_its_menu_is_for) {
    Rig rig = rig_open(RIG_BOX("Name='a'") RIG_BOX("Name='b' Position='5 0 0'"));
    rig_click(&rig, BUTTON_RIGHT, 5, 0);
    assert_string_equal(rig_selected(&rig), "b");
    selection_all(rig.document);
    rig_click(&rig, BUTTON_RIGHT, 0, 0);
    rig_click(&rig, BUTTON_RIGHT, -9, 0);
    assert_string_equal(rig_selected(&rig), "a b");
    rig_close(&rig);
}
