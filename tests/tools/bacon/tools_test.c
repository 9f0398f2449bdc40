#include "document/outline.h"
#include "rig.h"

TEST(clicks_pick_the_nearest_and_then_what_is_behind) {
    Rig rig = rig_open(RIG_BOX("Name='low'") RIG_BOX("Name='high' Position='0 3 0'")
                           RIG_BOX("Name='turned' Position='8 0 0' Rotation='0 45 0'"));
    const char *const expected[] = {"high", "low", "high"};
    for (int i = 0; i < EGGS_COUNT(expected); i++) {
        rig_click(&rig, BUTTON_LEFT, 0.5f, 0.5f);
        assert_string_equal(rig_selected(&rig), expected[i]);
    }
    rig.keys.control = true;
    rig_click(&rig, BUTTON_LEFT, 9.2f, 1.2f);
    assert_string_equal(rig_selected(&rig), "high turned");
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    assert_string_equal(rig_selected(&rig), "turned");
    /* Inside the box along the axes, but outside the turned one. */
    rig.keys.control = false;
    rig_click(&rig, BUTTON_LEFT, 9.5f, -1.5f);
    assert_string_equal(rig_selected(&rig), "");
    rig_close(&rig);
}

TEST(a_rectangle_leaves_out_what_is_hidden_locked_or_only_around_it) {
    Rig rig = rig_open(RIG_BOX("Name='a'") RIG_BOX("Name='b'") RIG_BOX(
        "Name='c'") "<PointLightNode Name='lamp' Position='3 2 0' Radius='50'/>"
                    "<PointLightNode Name='far' Position='9 2 0' Radius='50'/>"
                    "<PolygonNode Name='floor' Scale='12 1 12'>" TEST_SQUARE "</PolygonNode>");
    document_hide(rig.document, rig_node(&rig, "b"), true);
    document_lock(rig.document, rig_node(&rig, "c"), true);
    for (int mode = CAMERA_PERSPECTIVE; mode <= CAMERA_TOP; mode++) {
        rig.editor->camera.mode = (CameraMode)mode;
        rig_drag(&rig, -4, -4, 5, 4);
        assert_string_equal(rig_selected(&rig), "a lamp");
    }
    rig_close(&rig);
}

TEST(a_move_snaps_takes_descendants_once_and_is_one_step) {
    Rig rig = rig_open("<ModelNode Name='box' Model='box.obj' Position='0.1 0.3 0'>"
                       "<ObjectNode Name='child' Position='0 0 9'/></ModelNode>");
    selection_all(rig.document);
    rig_take(&rig, &move_tool);
    rig_drag(&rig, -0.7f, -1, 2.3f, -3.1f);
    assert_string_equal(rig_get(&rig, "box", "Position"), "3 0.3 -2");
    assert_string_equal(rig_get(&rig, "box/child", "Position"), "0 0 9");
    assert_int_equal(rig.document->done, 1);
    rig.keys.shift = true;
    rig_drag(&rig, 2.3f, -3, 3.5f, -3);
    assert_near(rig_node(&rig, "box")->transform.position.x, 4.2, 1e-3);
    rig_close(&rig);
}

TEST(an_arrow_moves_along_its_axis_and_a_key_changes_the_plane) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    selection_all(rig.document);
    rig_take(&rig, &move_tool);
    rig_drag(&rig, 3, 0, 5, 4);
    assert_string_equal(rig_get(&rig, "box", "Position"), "2 0 0");
    rig.editor->camera.mode = CAMERA_PERSPECTIVE;
    toolbox_cycle_option(rig.toolbox);
    rig_drag(&rig, 2, 0, 2, -4);
    assert_true(rig_node(&rig, "box")->transform.position.y > 2);
    assert_near(rig_node(&rig, "box")->transform.position.z, 0, 0);
    rig_close(&rig);
}

TEST(pressing_elsewhere_picks_afresh_and_escape_cancels) {
    Rig rig = rig_open(RIG_BOX("Name='a'") RIG_BOX("Name='b' Position='-8 0 0'"));
    const char *original = rig_text(&rig);
    selection_set(rig.document, rig_node(&rig, "a"));
    rig_take(&rig, &move_tool);
    editor_press(rig.editor, BUTTON_LEFT, rig_pointer(&rig, -8, -1));
    editor_move(rig.editor, rig_pointer(&rig, -8, 4));
    assert_string_equal(rig_get(&rig, "b", "Position"), "-8 0 5");
    editor_escape(rig.editor);
    editor_release(rig.editor, BUTTON_LEFT, rig_pointer(&rig, -8, 6));
    assert_string_equal(rig_text(&rig), original);
    assert_string_equal(rig_selected(&rig), "b");
    assert_false(document_modified(rig.document));
    rig_close(&rig);
}

TEST(one_node_turns_about_its_origin_and_several_about_their_centre) {
    Rig rig = rig_open(RIG_BOX("Name='a' Position='-6 0 0'") RIG_BOX("Name='b' Position='6 0 0'"));
    rig_take(&rig, &rotate_tool);
    rig_drag(&rig, 6, 1.8f, 8, 1.7f);
    assert_string_equal(rig_get(&rig, "b", "Rotation"), "0 45 0");
    assert_string_equal(rig_get(&rig, "b", "Position"), "6 0 0");
    document_undo(rig.document);
    selection_all(rig.document);
    rig_drag(&rig, 6, 0, 0.5f, -6);
    assert_string_equal(rig_get(&rig, "a", "Position"), "0 0 6");
    assert_string_equal(rig_get(&rig, "b", "Position"), "0 0 -6");
    assert_string_equal(rig_get(&rig, "a", "Rotation"), "0 90 0");
    rig_close(&rig);
}

TEST(scaling_is_even_by_the_selection_and_along_one_axis_by_a_knob) {
    Rig rig = rig_open(RIG_BOX("Name='a' Position='-6 0 0'") RIG_BOX("Name='b' Position='6 0 0'"));
    selection_all(rig.document);
    rig_take(&rig, &scale_tool);
    rig_drag(&rig, -6, 0, -9, 0);
    assert_string_equal(rig_get(&rig, "b", "Scale"), "1.5 1.5 1.5");
    assert_near(rig_node(&rig, "b")->transform.position.x, 9, 0);
    selection_set(rig.document, rig_node(&rig, "a"));
    rig_drag(&rig, -6, 0, -3, 0);
    assert_string_equal(rig_get(&rig, "a", "Scale"), "3 1.5 1.5");
    rig_close(&rig);
}

TEST(polygons_are_drawn_closed_or_dropped_and_walls_take_after_the_last) {
    Rig rig = rig_open("<PolygonWallNode Name='old' Height='7' SideTexture='bricks.png' "
                       "Position='-9 0 0'>" TEST_SQUARE "</PolygonWallNode>");
    rig_take(&rig, &draw_polygon_tool);
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    rig_click(&rig, BUTTON_LEFT, 4, 0);
    rig_click(&rig, BUTTON_RIGHT, 4, 4);
    assert_false(document_modified(rig.document));
    const EggsVec2 clicks[] = {{0.1f, 0}, {4, 0.2f}, {4, 2}, {0.2f, 0.2f}};
    for (int i = 0; i < EGGS_COUNT(clicks) * 2 - 1; i++) {
        rig_option(&rig, "Kind", i < EGGS_COUNT(clicks) ? "wall" : "physics");
        rig_click(&rig, BUTTON_LEFT, clicks[i % 4].x, clicks[i % 4].y);
    }
    rig_click(&rig, BUTTON_RIGHT, 9, 9);
    assert_string_equal(rig_get(&rig, "wall", "Position"), "2 0 1");
    assert_string_equal(rig_get(&rig, "wall", "Point"), "-2 -1; 2 -1; 2 1");
    assert_string_equal(rig_get(&rig, "wall", "Height"), "7");
    assert_string_equal(rig_get(&rig, "wall", "SideTexture"), "bricks.png");
    assert_true(eggs_node_is(rig_node(&rig, "outline"), PHYSICS_POLYGON_NODE));
    rig_close(&rig);
}

TEST(points_are_moved_added_and_removed_but_three_stay) {
    Rig rig =
        rig_open("<PolygonWallNode Name='wall' Scale='4 1 4'>" TEST_SQUARE "</PolygonWallNode>");
    rig_take(&rig, &modify_polygon_tool);
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    rig_drag(&rig, 4, 4, 8.1f, 6);
    rig_drag(&rig, 0, -4, 0, -6);
    assert_string_equal(rig_get(&rig, "wall", "Point"), "-1 -1; 0 -1.5; 1 -1; 2 1.5; -1 1");
    assert_int_equal(rig.document->done, 2);
    rig_drag(&rig, -9, -9, 2, -2);
    editor_erase(rig.editor);
    assert_string_equal(rig_get(&rig, "wall", "Point"), "1 -1; 2 1.5; -1 1");
    rig_click(&rig, BUTTON_RIGHT, 4, -4);
    assert_contains(rig.editor->message, "three points");
    const Outline *outline = node_outline(rig_node(&rig, "wall"));
    assert_true(outline_normal(outline, 0).x > 0);
    assert_true(edit_flip_normals(rig.document, NULL));
    assert_true(outline_normal(outline, 1).x < 0);
    rig_close(&rig);
}

TEST(a_wall_that_has_crossed_itself_is_staged_again_once_it_is_mended) {
    Rig rig =
        rig_open("<PolygonWallNode Name='wall' Scale='4 1 4'>" TEST_SQUARE "</PolygonWallNode>");
    const EggsNode *wall = rig_node(&rig, "wall");
    selection_all(rig.document);
    rig_take(&rig, &modify_polygon_tool);
    rig_drag(&rig, 4, 4, -8, 0);
    assert_near(mirror_box(rig.document->mirror, wall).max.y, 0, 0);
    document_undo(rig.document);
    assert_near(mirror_box(rig.document->mirror, wall).max.y, 3, 0);
    rig_close(&rig);
}

TEST(the_stamp_places_its_asset_again_and_again) {
    Rig rig = rig_open("");
    rig_take(&rig, &stamp_tool);
    rig_option(&rig, "Asset", "prop.xml");
    rig_click(&rig, BUTTON_LEFT, 2.1f, 3);
    toolbox_cycle_option(rig.toolbox);
    rig_click(&rig, BUTTON_LEFT, -4, 1);
    assert_string_equal(rig_get(&rig, "prop", "Position"), "2 0 3");
    assert_string_equal(rig_get(&rig, "prop2", "Rotation"), "0 45 0");
    rig_close(&rig);
}

TEST(zooming_keeps_the_point_under_the_pointer_and_framing_shows_the_selection) {
    Rig rig = rig_open(RIG_BOX("Name='box' Position='300 0 -200' Scale='9 9 9'"));
    Camera *camera = &rig.editor->camera;
    for (int mode = CAMERA_PERSPECTIVE; mode <= CAMERA_TOP; mode++) {
        camera->mode = (CameraMode)mode;
        EggsVec2 before = rig_pointer(&rig, 5, -3).pixel;
        camera_zoom(camera, -2, before);
        assert_near(eggs_vec2_distance(rig_pointer(&rig, 5, -3).pixel, before), 0, 0.05);
    }
    editor_frame(rig.editor);
    EggsFrustum view = camera_frustum(camera, eggs_vec2(0, 0), camera->screen);
    assert_true(eggs_frustum_contains_box(
        &view, mirror_bounds(rig.document->mirror, rig_node(&rig, "box"))));
    rig_close(&rig);
}

TEST(every_type_is_drawn_with_every_tool_in_every_view) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    for (int i = 0; i < eggs_node_types_count(rig.workspace->types); i++) {
        assert_non_null(edit_add(rig.document, document_root(rig.document),
                                 eggs_node_types_at(rig.workspace->types, i)->name,
                                 eggs_vec3(1, 0, 1), NULL));
    }
    selection_all(rig.document);
    EggsDrawList *list = eggs_draw_list_create();
    EggsBatch *batch = eggs_batch_create(rig.workspace->content);
    for (int i = 0; tool_at(i / 4); i++) {
        rig_take(&rig, tool_at(i / 4));
        rig.editor->camera.mode = (CameraMode)(i % 4);
        editor_move(rig.editor, rig_pointer(&rig, 1, 1));
        eggs_draw_list_begin(list, 0);
        eggs_batch_begin(batch, 800, 600);
        editor_draw(rig.editor, list, batch);
        assert_true(eggs_draw_list_instance_count(list) > 0);
        assert_true(eggs_batch_count(batch) > rig.document->selection.count);
    }
    eggs_batch_destroy(batch);
    eggs_draw_list_destroy(list);
    rig_close(&rig);
}
